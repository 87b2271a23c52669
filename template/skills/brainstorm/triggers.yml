keywords: >
  brainstorm, brainstorming, ideas, ideate, ideation, some ideas, blue sky, think out loud, thinking out loud,
  spitball, riff, kick around, what if we, what could we, what else could, how might we, how could we, ways to,
  ways we could, possibilities, creative, inspiration, out of box, outside box, come up with, mvp, vague,
  not sure what, no wrong answers, flesh out, dont know what, what could, what might, what would users, what else can,
  what features, stickier, open ended, bounce ideas, bounce around, think about what, lets think, name suggestions,
  few options, some options, few concepts, get more people, get more users, what to build, what next, anything goes,
  go wild, poke holes, devils advocate, this idea, my idea,
  头脑风暴, 脑暴, 脑洞, 点子, 创意, 灵感, 想法, 思路, 主意, 发散, 畅想, 玩法, 怎么玩, 集思广益, 想几个, 想一些, 想想,
  没想好, 还能做, 还能加, 可以做什么, 有哪些办法, 有什么办法, 有什么建议, 哪些方向, 起名, 起个名, 还能干, 能做点,
  做点什么, 搞点, 随便聊, 理理, 很模糊, 新花样, 下个版本做什么, 给几个, 几个方案, 多给, 随便说, 还缺点, 缺点啥, 出出,
  怎么提升, 怎么提高, 如何提升, 如何吸引, 策划, 这个想法, 构思, 澄清需求, 比较模糊
hints: >
  options, explore, suggest, suggestions, think, imagine, thoughts, angle, approach, direction, could, retention,
  engagement, growth, churn, gamify, feature, roadmap, product, campaign, idea, concept, rough, next version, fun,
  interesting, differentiate, could include, loyalty, referral, viral, community, monetize, conversion, delight,
  premium,
  方向, 建议, 聊聊, 讨论, 探讨, 可能, 留存, 拉新, 促活, 活跃, 转化, 增长, 活动, 运营, 产品, 吸引, 方案, 办法, 除了,
  有意思, 好玩, 小游戏, 营销, 复购, 粘性, 裂变, 变现
examples: |
  ideas for improving retention
  let's think through a referral program
  what features could we add next
  I have a vague idea for a loyalty thing
  throw some options at me
  how might we make onboarding fun
  help me flesh out this concept
  spitball ways to get more signups
  what would an MVP look like
  no code yet, just explore possibilities
  give me ten creative directions
  not sure what I want, ask me questions
  what if we gamified it
  think outside the box
  riff on a holiday campaign
  poke holes in my idea
  other angles on this problem
  what would users want from a community section
  bounce some thoughts around
  I'm stuck, need inspiration
  brainstorm product names
  ways to monetize this
  sketch a few approaches before we start
  what are we missing in the roadmap
  hackathon project suggestions
  how could we stand out from competitors
  let's talk through the requirements
  blue sky, anything goes
  come up with use cases
  any thoughts on boosting engagement
  people sign up and never come back, what might we try
  I have a rough notion for a referral thing, help me shape it
  give me ten different takes on the welcome experience
  what might bring students back every day
  I want to do something with all this data but I'm not sure what
  what could make the app stickier for students
  I'd like to do something with AI in the product but don't know what
  how could we get more people to finish onboarding
  let's think about what a premium tier could include
  name suggestions for the loyalty programme
  argue against my plan before I build it
  what are we not thinking of
  list ten wild directions, then pick three
  I only have a one line goal, ask me questions
  头脑风暴一下
  有什么好点子提高留存
  还能加什么功能
  我有个想法一起聊聊
  给几个思路
  先别写代码，发散一下
  会员体系可以怎么玩
  帮我想想活动创意
  需求还很模糊帮我理理
  MVP做哪些
  没灵感了
  怎么吸引更多用户
  还有别的可能性吗
  探讨下产品方向
  集思广益出出主意
  用户注册完就不来了，能做点啥
  周年庆想搞点不一样的
  积分除了抵现还能拿来干嘛
  聊聊下一版可以做些什么
  积分除了抵钱还能干点啥
  咱们随便聊聊下个版本做什么
  双十一想搞个小游戏，给几个方案
  这个产品还缺点啥，随便说说
  先发散一下，不用考虑实现
  这个需求有没有别的做法

keywords: >
  brainstorm, ideas, ideate, ideation, some ideas, blue sky, think out loud, spitball, riff, kick around, what if we,
  what could we, what else could, how might we, how could we, ways to, ways we could, possibilities, creative,
  inspiration, out of box, outside box, come up with, vague, not sure what, no wrong answers, flesh out,
  dont know what, what could, what might, what would users, what else can, what features, stickier, open ended,
  bounce ideas, bounce around, think about what, lets think, name suggestions, few options, some options, few concepts,
  get more people, get more users, what to build, what next, anything goes, go wild, poke holes, devils advocate,
  this idea, my idea, retention, engagement, churn, roadmap, think it through, think through, help me think,
  thinking about, toying with, half baked, rough idea, any ideas, what should we build, what should we do about,
  what can we do, could we try, what would you try, what would make, how can we get, how do we get people, ten ways,
  different angles, other angles, other approaches, what am i missing, sounding board, smallest version,
  worth building, feature ideas, hackathon, stand out from, never come back, drop off, user stories, wish list,
  what else, could we do with, could that be, might get, would get people,
  头脑风暴, 脑暴, 脑洞, 点子, 创意, 灵感, 想法, 思路, 主意, 发散, 畅想, 玩法, 怎么玩, 集思广益, 想几个, 想一些, 想想,
  没想好, 还能做, 还能加, 可以做什么, 有哪些办法, 有什么办法, 有什么建议, 哪些方向, 起名, 起个名, 还能干, 能做点,
  做点什么, 搞点, 随便聊, 理理, 很模糊, 新花样, 下个版本做什么, 给几个, 几个方案, 多给, 随便说, 还缺点, 缺点啥, 出出,
  怎么提升, 怎么提高, 如何提升, 如何吸引, 策划, 这个想法, 构思, 澄清需求, 比较模糊, 聊聊, 留存, 拉新, 促活, 捋捋,
  捋一捋, 聊一聊, 一起想, 帮我想, 有啥办法, 有什么招, 支支招, 出主意, 怎么让用户, 怎么吸引, 怎么留住, 留不住,
  没人用怎么, 差异化, 花样, 新意, 不一样的, 做点啥, 能做啥, 做什么功能, 加什么功能, 有什么可以, 还有什么, 需求不清,
  一句话需求, 不知道做, 值不值得做, 最小版本, 日活, 活跃度, 转化率, 腦力激盪, 發想, 玩点, 整点, 能做些什么, 可以做些,
  还可以怎么
hints: >
  mvp, options, explore, suggest, suggestions, think, imagine, thoughts, angle, approach, direction, could, growth,
  gamify, feature, product, campaign, concept, rough, next version, fun, interesting, differentiate, could include,
  loyalty, referral, viral, community, monetize, conversion, delight, premium, boring, exciting, love, wow, surprise,
  attract, stick, leave, abandon, competitors, quarter, wild, crazy, no code, dont build, not sure, maybe, somehow,
  something, wants, unclear, ways,
  方向, 建议, 讨论, 探讨, 可能, 活跃, 转化, 增长, 活动, 运营, 产品, 吸引, 方案, 办法, 除了, 有意思, 好玩, 小游戏, 营销,
  复购, 粘性, 裂变, 变现, 竞品, 老板说, 无聊, 愿意, 流失, 新功能, 先不写, 大概, 可能性, 几种, 周年, 节日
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
  hardly anyone uses the app after the first week, where would you start
  the boss said "make it social" and that's the whole brief
  I keep thinking there's a product in our delivery data
  throw twenty things at me, bad ones welcome
  how else might someone solve this, before we commit
  we have a free fortnight, what would customers love
  ask me questions until we know what I really want
  argue against this feature
  what could go wrong with letting users set their own prices
  cut this dream down to something we can try in a week
  how do we make waiting less annoying
  we need a reason for people to tell their friends
  what would a paid tier even contain
  our rival has all the same features, how do we be different
  something special for our fifth anniversary
  what shall we call this feature
  people fill the basket and leave, think of some experiments
  no code yet, I just want to talk about the possibilities
  who would use this and what for
  customers ask for "better reports" and I don't know what they mean
  if money were no object what would this be
  Usage is flat and the team is out of ideas. We sell to small restaurants. Give me some directions, the stranger the better.
  is there anything interesting we could do with the empty state
  how could we reward loyal customers without discounts
  I'm not sure that this is even the right problem
  we have years of data and no plan for it, what could it turn into
  what might bring lapsed members back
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
  三天以后就没人打开了，从哪下手
  领导只说了句“要有社交属性”
  总觉得我们这些数据能做出点东西
  先来二十个，不靠谱的也行
  定下来之前看看还有没有别的路子
  有两周空档，做什么用户会喜欢
  你来问我问题，把需求问清楚
  站在反方说说这个功能
  这个设想砍到一周能试的程度
  排队的时候怎么让人不那么烦
  得给用户一个推荐给朋友的理由
  收费版里能放些什么
  别家有的我们都有，怎么做出特色
  五周年想整点活
  这个功能叫什么名字好
  加了购物车不买的人很多，能试些什么
  先不写代码，就想探讨一下
  客户说要“更智能”，我也不知道他要啥
  积分除了换东西还能干嘛
  数据一直不涨，团队也没招了，我们的客户是小餐馆，给几个方向，越野越好
  不靠打折还能怎么回馈老客户
  我都不确定这是不是个真需求
  手里有一堆内容，能变出什么生意

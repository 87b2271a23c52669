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

keywords: >
  vs, versus, pros and cons, tradeoff, trade off, which library, which framework, which one should, which is better,
  which should we, what library, what should we use, should we use, should i use, should we switch, should we move,
  should we adopt, should we go with, should we migrate, should we upgrade, better fit, best library, good library,
  choose between, decide between, pick between, torn between, alternative to, alternatives, is it worth,
  worth switching, worth it, build or buy, build vs buy, roll our own, off shelf, self host, tech stack, adr,
  decision record, lock in, recommend, comparison, overkill, do we really need, production ready, which stack,
  whats good, what to use, go with, or just, stick with, shortlist, time to drop, replace it with, better than,
  lighter than, what else is there, any good, or should we, or should i, which would you, would you pick,
  would you choose, would you recommend, best option, best choice, right choice, good choice, ourselves, in house,
  choose, pick, switch to, switch from, migrate from, upgrade, upgrade to, update dependencies, update deps,
  major version, end of life, eol, unmaintained, abandoned, still maintained, no longer maintained,
  what should replace, replacement for, which one, which tool, which database, which queue, build our own,
  write our own, build it ourselves, pay for, managed service, licence, commercial use, agpl, is enough, good enough,
  new dependency, add a dependency, lts, jdk17, jdk21, springboot3,
  选型, 技术栈, 选哪个, 用哪个, 哪个好, 哪个更, 哪种好, 哪种更, 选什么, 怎么选, 二选一, 优缺点, 优劣, 利弊, 取舍, 权衡,
  对比, 值不值, 值得, 要不要换, 要不要上, 要不要用, 有没有必要, 有必要, 替代方案, 替代品, 自研, 自建, 调研, 推荐个,
  推荐一个, 更合适, 更适合, 咋选, 还是直接, 还是用, 划算, 哪家, 用啥, 选啥, 靠谱, 有什么好用, 有没有比, 有没有更,
  有没有什么库, 什么库, 哪个库, 什么框架, 哪个框架, 选哪, 用哪, 该用, 换掉, 自己写还是, 自己搭, 该不该, 适不适合,
  云服务, 升级, 用什么, 升到, 升不升, 依赖升级, 更新依赖, 升级依赖, 停止维护, 不维护, 没人维护, 停更, 换成什么,
  用什么好, 用什么做, 哪个合适, 自己写, 自己做还是, 买现成, 用开源, 商用, 开源协议, 够不够用, 够用吗, 杀鸡, 太重,
  怎么取舍, 技术调研, 选用, 更换为, 升至
hints: >
  do we need, or, which, decide, decision, compare, evaluate, option, library, framework, vendor, adopt, migrate to,
  replace, better, cost, license, maintained, mature, team, managed, should we, these days, enough, candidates,
  suitable, fit, right tool, package, tool, service, provider, hosted, saas, open source, drizzle, kafka, rabbitmq,
  elasticsearch, kubernetes, k8s, graphql, nextjs, svelte, small team, budget, cheaper, long run, regret, hype, boring,
  popular, community, stars, heavy, lightweight, dependency, version, redis, mongo, postgres, bump,
  还是, 哪个, 比较, 评估, 推荐, 框架, 方案, 替换, 换成, 成本, 开源, 引入, 合适, 团队, 要不要, 够用, 够不够, 好用, 库,
  工具, 中间件, 插件, 依赖, 版本, 轻量, 主流, 社区, 预算, 人少, 长期, 坑, 支持, 改用, 有啥区别
examples: |
  Kafka or RabbitMQ
  should we use Postgres or Mongo
  which chart library is best for us
  compare Prisma and Drizzle
  is it worth moving to Next.js
  build or buy for search
  pros and cons of GraphQL
  pick a job scheduler
  Flutter vs React Native
  alternatives to moment.js
  write an ADR for the queue choice
  is this package still maintained enough to adopt
  upgrade to Spring Boot 3 now or wait
  Elasticsearch vs Meilisearch tradeoffs
  recommend a workflow engine
  self host or managed
  pnpm versus yarn
  do we really need kubernetes
  evaluate these three frameworks
  websocket or polling, which fits
  license and cost comparison
  JPA or MyBatis for a small team
  what would you choose for logging
  is Bun production ready
  decision matrix for vendors
  stick with webpack or switch
  which stack for the new project
  vendor lock-in risk of Supabase
  help me decide between A and B
  Go or Node for this service
  is Postgres search enough or do we need Elasticsearch
  we need a job queue and there are five candidates
  our date library is unmaintained, what do we go to
  Celery, RQ or plain cron for a few jobs a day
  I need a charting package, what do people use now
  stay on REST or go to GraphQL
  pay for a hosted login service or write our own
  Celery, RQ or just cron for about 50 jobs a day?
  need a rich text editor, what's good these days
  Prisma or Drizzle for a new service
  is it time to drop moment.js, and for what
  we need realtime updates: websockets, SSE or polling?
  managed postgres or run it ourselves
  compare the two on cost, maturity and what the team knows
  should we add this dependency or write the twenty lines
  the library is abandoned, migrate or fork
  SQL or NoSQL for this data
  we need background jobs, what would you reach for
  is a whole search cluster justified for 50,000 products
  the team is split between two ORMs, settle it
  the editor we use hasn't had a release in three years
  write sign in ourselves or hand it to a vendor
  what will we regret in two years if we go serverless
  can we ship this GPL thing in a closed product
  we're two versions behind, jump now or wait
  something lighter for dates, we only format them
  polling, sockets or server events for a small dashboard
  documents or relational for this kind of data
  three people and no ops, where do we host
  everyone is talking about Bun, should we care
  one codebase for both phones or two native ones
  score these three mail providers on price and reliability
  do we pull in a package for this or write twenty lines
  what are people using for PDFs in Python now
  our vendor doubled its prices, what are the ways out
  record why we went with this so nobody reopens it
  Upgrade the framework to the next major
  Replace request with the built in fetch
  Move from yarn to pnpm
  Drop support for the old runtime
  chore: upgrade the router to v7
  Switch the bundler
  We need to send about 50,000 emails a month and I don't want to run a mail server. There are a dozen services and they all look the same to me.
  is this still a sensible thing to start a new project on
  Postgres can do search too, so why add another system
  Kafka和RocketMQ选哪个
  技术选型对比
  用哪个图表库好
  有必要上K8s吗
  自研还是用现成的
  这两个框架优缺点
  推荐个工作流引擎
  值不值得升级Vue3
  有什么替代方案
  评估下迁移成本
  Redis还是本地缓存更合适
  新项目用什么技术栈
  这个库靠谱吗能引入吗
  权衡利弊给个结论
  写个选型决策记录
  消息队列用RocketMQ还是Kafka
  小团队上k8s划算吗
  搜索上 ES 还是先用数据库凑合
  短信服务商哪家靠谱
  搜索用 ES 还是直接 MySQL 全文索引
  定时任务框架 xxl-job 和 quartz 咋选
  图表用 ECharts 还是 AntV
  有没有比 POI 更省内存的库
  要不要升级到新的大版本
  这两个库给个结论，用哪个
  要做后台任务，你会用什么
  五万条商品犯得着上搜索引擎吗
  组里为用哪个 ORM 吵起来了
  这个编辑器三年没更新了
  登录是自己做还是接别人的
  这个协议能不能放在收费产品里
  落后两个大版本了，现在跟还是再等等
  有没有轻一点的日期库
  轮询和长连接，我们这场景哪种合适
  就三个人没运维，部署在哪省心
  做一套跨端的还是两套原生的
  三家短信服务帮我比一比
  为这点功能加个包值吗
  现在生成 PDF 大家都用啥
  要国产化，数据库换哪家
  升级 框架 到 最新稳定版
  使用 新客户端 替换 旧的 http 库
  每个月要发五万封邮件，不想自己搭，服务商十几家看着都差不多
  现在新项目还用这个合适吗
  就这点量，上 k8s 是不是过了

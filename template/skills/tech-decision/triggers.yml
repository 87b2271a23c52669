keywords: >
  vs, versus, pros and cons, tradeoff, trade off, which library, which framework, which one should, which is better,
  which should we, what library, what should we use, should we use, should i use, should we switch, should we move,
  should we adopt, should we go with, should we migrate, should we upgrade, better fit, best library, good library,
  choose between, decide between, pick between, torn between, alternative to, alternatives, is it worth,
  worth switching, worth it, build or buy, build vs buy, roll our own, off shelf, self host, tech stack, adr,
  decision record, lock in, recommend, comparison, overkill, do we really need, do we need, production ready,
  which stack, whats good, what to use, go with, or just, stick with, shortlist, time to drop, replace it with,
  better than, lighter than, what else is there, any good, or should we, or should i, which would you, would you pick,
  would you choose, would you recommend, best option, best choice, right choice, good choice, ourselves, in house,
  选型, 技术栈, 选哪个, 用哪个, 哪个好, 哪个更, 哪种好, 哪种更, 选什么, 怎么选, 二选一, 优缺点, 优劣, 利弊, 取舍,
  权衡, 对比, 值不值, 值得, 要不要换, 要不要上, 要不要用, 有没有必要, 有必要, 替代方案, 替代品, 自研, 自建, 调研,
  推荐个, 推荐一个, 更合适, 更适合, 咋选, 还是直接, 还是用, 划算, 哪家, 用啥, 选啥, 靠谱, 有什么好用, 有没有比,
  有没有更, 有没有什么库, 什么库, 哪个库, 什么框架, 哪个框架, 选哪, 用哪, 该用, 换掉, 自己写还是, 自己搭, 该不该,
  适不适合, 云服务
hints: >
  or, which, choose, pick, decide, decision, compare, evaluate, option, library, framework, vendor, adopt, switch to,
  switch from, migrate to, migrate from, replace, upgrade, better, cost, license, maintained, mature, team, managed,
  should we, these days, enough, candidates, suitable, fit, right tool, package, tool, service, provider, hosted,
  saas, open source, drizzle, kafka, rabbitmq, elasticsearch, kubernetes, k8s, graphql, nextjs, svelte,
  还是, 哪个, 比较, 评估, 推荐, 框架, 方案, 替换, 换成, 升级, 成本, 开源, 引入, 合适, 团队, 要不要, 用什么, 够用,
  够不够, 好用, 库, 工具, 中间件, 插件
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
  do we really need Kubernetes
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
  do we really need kubernetes
  Prisma or Drizzle for a new service
  is it time to drop moment.js, and for what
  we need realtime updates: websockets, SSE or polling?
  managed postgres or run it ourselves
  compare the two on cost, maturity and what the team knows
  should we add this dependency or write the twenty lines
  the library is abandoned, migrate or fork
  SQL or NoSQL for this data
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

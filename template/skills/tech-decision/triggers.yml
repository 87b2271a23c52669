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

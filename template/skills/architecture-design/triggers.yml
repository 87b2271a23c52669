examples: |
  should we split the monolith
  where do the module boundaries go
  circular dependency between order and inventory modules
  design multi tenancy for the platform
  decouple these services with events
  layering: can a controller call the dao
  bounded contexts and aggregates
  draw a system diagram
  saga or outbox for consistency across services
  plan for ten times the scale
  hexagonal ports and adapters
  restructure the monorepo packages
  plugin system so features are extensible
  high availability across regions
  CQRS for the order domain
  do we need a gateway and BFF
  how should services talk to each other
  overall design of a notification center
  this module has too many responsibilities
  extract a shared core
  micro frontends structure
  data flow between subsystems
  write the high level design doc
  strangle the legacy system gradually
  which service should own customer data
  dependency direction is wrong
  blueprint for a flash sale system
  avoid a single point of failure
  DDD domain model for logistics
  tight coupling makes every change ripple
  单体要不要拆微服务
  模块边界怎么划分
  整体架构设计
  多租户方案怎么设计
  服务之间解耦
  分层不合理
  领域驱动建模
  画个系统架构图
  分布式事务一致性方案
  模块循环依赖
  高可用容灾
  考虑后续扩展性
  消息中心总体设计
  公共能力下沉
  各服务职责划分

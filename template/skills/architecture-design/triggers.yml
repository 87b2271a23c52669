prior: 0.1
keywords: >
  architecture, architectural, system design, high level design, microservice, monolith, modular, modularize,
  monorepo, decouple, coupling, tightly coupled, bounded context, domain driven, ddd, hexagonal, clean architecture,
  layering, separation of concerns, module boundary, service boundary, circular dependency, circular import,
  dependency cycle, require cycle, depend on each other, dependency inversion, event driven, event sourcing,
  event bus, cqrs, saga, outbox, eventual consistency, distributed transaction, api gateway, bff, high availability,
  scalability, scale out, horizontally, design pattern, strategy pattern, plugin system, extensible, restructure,
  reorganize, reorganise, folder structure, code structure, own module, own package, own service, separate module,
  separate package, separate service, split into, single point of failure, tangled, be structured, how to structure,
  should we structure, design for, responsibilities, aggregate root, read side, read model, write side, fit in with,
  same process, two services, between services, across services, other services, may call, call directly, depends on,
  dependency direction, big picture, overall design, design doc, design for how, rearchitect, re architect,
  anti corruption, state machine, message bus, pub sub, move module, move package, move folder, move logic, move code,
  move files, move views, move classes, move models, untangle, import each other,
  架构, 系统设计, 整体设计, 概要设计, 方案设计, 技术方案, 微服务, 单体, 模块化, 模块划分, 模块拆分, 拆分, 拆成, 拆出,
  独立模块, 解耦, 耦合, 分层, 循环依赖, 互相依赖, 相互依赖, 领域驱动, 领域模型, 事件驱动, 分布式事务, 最终一致,
  高可用, 容灾, 扩展性, 可扩展, 设计模式, 策略模式, 工厂模式, 插件化, 结构调整, 调整结构, 整体结构, 包结构, 职责,
  下沉, 中台, 单独拆, 拆出去, 拆开, 怎么设计, 如何设计, 单点故障, 重新设计, 怎么划分, 目录结构, 调整目录, 修改目录,
  项目结构调整, 抽离模块, 一个工程, 按业务, 两个服务, 多个服务, 服务之间, 服务间, 跨服务, 设计一个, 设计一套,
  通用的方案, 状态机, 消息驱动, 异步解耦, 削峰, 整体方案, 调用关系, 依赖关系, 互相引用, 互相调用, 循环引用
hints: >
  move, split, extract, structure, module, package, layer, boundary, design, service, domain, abstraction, interface,
  queue, message queue, kafka, scale, responsibility, belong, folder, directory, core, shared, refactor, organize,
  rewrite, distributed, structured, grow, events, own, multiple companies, saas, components, diagram, move to,
  subfolder, top level, consolidate, relocate, separately, separate, directly, generic, pluggable, future, long term,
  growing, teams, ownership, consistency, orchestration, workflow engine,
  模块, 结构, 重构, 重写, 抽取, 抽象, 迁移, 移动, 独立, 边界, 设计, 划分, 分布式, 集群, 网关, 消息队列, 依赖, 目录,
  扩展, 工厂, 策略, 越来越难, 全写在, 服务, 以后, 挪到, 移到, 抽到, 转移, 改造, 分离, 分开, 通用, 一致, 工程, 体系,
  平台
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
  every change to orders forces a change in billing and shipping
  how should we lay this out so that adding a carrier touches one place
  we expect ten times the traffic next year, what has to change
  Move the mail code into its own app
  refactor: move business logic from handlers to services
  after checkout we send mail, add points and issue coupons, all in one method
  two teams keep stepping on each other in one codebase
  we want to sell this as a service to many companies
  should inventory be its own service
  notifications are tangled into every service, how should it be structured
  we're going to sell this to multiple companies, how do we design for that
  reporting queries are hurting the main app, thinking of a separate read side
  how should the chat feature fit in with the rest, same process or separate
  controllers call repositories directly in half the code, define what may call what
  Move the report views to their own package
  Move shared types to a core library
  move the email templates and senders into one module
  Move validation out of the controllers
  refactor: move providers to the integrations folder
  module A imports B and B imports A
  business rules live in the controllers, where should they be
  should this be synchronous or go through a queue
  plan how to carve search out of the main app step by step
  what are the pieces and how do they talk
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
  update 重构 把短信相关代码迁到单独的包
  以后要接很多渠道，怎么设计才不用老改
  一个方法里干了七八件事，想改成发事件
  系统越来越大，改一处动全身
  想把库存单独拆出去做个服务
  下单后要发券发短信加积分，现在全写在一个方法里，越来越难加
  现在所有东西都在一个工程里，想按业务分开
  订单和库存要保持一致，但它们是两个服务
  设计一个通用的审批流，以后各种单据都能接
  update 将 工具类 移动到 common 包下
  业务逻辑该放哪一层
  先别写代码，出个整体方案

keywords: >
  architecture, architectural, system design, high level design, microservice, monolith, modular, modularize, monorepo,
  decouple, coupling, tightly coupled, bounded context, domain driven, ddd, hexagonal, clean architecture, layering,
  separation of concerns, module boundary, service boundary, circular dependency, circular import, dependency cycle,
  require cycle, depend on each other, dependency inversion, event driven, event sourcing, event bus, cqrs, saga,
  outbox, eventual consistency, distributed transaction, api gateway, bff, high availability, scalability, scale out,
  horizontally, design pattern, strategy pattern, plugin system, extensible, restructure, reorganize, reorganise,
  folder structure, code structure, own module, own package, own service, separate module, separate package,
  separate service, split into, single point of failure, tangled, be structured, how to structure, should we structure,
  design for, responsibilities, aggregate root, read side, read model, write side, fit in with, same process,
  two services, between services, across services, other services, may call, call directly, depends on,
  dependency direction, big picture, overall design, design doc, design for how, rearchitect, re architect,
  anti corruption, state machine, message bus, pub sub, move module, move package, move folder, move logic, move code,
  move files, move views, move classes, move models, untangle, import each other, design, how should we lay,
  how would you design, how to design, design a system, which layer, what layer, belong in, business logic,
  business rules, service layer, ports and adapters, modular monolith, micro frontend, module federation,
  extension point, ripple, touches everything, god service, big ball of mud, shared database, own database,
  multi region, c4, sequence diagram, carve out, pull out, break up, split up, blueprint, extend the product,
  without forking,
  架构, 系统设计, 整体设计, 概要设计, 方案设计, 技术方案, 微服务, 单体, 模块化, 模块划分, 模块拆分, 拆分, 拆成, 拆出,
  独立模块, 解耦, 耦合, 分层, 循环依赖, 互相依赖, 相互依赖, 领域驱动, 领域模型, 事件驱动, 分布式事务, 最终一致, 高可用,
  容灾, 扩展性, 可扩展, 设计模式, 策略模式, 工厂模式, 插件化, 结构调整, 调整结构, 整体结构, 包结构, 职责, 下沉, 中台,
  单独拆, 拆出去, 拆开, 怎么设计, 如何设计, 单点故障, 重新设计, 怎么划分, 目录结构, 调整目录, 修改目录, 项目结构调整,
  抽离模块, 一个工程, 按业务, 两个服务, 多个服务, 服务之间, 服务间, 跨服务, 设计一个, 设计一套, 通用的方案, 状态机,
  消息驱动, 异步解耦, 削峰, 整体方案, 调用关系, 依赖关系, 互相引用, 互相调用, 循环引用, 边界, 哪一层, 哪层, 整体怎么,
  怎么拆, 怎么分, 要不要拆, 拆服务, 拆模块, 牵一发, 改一处, 动全身, 主流程, 业务逻辑, 扩展点, 可插拔, 多活, 异地,
  微前端, 蓝图, 架构图, 时序图, 总体方案, 总体设计, 系统规划, 公共模块, 抽成, 独立出, 独立部署, 数据一致, 目录调整,
  总线, 编排, 底层设计
hints: >
  move, split, extract, structure, module, package, layer, boundary, service, domain, abstraction, interface, queue,
  message queue, kafka, scale, belong, folder, directory, core, shared, refactor, organize, rewrite, distributed, grow,
  events, own, multiple companies, saas, components, diagram, move to, subfolder, top level, consolidate, relocate,
  separately, separate, directly, generic, pluggable, future, long term, teams, ownership, consistency, orchestration,
  workflow engine, unwieldy, mess, knows about, knows too much, everything, five places, each new, every new,
  another provider, swap, independently, lay out, organise, pieces, parts, flow, system, talk to, million users,
  ten times, sketch, plan, plugins,
  模块, 结构, 重构, 重写, 抽取, 抽象, 迁移, 移动, 独立, 设计, 划分, 分布式, 集群, 网关, 消息队列, 依赖, 目录, 扩展,
  工厂, 策略, 越来越难, 全写在, 服务, 以后, 挪到, 移到, 抽到, 转移, 改造, 分离, 分开, 通用, 一致, 工程, 体系, 平台,
  每加一, 每次加, 到处改, 好几个, 系统, 整体, 规划, 十倍, 各自, 通信, 层, 臃肿, 插件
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
  adding one payment method means changing a dozen files
  whatever we touch in users breaks something in billing
  the order class knows about email, stock, points and tax
  three teams keep blocking each other's releases
  should reporting be its own deployable
  two systems write to the same tables
  sketch the pieces for a ride booking product and how they talk
  we're adding chat, how does it fit with what we have
  plan how this grows from a thousand users to a million
  one installation per client is killing us, serve them all from one
  rules are scattered among views, jobs and triggers
  where should the boundary between catalogue and pricing be
  things that follow a signup shouldn't be the signup's concern
  if the third service fails the first two have already acted
  a request hops through six services before it answers
  we want to swap the search vendor without the core noticing
  group the code by feature rather than by kind
  the common package has become a dumping ground
  web, app and partners each need slightly different backends
  replace the legacy system bit by bit while it runs
  keep going if a whole data centre is lost
  an order has eleven statuses and the transitions are everywhere
  customers want custom behaviour and we keep forking
  draw how data moves through the system
  Move the mail code into a package of its own
  Split the core app into accounts and billing
  Invert the dependency between jobs and storage
  Extract the scheduler into its own module
  We started as a shop and now have a marketplace, subscriptions and a warehouse in the same codebase. Everything imports everything. Where would you draw the lines?
  outside developers should be able to add features without touching our core
  should these talk through calls or through messages
  who should own the customer record, CRM or accounts
  plan the backend for a multiplayer quiz before we write any of it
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
  每接一个新渠道都要改十几个文件
  动一下用户那块，账单就出事
  订单类里又发邮件又扣库存又算积分
  三个组发版老是互相等
  报表要不要单独部署
  两个系统在写同一批表
  做一个打车平台，大概分哪几块
  要加即时通讯，怎么和现有的接起来
  从一千用户到一百万，系统怎么演进
  一个客户部署一套太累了，想合成一套
  规则散在控制器、任务和页面里
  注册之后的那些事不该注册来管
  第三个服务失败了，前两个已经做完了
  以后换供应商不想动核心代码
  common 包成了垃圾堆
  老系统边跑边一块块换掉
  一个机房挂了业务不能停
  订单十几种状态，流转写得到处都是
  每个客户都要定制，分支越拉越多
  重构 将 短信 独立为 单独模块
  调整 工程 目录层级 与 依赖方向
  一开始只是个商城，现在平台、订阅、仓储全在一个库里互相引用，线该怎么划
  这两块之间是直接调还是发消息
  客户数据到底归哪个系统管
  动手之前先把后端的骨架定下来

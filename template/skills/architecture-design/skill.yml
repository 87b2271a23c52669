order: 22
group: engineering
default: {}
title:
  en: Architecture
  zh: 架构设计
description:
  en: >-
    Use when designing a system or a large feature, splitting modules or services, or changing layers, boundaries,
    dependencies and data flow.
  zh: 设计系统或大型功能、拆分模块或服务，或调整分层、边界、依赖关系和数据流时使用。
when:
  - en: >-
      A change that crosses modules, adds a process or a data store, or would be costly to undo. Follow the steps in
      order.
    zh: 改动跨多个模块、要新增进程或存储，或者一旦做错很难回头。按顺序执行下面的步骤。
steps:
  - id: constraints
    en: >-
      Write the constraints as numbers. Without them every design looks reasonable. Note users, data size, latency, what
      must never be lost, and who will run it. Ask for what you lack, and mark guesses as guesses.
    zh: 把约束写成数字。没有数字，什么方案看起来都合理。写明用户量、数据量、延迟要求、哪些数据绝不能丢、由谁运维。缺的就问，估的要注明。
  - id: present
    en: >-
      Map what exists. A design that ignores it cannot be reached from here. Trace one real request, and list the
      modules, tables and callers that the change touches, with their paths.
    zh: 摸清现状。脱离现状的设计落不了地。跟踪一个真实请求，列出这次改动涉及的模块、表和调用方，并给出路径。
  - id: options
    en: >-
      Compare two or three designs, one of them the smallest change. Prefer a module to a service: a network boundary
      adds partial failure, and pays only for separate scaling or releases.
    zh: 比较两到三个方案，其中一个是最小改动。能用模块就不拆服务：网络边界会带来部分失败，只有需要独立扩容或独立发布时才值得。
  - id: decide
    en: >-
      Record the decision, and get agreement before building. One page: choice, rejected options, costs, and steps that
      each ship and roll back alone. After two rounds without agreement, name the open question and test it.
    zh: 记录决定，达成一致后再动手。一页纸写清选择、放弃的方案、代价，以及可以单独上线和回滚的步骤。讨论两轮仍无结论，就点明分歧所在，用实验来验证。
advice:
  - id: ownership
    en: >-
      Give each piece of data one owner. Others go through its interface, and dependencies point one way; two modules
      that write one table can no longer change apart.
    zh: 每份数据只有一个归属方。其他模块通过它的接口访问，依赖保持单向；两个模块写同一张表，就再也无法各自演进。
  - id: failure
    en: >-
      Ask of each call what happens if it is slow, fails or runs twice. A commit and a message cannot be atomic: save
      the message in the same transaction, send it afterwards, and make the receiver idempotent.
    zh: 对每个调用都问：慢了、失败了、执行两次会怎样。提交事务和发送消息无法做到原子：把消息写进同一个事务，之后再发送，并让接收方幂等。
    example:
      text: |
        ✗ COMMIT order -> publish event
        ✓ COMMIT (order + outbox row) -> relay publishes -> receiver skips seen ids
  - id: web
    only: {parts: [web]}
    en: >-
      Keep web features from importing each other. They meet in routes and shared code; business rules stay on the
      server.
    zh: 前端各功能之间不要互相引用。它们只在路由和公共代码里汇合；业务规则留在服务端。
  - id: app
    only: {parts: [mobile]}
    en: >-
      Expect old app versions for months. A release cannot be recalled, so keep the API compatible and put risky
      features behind a server switch.
    zh: 旧版本的应用会存在好几个月。发出去的版本收不回来，所以接口要保持兼容，有风险的功能用服务端开关控制。
forbidden:
  - en: >-
      A layer, queue or service for a need that nobody has stated
    zh: 为没人提出的需求增加分层、队列或服务
  - en: A rewrite that delivers nothing until it is finished
    zh: 不全部完成就无法交付的整体重写
reference:
  - en: Read the start-up code and any design notes; the imports between top-level folders show the real boundaries.
    zh: 先读启动代码和已有的设计文档；顶层目录之间的引用关系才是真实的边界。
checklist:
  - en: Each new part answers a stated constraint.
    zh: 每个新增的部分都对应一条明确的约束。
  - en: >-
      Old and new can run side by side, and existing data has a path across.
    zh: 新旧方案可以并存，存量数据有迁移办法。
  - en: The user has agreed to whatever is hard to undo.
    zh: 难以撤销的决定已得到用户同意。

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
reference:
  - en: Read the start-up code and any design notes; the imports between top-level folders show the real boundaries.
    zh: 先读启动代码和已有的设计文档；顶层目录之间的引用关系才是真实的边界。

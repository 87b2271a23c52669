order: 18
group: quality
default: {}
title:
  en: Performance
  zh: 性能优化
description:
  en: >-
    Use when something is slow or uses too much, such as slow queries, N+1, high latency, memory growth, janky rendering
    or a large bundle.
  zh: 排查或优化性能时使用，包括慢查询、N+1、接口耗时高、内存上涨、页面卡顿和包体积过大。
when:
  - en: A complaint about speed or memory, or a change whose purpose is to make something faster.
    zh: 有人反馈慢或内存占用高，或者这次改动的目的就是提速。
reference:
  - en: Start from the slow request's or screen's entry point, and keep the measuring script with the tests.
    zh: 从慢接口或慢页面的入口看起，测量脚本和测试放在一起。

order: 4
group: backend
default: {only: {parts: [backend]}}
title:
  en: Cross-cutting back-end concerns
  zh: 后端注解与横切能力
description:
  en: Use when adding rate limits, idempotency, data permissions, masking, caching or audit logs through annotations, decorators or middleware.
  zh: 用注解、装饰器或中间件实现限流、防重复提交、数据权限、脱敏、缓存和操作日志时使用。
when:
  - en: Behaviour that many endpoints share, or an annotation, decorator or middleware that seems to have no effect.
    zh: 多个接口共用的横切逻辑，或者注解、装饰器、中间件加了却不生效。
reference:
  - en: Find where authentication is attached to requests, and register the new concern in the same way.
    zh: 先看登录校验是怎样挂到请求上的，新的横切逻辑用同样的方式注册。

order: 4
group: backend
default: {only: {parts: [backend]}}
narrow: true
title:
  en: Cross-cutting back-end concerns
  zh: 后端注解与横切能力
description:
  en: >-
    Use when adding rate limits, idempotency, data permissions, masking, caching or audit logs through annotations,
    decorators or middleware.
  zh: 用注解、装饰器或中间件实现限流、防重复提交、数据权限、脱敏、缓存和操作日志时使用。
when:
  - en: >-
      Behaviour that many endpoints share, or an annotation, decorator or middleware that seems to have no effect.
    zh: 多个接口共用的横切逻辑，或者注解、装饰器、中间件加了却不生效。
advice:
  - id: wiring
    en: >-
      Attach a concern once, in the right order. Authenticate before anything keyed by user, and authorise before
      reading a cache. Copies inside handlers get missed on the next endpoint.
    zh: 横切逻辑只挂一处，并注意顺序。先认证，再执行按用户区分的逻辑；先鉴权，再读缓存。在各个接口里复制粘贴，下一个接口就会漏掉。
  - id: rate
    en: >-
      Count rate limits in a shared store. Per-process counters multiply by the number of instances. Key by user, or by
      the address that your own proxy reports; answer 429.
    zh: 限流计数放在共享存储里。进程内计数会随实例数成倍放宽。按用户计数，或按自家代理给出的地址计数；超限返回 429。
  - id: idempotency
    en: >-
      Claim an idempotency key atomically. Checking first and saving afterwards lets two requests through. Insert the
      caller and key under a unique index, in the same transaction as the work, and answer a repeat with the stored
      result.
    zh: 幂等键要原子地占用。在业务事务里把“调用方 + 键”写入唯一索引，重复请求直接返回上次的结果。先查再写会让两个请求都通过。
  - id: scope
    en: >-
      Apply data permissions in the query. Filtering afterwards breaks pages and totals. With no user or tenant in
      context, as in a job, refuse instead of returning everything.
    zh: 数据权限要落在查询条件里。查完再过滤会打乱分页和总数。上下文里没有用户或租户时（比如定时任务）应当拒绝，而不是返回全部数据。
  - id: cache
    en: >-
      Put everything that changes the answer in the cache key. Without tenant, user or language, one caller gets
      another's data. Set an expiry, and evict after the commit, or a reader refills the old value.
    zh: 影响结果的因素都要进缓存键。少了租户、用户或语言，就会把别人的数据返回出去。要设过期时间，并在提交之后再清缓存，否则旧值会被重新写回。
    example:
      text: |
        ✗ orders:{page}
        ✓ orders:{tenant}:{user}:{page}
  - id: audit
    en: >-
      Mask personal data in every output, and audit only named fields. Exports and logs leak as easily as responses, and
      an edit form must not save a masked value back. An audit entry says who did what to which row, without the request
      body.
    zh: 输出时脱敏，审计只记指定字段。记录谁对哪条数据做了什么，不要存整个请求体。导出和日志同样要脱敏，脱敏后的值不能再被保存回库。
  - id: idempotency
    unless: {persistence: [mongoose]}
    example:
      sql: |
        CREATE UNIQUE INDEX request_key_once ON request_key (user_id, idempotency_key);
forbidden:
  - en: Keeping the current user or tenant where it outlives the request
    zh: 把当前用户或租户放在请求结束后仍然存在的变量里
  - en: Trusting an `X-Forwarded-For` value that the client could have written
    zh: 信任客户端可以伪造的 `X-Forwarded-For`
reference:
  - en: >-
      Find where authentication is attached to requests, and register the new concern in the same way.
    zh: 先看登录校验是怎样挂到请求上的，新的横切逻辑用同样的方式注册。
checklist:
  - en: A test through the real request path fails when the concern is removed.
    zh: 有走真实请求链路的测试，去掉这项逻辑它就会失败。
  - en: >-
      The change was tried with two users, and with two requests at once.
    zh: 用两个用户、两个并发请求分别验证过。
  - en: It is decided whether requests pass or fail when its store is down.
    zh: 所依赖的存储不可用时是放行还是拒绝，已有明确决定。

crud-development:
  rules:
    - id: input
      en: >-
        Bind requests to their own class. Give it only the fields that a caller may set, and mark the parameter
        `@Valid`; a bound entity lets anyone set its id, owner or status.
      zh: 请求参数用单独的类接收。类里只放调用方有权设置的字段，参数上加 `@Valid`；直接绑定实体，任何人都能改主键、归属人和状态。
    - id: delete
      en: >-
        Put writes that belong together in one `@Transactional` method. Checked exceptions commit unless `rollbackFor`
        names them. Refuse or cascade a delete there, so that no orphans remain.
      zh: 相关的写操作放进同一个 `@Transactional` 方法。受检异常默认不回滚，要用 `rollbackFor` 指明。删除时在这里拒绝或级联处理关联数据，避免留下孤儿记录。
  reference:
    - en: New classes go under %{base_package}, where component scanning finds them, laid out like the newest module.
      zh: 新类放在 %{base_package} 之下才能被组件扫描到，结构照着最新的模块来。

api-development:
  rules:
    - id: validate
      en: >-
        Switch validation on where it is needed. Constraints do nothing without `@Valid` or `@Validated` on the
        parameter, and nested objects need their own `@Valid`. `@Size` and `@Min` accept null.
      zh: 校验要显式开启。参数上没有 `@Valid` 或 `@Validated`，约束注解就不生效；嵌套对象还要再加 `@Valid`。`@Size` 和 `@Min` 都放行 null。
      example:
        java: |
          record CreateOrder(@NotNull Long addressId,
              @NotEmpty @Size(max = 100) List<@Valid Line> lines) {}
    - id: wire
      example:
        java: |
          record OrderView(@JsonFormat(shape = JsonFormat.Shape.STRING) Long id, Instant paidAt) {}
    - id: output
      only: {persistence: [jpa]}
      en: >-
        Map entities to a view inside the transaction. Serialising an entity publishes every column and walks its lazy
        relations: extra queries, endless recursion or `LazyInitializationException`.
      zh: 在事务内把实体转成视图对象。直接序列化实体会暴露所有列，还会遍历懒加载关联，导致多余查询、无限递归或 `LazyInitializationException`。

backend-annotations:
  rules:
    - id: wiring
      en: >-
        Call annotated methods through another bean. `@Transactional`, `@Cacheable` and `@Async` work by proxy, so a
        call on `this`, or to a private or final method, skips them silently. The last two also need `@EnableCaching`
        and `@EnableAsync`.
      zh: 带注解的方法要从另一个 Bean 调用。`@Transactional`、`@Cacheable`、`@Async` 靠代理生效，用 `this` 调用，或者方法是 private、final，注解都会悄悄失效。后两者还需要 `@EnableCaching` 和 `@EnableAsync`。
    - id: cache
      example:
        java: |
          @Cacheable(cacheNames = "prices", key = "#tenantId + ':' + #sku")
          public Price price(String tenantId, String sku) { return prices.find(tenantId, sku); }
    - id: threads
      en: >-
        Pass context to other threads yourself. `@Async` code has neither the caller's transaction nor its `ThreadLocal`
        user. Clear your own in `finally`, because threads are reused.
      zh: 上下文要自己传给别的线程。`@Async` 方法里既没有调用方的事务，也没有 `ThreadLocal` 中的用户。自己设置的值要在 `finally` 里清掉，因为线程会被复用。

error-handler:
  rules:
    - id: central
      en: >-
        Map exceptions in one controller advice. Throw unchecked business exceptions with a stable code. A catch-all
        also turns Spring's own 400s, 404s and access denials into 500s, so handle those first.
      zh: 在一个全局异常处理类里统一转换。业务异常用非受检异常，并带固定错误码。兜底处理会把 Spring 自己的 400、404 和无权限异常也变成 500，所以要先单独处理它们。
    - id: log
      example:
        java: |
          log.error("Refund failed: " + e.getMessage()); // ✗
          log.error("Refund failed, order={}", orderId, e); // ✓
    - id: rollback
      en: >-
        Let exceptions leave a `@Transactional` method. Catching one commits the half-done work; if an inner
        transactional call threw it, the commit ends in `UnexpectedRollbackException`.
      zh: 让异常抛出 `@Transactional` 方法。在方法里吞掉异常，做了一半的修改会被提交；如果异常来自内层事务方法，提交时会抛 `UnexpectedRollbackException`。
    - id: background
      en: >-
        Handle failures outside controllers separately. Advice never sees servlet filters, `@Async` or `@Scheduled`
        code, and a `Future` that nobody reads hides its exception.
      zh: 控制器之外的失败要单独处理。全局异常处理管不到过滤器、`@Async` 和 `@Scheduled`；没人读取的 `Future` 会把异常藏起来。

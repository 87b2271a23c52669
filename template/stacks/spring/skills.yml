crud-development:
  reference:
    - en: >-
        New classes go under %{base_package}, where component scanning finds them, laid out like the newest module.
      zh: 新类放在 %{base_package} 之下才能被组件扫描到，结构照着最新的模块来。
  traps:
    - id: delete
      en: >-
        A checked exception commits a `@Transactional` method unless `rollbackFor` names it. A call on `this` skips the
        annotation, as it does `@Cacheable` and `@Async`.
      zh: 不在 `rollbackFor` 里的受检异常不会让 `@Transactional` 方法回滚。通过 `this` 调用时该注解不生效，`@Cacheable` 和 `@Async` 也一样。
  advice:
    - id: input
      en: >-
        Bind requests to their own class. Give it only the fields that a caller may set, and mark the parameter
        `@Valid`; a bound entity lets anyone set its id, owner or status.
      zh: 请求参数用单独的类接收。类里只放调用方有权设置的字段，参数上加 `@Valid`；直接绑定实体，任何人都能改主键、归属人和状态。
      example:
        java: |
          record CreateCoupon(@NotBlank @Size(max = 64) String name, @NotNull @Positive BigDecimal amount) {}
api-development:
  traps:
    - id: validate
      en: >-
        Constraints do nothing without `@Valid` or `@Validated` on the parameter, and `@Size` and `@Min` accept null.
      zh: 参数上没有 `@Valid` 或 `@Validated` 时约束不生效；`@Size` 和 `@Min` 允许 null。
  advice:
    - id: output
      only: {persistence: [jpa]}
      en: >-
        Map entities to a view inside the transaction. Serialising an entity publishes every column and walks its lazy
        relations: extra queries, endless recursion or `LazyInitializationException`.
      zh: 在事务内把实体转成视图对象。直接序列化实体会暴露所有列，还会遍历懒加载关联，导致多余查询、无限递归或 `LazyInitializationException`。
database-ops:
  traps:
    - id: versions
      only: {libraries: [flyway, liquibase]}
      en: >-
        Two branches can take the same migration version, and editing an applied migration stops the app from starting.
      zh: 两个分支可能用到同一个迁移版本号；修改已执行过的迁移会导致应用无法启动。
backend-annotations:
  traps:
    - id: threads
      en: >-
        `@Async` code has neither the caller's transaction nor its `ThreadLocal` user.
      zh: '`@Async` 的代码既没有调用方的事务，也拿不到 `ThreadLocal` 里的用户。'
  advice:
    - id: wiring
      en: >-
        Call annotated methods through another bean. `@Transactional`, `@Cacheable` and `@Async` work by proxy, so a
        call on `this`, or to a private or final method, skips them silently. The last two also need `@EnableCaching`
        and `@EnableAsync`.
      zh: 带注解的方法要从另一个 Bean 调用。`@Transactional`、`@Cacheable`、`@Async` 靠代理生效，用 `this` 调用，或者方法是 private、final，注解都会悄悄失效。后两者还需要 `@EnableCaching` 和 `@EnableAsync`。
      example:
        java: |
          orders.forEach(this::settle); // ✗
          orders.forEach(settlementService::settle); // ✓
    - id: cache
      example:
        java: |
          @Cacheable(cacheNames = "prices", key = "#tenantId + ':' + #sku")
          public Price price(String tenantId, String sku) { return prices.find(tenantId, sku); }
error-handler:
  traps:
    - id: rollback
      en: >-
        An exception caught inside a `@Transactional` method commits the half-done work; if an inner transactional call
        threw it, the commit ends in `UnexpectedRollbackException`.
      zh: 在 `@Transactional` 方法内捕获异常，会把做了一半的改动提交；如果异常来自内层的事务方法，提交时会抛出 `UnexpectedRollbackException`。
    - id: background
      en: >-
        Controller advice never sees a failure in a servlet filter, or in `@Async` or `@Scheduled` code.
      zh: 全局异常处理器捕获不到 Servlet 过滤器、`@Async` 和 `@Scheduled` 代码里的异常。
  advice:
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
payment-integration:
  traps:
    - id: callback
      en: >-
        Take a JSON callback as raw text. Exempt only that path from login and CSRF. Build `BigDecimal` from strings,
        and compare with `compareTo`: `equals` tells `1.0` from `1.00`.
      zh: JSON 回调用原始文本接收。只对这一个路径放开登录和 CSRF 校验。`BigDecimal` 用字符串构造，用 `compareTo` 比较，`equals` 会认为 `1.0` 不等于 `1.00`。
    - id: amount
      example:
        java: |
          cents = (long) (19.99 * 100); // ✗ 1998
          cents = new BigDecimal("19.99").movePointRight(2).longValueExact(); // ✓
wechat-integration:
  traps:
    - id: client
      en: >-
        If you use WxJava, give it Redis storage. Its default keeps the token in each process's memory.
      zh: 使用 WxJava 时要配置 Redis 存储。默认实现把令牌放在各个进程的内存里。
file-oss-management:
  traps:
    - id: server
      en: >-
        A `MultipartFile` is deleted when its request ends, so async code finds nothing.
        `spring.servlet.multipart.max-file-size` defaults to 1 MB.
      zh: 请求结束后 `MultipartFile` 的临时文件就被删除，异步代码读不到它。`spring.servlet.multipart.max-file-size` 默认只有 1 MB。
  advice:
    - id: private
      example:
        java: |
          String disposition = ContentDisposition.attachment().filename(name, UTF_8).build().toString();
ai-integration:
  traps:
    - id: backend
      en: >-
        Set `SseEmitter`'s timeout yourself. The container's default can cut a long answer. Cancel upstream in
        `onCompletion`, and hold no transaction while waiting.
      zh: '`SseEmitter` 的超时要自己设置。容器的默认值可能截断较长的回答。在 `onCompletion` 里取消上游调用，等待期间不要占着事务。'
i18n-development:
  traps:
    - id: backend
      en: >-
        Keep a default `messages.properties`. Without it Spring Boot configures no `MessageSource`. Arguments are
        numbered (`{0}`), and a message that has them must double its apostrophes.
      zh: 必须保留默认的 `messages.properties`。没有它，Spring Boot 不会配置 `MessageSource`。参数按序号写（`{0}`），带参数的消息里单引号要写两个。
  advice:
    - id: sentences
      example:
        java: |
          messages.getMessage("orders.deleted", new Object[] {count}, locale);
bug-detective:
  traps:
    - id: backend
      en: >-
        Check the usual suspects in Spring. Read the last `Caused by` first. An ignored annotation: a call on `this`. An
        ignored setting: another active profile, or an environment variable. `NoSuchMethodError`: two versions of one
        library.
      zh: Spring 项目先排查常见原因。先看最后一个 `Caused by`。注解不生效：用 `this` 调用了。配置不生效：激活了别的 profile，或被环境变量覆盖。`NoSuchMethodError`：依赖版本冲突。
performance-doctor:
  traps:
    - id: backend
      en: >-
        Warm the JVM up, then record with JFR. Threads waiting for a connection mean long transactions more often than a
        small pool.
      zh: JVM 先预热，再用 JFR 记录。线程都在等连接，多半是事务太长，而不是连接池太小。
security-guard:
  traps:
    - id: rules
      only: {libraries: [spring-security]}
      unless: {backend: [ruoyi-plus]}
      versions: {spring-boot: '>=3'}
      en: >-
        Spring Security: the first matching rule wins, and `@PreAuthorize` does nothing without `@EnableMethodSecurity`.
      zh: Spring Security：规则以最先匹配的为准；没有 `@EnableMethodSecurity`，`@PreAuthorize` 不生效。
    - id: rules
      only: {libraries: [spring-security]}
      unless: {backend: [ruoyi-plus]}
      versions: {spring-boot: <3}
      en: >-
        Spring Security 5: the first matching rule wins, and `@PreAuthorize` does nothing unless method security is on,
        as with `@EnableGlobalMethodSecurity(prePostEnabled = true)`.
      zh: Spring Security 5：规则以最先匹配的为准；不开启方法级安全（如 `@EnableGlobalMethodSecurity(prePostEnabled = true)`），`@PreAuthorize` 不生效。
  advice:
    - id: backend
      en: >-
        Expose no more of Actuator than health, and keep Jackson's default typing off. `heapdump` exposes every secret,
        and default typing lets JSON choose which class to build.
      zh: Actuator 对外只开放健康检查，Jackson 不开默认多态。`heapdump` 会暴露所有密钥；开启默认多态后，JSON 就能指定要实例化的类。
code-patterns:
  traps:
    - id: streams
      en: >-
        `==` on boxed numbers holds only up to 127. `Collectors.toMap` throws on a duplicate key or a null value.
      zh: 包装类型的数字用 `==` 比较只在 127 以内成立。`Collectors.toMap` 遇到重复的键或 null 值会抛异常。
    - id: lombok
      only: {libraries: [lombok]}
      en: >-
        Lombok: `@Data` prints every field, secrets included, and `@Builder` ignores a field's initial value without
        `@Builder.Default`.
      zh: Lombok：`@Data` 会打印所有字段，包括密钥；没有 `@Builder.Default` 时，`@Builder` 会忽略字段的初始值。
  advice:
    - id: backend
      en: >-
        Keep beans stateless. One instance serves every thread, so request data in a field leaks between users. Compare
        boxed ids with `Objects.equals`: `==` works only up to 127.
      zh: Bean 要保持无状态。所有线程共用一个实例，把请求数据放进字段会在用户之间串用。包装类型的 id 用 `Objects.equals` 比较，`==` 只在 127 以内碰巧成立。
test-development:
  advice:
    - id: backend
      en: >-
        Use the narrowest Spring test. Each different context starts from scratch, so prefer plain JUnit, then a slice
        such as `@WebMvcTest`. A `@Transactional` test never commits, so it hides flush errors and after-commit
        listeners.
      zh: Spring 测试的范围越小越好。每种不同的上下文都要重新启动，所以优先用纯 JUnit，其次是 `@WebMvcTest` 这类切片。带 `@Transactional` 的测试不会提交，会掩盖 flush 时的错误，提交后的监听器也不执行。
architecture-design:
  advice:
    - id: backend
      en: >-
        In Spring, cut packages by feature. Features meet at services or events. A plain `@EventListener` runs inside
        the publisher's transaction; `@TransactionalEventListener` waits for the commit, but a crash loses it.
      zh: Spring 项目按业务功能分包。功能之间通过服务或事件协作。普通的 `@EventListener` 在发布方的事务里执行；`@TransactionalEventListener` 会等到提交之后，但进程崩溃就丢了。
project-navigator:
  steps:
    - id: backend
      en: >-
        Follow Spring from its controllers. They are in %{backend_dir}. A URL is the context path plus the class's and
        method's mappings, so search for one segment. Profiles and environment variables override the base
        configuration.
      zh: Spring 从控制器看起。代码在 %{backend_dir}。URL 由上下文路径、类上的映射和方法上的映射拼成，所以只搜其中一段。profile 和环境变量会覆盖基础配置。
tech-decision:
  steps:
    - id: backend
      en: >-
        Match the Spring Boot version in use. Prefer what its BOM manages, without a version of your own; a library
        built on `javax.servlet` fails from Boot 3 on.
      zh: 要与 Spring Boot 版本匹配。优先用它的 BOM 管理的依赖，不要自己指定版本；基于 `javax.servlet` 的库从 Boot 3 起无法使用。

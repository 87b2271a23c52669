crud-development:
  rules:
    - id: input
      en: >-
        Bind requests to their own class. Give it only the fields that a caller may set, and mark the parameter
        `@Valid`; a bound entity lets anyone set its id, owner or status.
      zh: 请求参数用单独的类接收。类里只放调用方有权设置的字段，参数上加 `@Valid`；直接绑定实体，任何人都能改主键、归属人和状态。
      example:
        java: |
          record CreateCoupon(@NotBlank @Size(max = 64) String name, @NotNull @Positive BigDecimal amount) {}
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

database-ops:
  rules:
    - id: versions
      only: {libraries: [flyway, liquibase]}
      en: >-
        Check the migration's version against the main branch. Two branches can take the same one, and a changed
        checksum stops the app from starting; fix that with a new migration, never by editing the history table.
      zh: 迁移脚本的版本号要和主分支核对。两个分支可能用了同一个号；校验和变了，应用就无法启动，应该新增迁移来修正，不要去改历史记录表。

backend-annotations:
  rules:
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
      zh: 异常要抛到 `@Transactional` 方法之外。在方法里吞掉异常，做了一半的修改会被提交；如果异常来自内层事务方法，提交时会抛 `UnexpectedRollbackException`。
      example:
        java: |
          try { stock.reserve(order); } catch (OutOfStock e) { return false; } // ✗
          try { stock.reserve(order); } catch (OutOfStock e) { throw new OrderRefused(e); } // ✓
    - id: background
      en: >-
        Handle failures outside controllers separately. Advice never sees servlet filters, `@Async` or `@Scheduled`
        code, and a `Future` that nobody reads hides its exception.
      zh: 控制器之外的失败要单独处理。全局异常处理管不到过滤器、`@Async` 和 `@Scheduled`；没人读取的 `Future` 会把异常藏起来。

payment-integration:
  rules:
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
  rules:
    - id: client
      en: If you use WxJava, give it Redis storage. Its default keeps the token in each process's memory.
      zh: 使用 WxJava 时要配置 Redis 存储。默认实现把令牌放在各个进程的内存里。

file-oss-management:
  rules:
    - id: server
      en: >-
        Stream a `MultipartFile` within its request. Its temporary file is deleted afterwards, so async code finds
        nothing. `spring.servlet.multipart.max-file-size` defaults to 1 MB; raise the request and proxy limits with it.
      zh: >-
        `MultipartFile` 要在本次请求内以流的方式处理。请求结束后临时文件就被删除，异步代码读不到。`spring.servlet.multipart.max-file-size` 默认 1 MB，调大时请求总大小和代理的限制也要一起改。
    - id: private
      example:
        java: |
          String disposition = ContentDisposition.attachment().filename(name, UTF_8).build().toString();

ai-integration:
  rules:
    - id: backend
      en: >-
        Set `SseEmitter`'s timeout yourself. The container's default can cut a long answer. Cancel upstream in
        `onCompletion`, and hold no transaction while waiting.
      zh: >-
        `SseEmitter` 的超时要自己设置。容器的默认值可能截断较长的回答。在 `onCompletion` 里取消上游调用，等待期间不要占着事务。

i18n-development:
  rules:
    - id: backend
      en: >-
        Keep a default `messages.properties`. Without it Spring Boot configures no `MessageSource`. Arguments are
        numbered (`{0}`), and a message that has them must double its apostrophes.
      zh: 必须保留默认的 `messages.properties`。没有它，Spring Boot 不会配置 `MessageSource`。参数按序号写（`{0}`），带参数的消息里单引号要写两个。
    - id: sentences
      example:
        java: |
          messages.getMessage("orders.deleted", new Object[] {count}, locale);

bug-detective:
  rules:
    - id: backend
      en: >-
        Check the usual suspects in Spring. Read the last `Caused by` first. An ignored annotation: a call on `this`. An
        ignored setting: another active profile, or an environment variable. `NoSuchMethodError`: two versions of one
        library.
      zh: Spring 项目先排查常见原因。先看最后一个 `Caused by`。注解不生效：用 `this` 调用了。配置不生效：激活了别的 profile，或被环境变量覆盖。`NoSuchMethodError`：依赖版本冲突。

performance-doctor:
  rules:
    - id: backend
      en: >-
        Warm the JVM up, then record with JFR. Threads waiting for a connection mean long transactions more often than a
        small pool.
      zh: JVM 先预热，再用 JFR 记录。线程都在等连接，多半是事务太长，而不是连接池太小。

security-guard:
  rules:
    - id: backend
      en: >-
        Expose no more of Actuator than health, and keep Jackson's default typing off. `heapdump` exposes every secret,
        and default typing lets JSON choose which class to build.
      zh: Actuator 对外只开放健康检查，Jackson 不开默认多态。`heapdump` 会暴露所有密钥；开启默认多态后，JSON 就能指定要实例化的类。
    - id: rules
      only: {libraries: [spring-security]}
      unless: {backend: [ruoyi-plus]}
      en: >-
        Order security rules from narrow to wide. The first match wins. `@PreAuthorize` needs `@EnableMethodSecurity`,
        and cookie sessions need CSRF protection.
      zh: 安全规则按从具体到宽泛排列。先匹配的生效。`@PreAuthorize` 需要 `@EnableMethodSecurity`；基于 Cookie 的会话必须保留 CSRF 防护。

code-patterns:
  rules:
    - id: backend
      en: >-
        Keep beans stateless. One instance serves every thread, so request data in a field leaks between users. Compare
        boxed ids with `Objects.equals`: `==` works only up to 127.
      zh: Bean 要保持无状态。所有线程共用一个实例，把请求数据放进字段会在用户之间串用。包装类型的 id 用 `Objects.equals` 比较，`==` 只在 127 以内碰巧成立。
    - id: streams
      en: >-
        Give `Collectors.toMap` a merge function. It throws on a duplicate key, and on a null value regardless.
        `Stream.toList()` cannot be modified.
      zh: >-
        `Collectors.toMap` 要传合并函数。键重复时它会抛异常，值为 null 时无论如何都会抛。`Stream.toList()` 返回的列表不能修改。
      example:
        java: |
          Map<Long, User> byId = users.stream().collect(toMap(User::getId, u -> u, (a, b) -> a));
    - id: constructor-injection
      only: {conventions: [constructor-injection]}
      en: >-
        Inject through the constructor, into `final` fields. Beans here do, so tests can build them without a container.
      zh: 通过构造器注入到 `final` 字段。本仓库的 Bean 都这样写，测试时不启动容器也能创建。
    - id: lombok
      only: {libraries: [lombok]}
      en: >-
        Mind what Lombok generates. `@Data` prints every field, secrets included, and compares them all; `@Builder`
        ignores a field's initial value without `@Builder.Default`.
      zh: 留意 Lombok 生成了什么。`@Data` 会打印并比较所有字段，包括敏感字段；不加 `@Builder.Default`，`@Builder` 会忽略字段的初始值。

test-development:
  rules:
    - id: backend
      en: >-
        Use the narrowest Spring test. Each different context starts from scratch, so prefer plain JUnit, then a slice
        such as `@WebMvcTest`. A `@Transactional` test never commits, so it hides flush errors and after-commit
        listeners.
      zh: Spring 测试的范围越小越好。每种不同的上下文都要重新启动，所以优先用纯 JUnit，其次是 `@WebMvcTest` 这类切片。带 `@Transactional` 的测试不会提交，会掩盖 flush 时的错误，提交后的监听器也不执行。

architecture-design:
  rules:
    - id: backend
      en: >-
        In Spring, cut packages by feature. Features meet at services or events. A plain `@EventListener` runs inside
        the publisher's transaction; `@TransactionalEventListener` waits for the commit, but a crash loses it.
      zh: Spring 项目按业务功能分包。功能之间通过服务或事件协作。普通的 `@EventListener` 在发布方的事务里执行；`@TransactionalEventListener` 会等到提交之后，但进程崩溃就丢了。

project-navigator:
  rules:
    - id: backend
      en: >-
        Follow Spring from its controllers. They are in %{backend_dir}. A URL is the context path plus the class's and
        method's mappings, so search for one segment. Profiles and environment variables override the base
        configuration.
      zh: Spring 从控制器看起。代码在 %{backend_dir}。URL 由上下文路径、类上的映射和方法上的映射拼成，所以只搜其中一段。profile 和环境变量会覆盖基础配置。

tech-decision:
  rules:
    - id: backend
      en: >-
        Match the Spring Boot version in use. Prefer what its BOM manages, without a version of your own; a library
        built on `javax.servlet` fails from Boot 3 on.
      zh: 要与 Spring Boot 版本匹配。优先用它的 BOM 管理的依赖，不要自己指定版本；基于 `javax.servlet` 的库从 Boot 3 起无法使用。

crud-development:
  rules:
    - id: input
      en: >-
        Keep entity, Bo and Vo apart. Bo comes in, validated by `AddGroup` or `EditGroup`; Vo goes out. Both need
        `@AutoMapper(target = ...)`, or `MapstructUtils.convert` fails at run time.
      zh: 实体、Bo、Vo 各司其职。Bo 接收入参，按 `AddGroup`、`EditGroup` 分组校验；Vo 用于返回。两者都要加 `@AutoMapper(target = ...)`，否则 `MapstructUtils.convert` 运行时才报错。
      example:
        java: |
          @Data
          @AutoMapper(target = Coupon.class, reverseConvertGenerate = false)
          public class CouponBo {
              @NotNull(groups = EditGroup.class)
              private Long id;
          }
    - id: scope
      en: >-
        Extend `TenantEntity` for a tenant's data. The interceptor adds `tenant_id` to queries, so a table without it
        belongs in `tenant.excludes`. It does not check the owner: that takes `@DataPermission` on the mapper.
      zh: 租户数据的实体继承 `TenantEntity`。拦截器会自动拼上 `tenant_id`，没有该列的表要加进 `tenant.excludes`。它不管数据归属，那要靠 Mapper 上的 `@DataPermission`。
    - id: paging
      en: >-
        Page through `BaseMapperPlus`. `PageQuery` has no limit when `pageSize` is absent, so cap it on large tables,
        and order by the key last.
      zh: 分页用 `BaseMapperPlus`。不传 `pageSize` 时 `PageQuery` 不限条数，大表要自己设上限，并且最后按主键排序。
      example:
        java: |
          var query = Wrappers.<Coupon>lambdaQuery()
              .like(StringUtils.isNotBlank(bo.getName()), Coupon::getName, bo.getName())
              .orderByDesc(Coupon::getId);
          Page<CouponVo> page = baseMapper.selectVoPage(pageQuery.build(), query);
          return TableDataInfo.build(page);
    - id: update
      en: >-
        Clear a column with an update wrapper. `updateById` skips nulls, so use `set(column, null)`, and pass an entity
        with it, or the audit fields are not filled.
      zh: 清空字段要用更新构造器。`updateById` 默认跳过 null，所以要用 `set(column, null)`，同时传入一个实体，否则审计字段不会自动填充。
    - id: menu
      en: >-
        Ship the menu SQL with the module. Each `@SaCheckPermission("module:business:action")` needs its `sys_menu` row,
        or only the super admin can use it.
      zh: 菜单 SQL 随模块一起交付。每个 `@SaCheckPermission("module:business:action")` 都要有对应的 `sys_menu` 记录，否则只有超级管理员能用。
  reference:
    - en: >-
        A business module holds `controller`, `service`, `mapper` and `domain` (with `bo` and `vo`); list a new Maven
        module in its parent's and the admin app's POM.
      zh: 业务模块包含 `controller`、`service`、`mapper` 和 `domain`（下设 `bo`、`vo`）；新建的 Maven 模块要登记到父模块和启动模块的 POM 里。

api-development:
  rules:
    - id: validate
      en: >-
        Name the validation group. `@Validated(AddGroup.class)` runs only the constraints that list that group; one
        without `groups` is silently skipped.
      zh: 校验注解要写明分组。`@Validated(AddGroup.class)` 只执行声明了该分组的约束，没写 `groups` 的会被悄悄跳过。
      example:
        java: |
          @NotBlank private String name; // ✗
          @NotBlank(groups = {AddGroup.class, EditGroup.class}) private String name; // ✓
    - id: output
      en: >-
        Return a Vo inside `R`, and pages as `TableDataInfo`. The front end reads `data` from one and `rows` and `total`
        from the other. `R.ok(String)` sets the message: for text data use `R.ok(msg, data)`.
      zh: 单个结果用 `R` 包装 Vo，分页返回 `TableDataInfo`。前端从前者取 `data`，从后者取 `rows` 和 `total`。`R.ok(String)` 设置的是提示语，返回字符串数据要用 `R.ok(msg, data)`。
    - id: wire
      en: >-
        Leave ids as `Long`. The shared Jackson set-up writes large ones as strings, which JavaScript would otherwise
        round; a private `ObjectMapper` loses that, so use `JsonUtils`.
      zh: id 保持 `Long` 类型。全局 Jackson 配置会把大数转成字符串，避免 JavaScript 丢精度；自己 new 的 `ObjectMapper` 没有这项配置，请用 `JsonUtils`。
    - id: status
      en: >-
        Put a permission on every route. Signing in is checked globally, permissions are not: without
        `@SaCheckPermission`, any user may call it. Failures travel in `R.code`, under HTTP 200.
      zh: 每个接口都要加权限标识。全局只校验登录，不校验权限：没有 `@SaCheckPermission`，任何登录用户都能调用。失败信息放在 `R.code` 里，HTTP 状态仍是 200。
      example:
        java: |
          @SaCheckPermission("shop:coupon:add")
          @Log(title = "Coupon", businessType = BusinessType.INSERT)
          @RepeatSubmit
          @PostMapping
          public R<Void> add(@Validated(AddGroup.class) @RequestBody CouponBo bo) {
              return toAjax(couponService.insertByBo(bo));
          }

database-ops:
  rules:
    - id: migrations
      en: >-
        Give a new table the framework's columns. `BaseEntity` maps `create_dept`, `create_by`, `create_time`,
        `update_by` and `update_time`; add `tenant_id`, and put it in unique keys. Ids are `BIGINT`, assigned by the
        app. Ship a new SQL script.
      zh: 新表要带上框架的公共列。`BaseEntity` 映射了 `create_dept`、`create_by`、`create_time`、`update_by`、`update_time`；再加上 `tenant_id`，唯一索引也要包含它。主键用 `BIGINT`，由应用生成。变更写成新的 SQL 脚本。

backend-annotations:
  rules:
    - id: wiring
      en: >-
        Call annotated methods through the proxy. A call on `this` skips `@Transactional` and `@Cacheable` silently; use
        another bean or `SpringUtils.getAopProxy(this)`.
      zh: 带注解的方法要经过代理调用。用 `this` 调用会让 `@Transactional`、`@Cacheable` 悄悄失效；改从别的 Bean 调用，或用 `SpringUtils.getAopProxy(this)`。
    - id: rate
      en: Give `@RateLimiter` a key or a type. By default all callers share one counter. `time` is in seconds.
      zh: >-
        `@RateLimiter` 要指定 key 或类型。默认是所有调用方共用一个计数器。`time` 的单位是秒。
      example:
        java: |
          @RateLimiter(key = "#phone", time = 60, count = 1)
          public R<Void> sendCode(String phone) { return sms.send(phone); }
    - id: idempotency
      en: >-
        Use `@RepeatSubmit` only against double clicks. It blocks identical arguments for five seconds by default;
        orders and payments still need a unique key in the database.
      zh: >-
        `@RepeatSubmit` 只能防连点。它默认只拦截 5 秒内参数相同的请求；订单和支付仍要靠数据库唯一键保证幂等。
    - id: scope
      en: >-
        Put `@DataPermission` on the mapper. On a service it does nothing. Cover detail, update and delete too, use the
        SQL's aliases, and test as an ordinary user: admins bypass it.
      zh: >-
        `@DataPermission` 要加在 Mapper 上。加在 Service 上不起作用。详情、修改、删除也要覆盖，列名带上 SQL 里的别名，并用普通用户测试，因为管理员不受限制。
      example:
        java: |
          @DataPermission({@DataColumn(key = "deptName", value = "o.create_dept"),
              @DataColumn(key = "userName", value = "o.create_by")})
          List<OrderVo> selectOrders(@Param(Constants.WRAPPER) Wrapper<Order> query);
    - id: cache
      en: >-
        Declare caches in `CacheNames`, with an expiry. The form is `name#30m`. Keys get the tenant's prefix unless they
        contain `GLOBAL_REDIS_KEY`; add `@CacheEvict` to every write.
      zh: 缓存名在 `CacheNames` 里声明，并带上过期时间。格式是 `name#30m`。不含 `GLOBAL_REDIS_KEY` 的键会自动加租户前缀；每个写操作都要配 `@CacheEvict`。
    - id: audit
      en: >-
        Mask with `@Sensitive`, audit with `@Log`. Masking covers JSON only, not Excel exports, and a masked value must
        not be saved back. `@Log` stores request and response: list secret parameters in `excludeParamNames`, and set
        `isSaveResponseData = false` if the response holds one.
      zh: 脱敏用 `@Sensitive`，操作日志用 `@Log`。脱敏只对 JSON 生效，不管 Excel 导出，脱敏后的值也不能保存回库。`@Log` 会记录请求和响应，敏感参数要写进 `excludeParamNames`，响应里有敏感数据就设 `isSaveResponseData = false`。
    - id: threads
      en: >-
        Set the tenant in jobs and callbacks. With no signed-in user there is no tenant filter at all, so wrap the work
        in `TenantHelper.dynamic(tenantId, ...)`.
      zh: 定时任务和回调里要手动指定租户。没有登录用户时租户过滤完全不生效，要用 `TenantHelper.dynamic(tenantId, ...)` 包住业务逻辑。
      example:
        java: |
          TenantHelper.dynamic(order.getTenantId(), () -> orderService.close(order.getId()));
  reference:
    - en: Each annotation has a common module of its own; search for its uses, and add that module to your POM.
      zh: 每个注解都有对应的公共模块；先搜索现有用法，再把该模块加进自己的 POM。

error-handler:
  rules:
    - id: central
      en: >-
        Throw `ServiceException` for business failures. `GlobalExceptionHandler` turns it into `R.fail`; returning
        `R.fail` from a service rolls nothing back. Code 401 makes the front end sign the user out.
      zh: 业务失败抛 `ServiceException`。`GlobalExceptionHandler` 会把它转成 `R.fail`；在 Service 里返回 `R.fail` 不会触发回滚。错误码 401 会让前端要求重新登录。
    - id: reveal
      en: >-
        Write the message for the user, and log the cause first. `ServiceException` takes no cause and is logged without
        a stack. The stock handler also returns other exceptions' messages, so wrap those from outside calls.
      zh: 提示语写给用户看，原因先记日志。`ServiceException` 的构造器不接收 cause，记录时也不带堆栈。自带的处理器还会把其他异常的 message 返回给前端，所以外部调用的异常要先包装。
      example:
        java: |
          try {
              gateway.refund(order);
          } catch (IOException e) {
              log.error("Refund failed, order={}", order.getId(), e);
              throw new ServiceException(MessageUtils.message("refund.failed"));
          }

ui-pc:
  rules:
    - id: menu
      only: {web: [vue]}
      en: >-
        Match the page to its `sys_menu` row. The menu's component path loads it, and caching needs the component's name
        to equal the route's. Gate buttons with `v-hasPermi` and the controller's permission string; take options from
        `useDict`, whose values are strings.
      zh: 页面要和 `sys_menu` 里的菜单对应。页面按菜单的组件路径加载，组件名与路由名一致才能缓存。按钮用 `v-hasPermi` 控制，权限标识与控制器相同；选项通过 `useDict` 获取，字典值都是字符串。

payment-integration:
  rules:
    - id: callback
      en: >-
        Open only the callback with `@SaIgnore`, and answer in the provider's format. The global handler turns an
        exception into HTTP 200, which stops WeChat Pay v3 and Stripe retrying: catch it and answer 500. No tenant is
        set: find the order, then use `TenantHelper.dynamic`.
      zh: 只给回调接口加 `@SaIgnore`，并按渠道要求的格式应答。全局异常处理会把异常变成 HTTP 200，微信支付 v3 和 Stripe 就不再重试，所以要自己捕获并返回 500。回调里没有租户，先查出订单，再用 `TenantHelper.dynamic`。

wechat-integration:
  rules:
    - id: client
      en: >-
        Read `XcxAuthStrategy` before using it. Some releases leave the code exchange and user lookup as stubs. Cache a
        token that tenants share under `GLOBAL_REDIS_KEY`, or each tenant fetches its own.
      zh: 使用 `XcxAuthStrategy` 之前先读一遍。有些版本里换取 openid 和查询用户只是空壳。多租户共用的令牌要缓存在 `GLOBAL_REDIS_KEY` 下，否则每个租户会各取一份。

file-oss-management:
  rules:
    - id: key
      en: >-
        Upload through `ISysOssService`, and save the `ossId`. It names the object and records it in `sys_oss`; a
        private bucket's URL expires in two minutes. It checks no file type, so do that first.
      zh: 通过 `ISysOssService` 上传，业务表保存 `ossId`。它会生成对象名并记入 `sys_oss`；私有桶的地址两分钟就过期。它不校验文件类型，要自己先校验。
      example:
        java: |
          @Translation(type = TransConstant.OSS_ID_TO_URL, mapper = "coverId")
          private String coverUrl;
    - id: server
      en: >-
        Open an old file with the client that stored it. `OssFactory.instance()` is today's default; pass the record's
        `service` instead.
      zh: 读取旧文件要用当初存它的客户端。`OssFactory.instance()` 返回的是当前默认配置，应传入记录里的 `service`。

i18n-development:
  rules:
    - id: backend
      en: >-
        Translate with `MessageUtils.message(key, args)`. A missing key comes back as itself. Validation messages use
        `{key}`, and the locale comes from `content-language`, written like `zh_CN`.
      zh: 用 `MessageUtils.message(key, args)` 取译文。键不存在时会原样返回。校验注解里写 `{key}`；语言取自请求头 `content-language`，格式如 `zh_CN`。
    - id: sentences
      example:
        java: |
          MessageUtils.message("orders.deleted", count);

bug-detective:
  rules:
    - id: backend
      en: >-
        Check the usual suspects in RuoYi-Vue-Plus. Missing rows: the final SQL's tenant, data-scope and `del_flag`
        conditions. A 403: permissions load at login. A 401: the `clientid` header. "Cannot find converter": rebuild
        cleanly. Stale values: Redis.
      zh: RuoYi-Vue-Plus 先排查常见原因。查不到数据：看最终 SQL 里的租户、数据权限和 `del_flag` 条件。403：权限在登录时加载，改完要重新登录。401：检查 `clientid` 请求头。找不到转换器：清理后重新编译。数据没更新：查 Redis 缓存。

performance-doctor:
  rules:
    - id: backend
      en: >-
        Watch `@Translation` and unpaged exports. Each translated field is a lookup for every row, and `PageQuery`
        without `pageSize` loads everything. Turn SQL logging off before timing.
      zh: 留意 `@Translation` 和不分页的导出。每个翻译字段每行都要查一次；`PageQuery` 不传 `pageSize` 会查出全部。计时前先关掉 SQL 日志。

security-guard:
  rules:
    - id: backend
      en: >-
        Exempt as few paths from login as you can. `@SaIgnore` and `security.excludes` remove login, and with it the
        tenant filter. Replace the sample `jwt-secret-key`, encryption keys and passwords: they are public.
      zh: Sa-Token 的放行范围要尽量小。`@SaIgnore` 和 `security.excludes` 会跳过登录，租户过滤也随之失效。示例里的 `jwt-secret-key`、加密密钥和密码都是公开的，必须换掉。

code-patterns:
  rules:
    - id: streams
      en: >-
        Use the framework's helpers first. `StringUtils`, `StreamUtils`, `MapstructUtils`, `JsonUtils`, `RedisUtils` and
        `LoginHelper` carry its settings; import the project's, not a library's namesake.
      zh: 优先使用框架自带的工具类。`StringUtils`、`StreamUtils`、`MapstructUtils`、`JsonUtils`、`RedisUtils`、`LoginHelper` 都带着框架的配置；导入时认准项目里的，别选成第三方库的同名类。

test-development:
  rules:
    - id: backend
      en: >-
        Tag each test with the Maven profile, such as `@Tag("dev")`. Surefire here runs only that group; check
        `skipTests` too. `@SpringBootTest` uses the profile's real database and Redis.
      zh: 测试要标上 Maven 环境对应的标签，如 `@Tag("dev")`。这里的 Surefire 只执行该分组，还要留意 `skipTests`。`@SpringBootTest` 连的是该环境真实的数据库和 Redis。

architecture-design:
  rules:
    - id: backend
      en: >-
        Put business code in its own Maven module. Common modules never depend on it, and edits to them make upstream
        upgrades hard. Reach system data through the core's `UserService`, `DeptService` and `DictService`.
      zh: 业务代码放进独立的 Maven 模块。公共模块不能依赖它，改动公共模块也会让跟进上游变得困难。系统数据通过核心模块的 `UserService`、`DeptService`、`DictService` 获取。

project-navigator:
  rules:
    - id: backend
      en: >-
        Follow RuoYi-Vue-Plus by permission string. In %{backend_dir}, one like `system:user:list` finds both controller
        and menu; then go to the service, mapper and its XML. Menus, dictionaries and settings are rows in `sys_menu`,
        `sys_dict_data` and `sys_config`.
      zh: RuoYi-Vue-Plus 顺着权限标识找。在 %{backend_dir} 里搜 `system:user:list` 这样的标识，能同时找到控制器和菜单，再往下看 Service、Mapper 和 XML。菜单、字典和参数都是数据，分别在 `sys_menu`、`sys_dict_data`、`sys_config` 里。

tech-decision:
  rules:
    - id: backend
      en: >-
        Look through the common modules first. RuoYi-Vue-Plus already has Redis locks, jobs, Excel, storage, SMS, mail
        and push. It authenticates with Sa-Token, so add no second security framework.
      zh: 先翻一遍公共模块。RuoYi-Vue-Plus 已经带有分布式锁、任务调度、Excel、对象存储、短信、邮件和消息推送。认证用的是 Sa-Token，不要再引入第二套安全框架。

crud-development:
  reference:
    - en: >-
        A business module holds `controller`, `service`, `mapper` and `domain` (with `bo` and `vo`); list a new Maven
        module in its parent's and the admin app's POM.
      zh: 业务模块包含 `controller`、`service`、`mapper` 和 `domain`（下设 `bo`、`vo`）；新建的 Maven 模块要登记到父模块和启动模块的 POM 里。
  traps:
    - id: input
      en: >-
        `MapstructUtils.convert` fails at run time unless the Bo or Vo has `@AutoMapper(target = ...)`.
      zh: Bo 或 Vo 没有 `@AutoMapper(target = ...)` 时，`MapstructUtils.convert` 会在运行时失败。
    - id: scope
      en: >-
        The tenant interceptor adds `tenant_id` to every query, so a table without it must be in `tenant.excludes`. It
        does not check a row's owner.
      zh: 租户拦截器会给每个查询加上 `tenant_id`，没有这一列的表必须列入 `tenant.excludes`。它不检查记录属于谁。
    - id: paging
      en: >-
        `PageQuery` has no limit when `pageSize` is absent.
      zh: 不传 `pageSize` 时，`PageQuery` 不限制条数。
    - id: audit-fields
      en: >-
        An update through a wrapper alone, with no entity, does not fill the audit fields.
      zh: 只用条件构造器、不传实体的更新不会填充审计字段。
    - id: menu
      en: A `@SaCheckPermission` string with no `sys_menu` row can be used only by the super admin.
      zh: '`@SaCheckPermission` 的权限串在 `sys_menu` 里没有对应记录时，只有超级管理员能用。'
api-development:
  traps:
    - id: groups
      en: >-
        `@Validated(AddGroup.class)` runs only the constraints that list that group.
      zh: '`@Validated(AddGroup.class)` 只执行声明了该分组的约束。'
    - id: output
      en: >-
        `R.ok(String)` sets the message, not the data.
      zh: '`R.ok(String)` 设置的是提示信息，不是数据。'
    - id: status
      en: >-
        Signing in is checked globally, permissions are not: without `@SaCheckPermission`, any user may call a route.
      zh: 登录是全局校验的，权限不是：没有 `@SaCheckPermission` 的接口任何登录用户都能调用。
database-ops:
  traps:
    - id: migrations
      en: >-
        `BaseEntity` maps `create_dept`, `create_by`, `create_time`, `update_by` and `update_time`, so its table needs
        all five.
      zh: '`BaseEntity` 映射了 `create_dept`、`create_by`、`create_time`、`update_by` 和 `update_time`，对应的表必须有这五列。'
backend-annotations:
  reference:
    - en: >-
        Each annotation has a common module of its own; search for its uses, and add that module to your POM.
      zh: 每个注解都有对应的公共模块；先搜索现有用法，再把该模块加进自己的 POM。
  traps:
    - id: rate
      en: Give `@RateLimiter` a key or a type. By default all callers share one counter. `time` is in seconds.
      zh: '`@RateLimiter` 要指定 key 或类型。默认是所有调用方共用一个计数器。`time` 的单位是秒。'
    - id: idempotency
      en: >-
        Use `@RepeatSubmit` only against double clicks. It blocks identical arguments for five seconds by default;
        orders and payments still need a unique key in the database.
      zh: '`@RepeatSubmit` 只能防连点。它默认只拦截 5 秒内参数相同的请求；订单和支付仍要靠数据库唯一键保证幂等。'
    - id: scope
      en: >-
        Put `@DataPermission` on the mapper. On a service it does nothing. Cover detail, update and delete too, use the
        SQL's aliases, and test as an ordinary user: admins bypass it.
      zh: '`@DataPermission` 要加在 Mapper 上。加在 Service 上不起作用。详情、修改、删除也要覆盖，列名带上 SQL 里的别名，并用普通用户测试，因为管理员不受限制。'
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
  advice:
    - id: cache
      en: >-
        Declare caches in `CacheNames`, with an expiry. The form is `name#30m`. Keys get the tenant's prefix unless they
        contain `GLOBAL_REDIS_KEY`; add `@CacheEvict` to every write.
      zh: 缓存名在 `CacheNames` 里声明，并带上过期时间。格式是 `name#30m`。不含 `GLOBAL_REDIS_KEY` 的键会自动加租户前缀；每个写操作都要配 `@CacheEvict`。
error-handler:
  traps:
    - id: reveal
      en: >-
        `ServiceException` takes no cause, and is logged without a stack. Returning `R.fail` from a service rolls
        nothing back.
      zh: '`ServiceException` 不能携带原始异常，记录日志时也没有堆栈。在服务层返回 `R.fail` 不会触发回滚。'
  advice:
    - id: central
      en: >-
        Throw `ServiceException` for business failures. `GlobalExceptionHandler` turns it into `R.fail`; returning
        `R.fail` from a service rolls nothing back. Code 401 makes the front end sign the user out.
      zh: 业务失败抛 `ServiceException`。`GlobalExceptionHandler` 会把它转成 `R.fail`；在 Service 里返回 `R.fail` 不会触发回滚。错误码 401 会让前端要求重新登录。
ui-pc:
  traps:
    - id: menu
      only: {web: [vue]}
      en: >-
        A page is cached only if its component's name equals its `sys_menu` route's. `useDict` gives its values as
        strings.
      zh: 组件名与 `sys_menu` 中的路由名一致时页面才会被缓存。`useDict` 给出的值是字符串。
payment-integration:
  traps:
    - id: callback
      en: >-
        Open only the callback with `@SaIgnore`, and answer in the provider's format. The global handler turns an
        exception into HTTP 200, which stops WeChat Pay v3 and Stripe retrying: catch it and answer 500. No tenant is
        set: find the order, then use `TenantHelper.dynamic`.
      zh: 只给回调接口加 `@SaIgnore`，并按渠道要求的格式应答。全局异常处理会把异常变成 HTTP 200，微信支付 v3 和 Stripe 就不再重试，所以要自己捕获并返回 500。回调里没有租户，先查出订单，再用 `TenantHelper.dynamic`。
wechat-integration:
  traps:
    - id: client
      en: >-
        Read `XcxAuthStrategy` before using it. Some releases leave the code exchange and user lookup as stubs. Cache a
        token that tenants share under `GLOBAL_REDIS_KEY`, or each tenant fetches its own.
      zh: 使用 `XcxAuthStrategy` 之前先读一遍。有些版本里换取 openid 和查询用户只是空壳。多租户共用的令牌要缓存在 `GLOBAL_REDIS_KEY` 下，否则每个租户会各取一份。
file-oss-management:
  traps:
    - id: key
      en: >-
        Upload through `ISysOssService`, and save the `ossId`. It names the object and records it in `sys_oss`; a
        private bucket's URL expires in two minutes. It checks no file type, so do that first.
      zh: 通过 `ISysOssService` 上传，业务表保存 `ossId`。它会生成对象名并记入 `sys_oss`；私有桶的地址两分钟就过期。它不校验文件类型，要自己先校验。
    - id: server
      en: >-
        Open an old file with the client that stored it. `OssFactory.instance()` is today's default; pass the record's
        `service` instead.
      zh: 读取旧文件要用当初存它的客户端。`OssFactory.instance()` 返回的是当前默认配置，应传入记录里的 `service`。
i18n-development:
  traps:
    - id: backend
      en: >-
        Translate with `MessageUtils.message(key, args)`. A missing key comes back as itself. Validation messages use
        `{key}`, and the locale comes from `content-language`, written like `zh_CN`.
      zh: 用 `MessageUtils.message(key, args)` 取译文。键不存在时会原样返回。校验注解里写 `{key}`；语言取自请求头 `content-language`，格式如 `zh_CN`。
  advice:
    - id: sentences
      example:
        java: |
          MessageUtils.message("orders.deleted", count);
bug-detective:
  traps:
    - id: backend
      en: >-
        Check the usual suspects in RuoYi-Vue-Plus. Missing rows: the final SQL's tenant, data-scope and `del_flag`
        conditions. A 403: permissions load at login. A 401: the `clientid` header. "Cannot find converter": rebuild
        cleanly. Stale values: Redis.
      zh: RuoYi-Vue-Plus 先排查常见原因。查不到数据：看最终 SQL 里的租户、数据权限和 `del_flag` 条件。403：权限在登录时加载，改完要重新登录。401：检查 `clientid` 请求头。找不到转换器：清理后重新编译。数据没更新：查 Redis 缓存。
performance-doctor:
  traps:
    - id: backend
      en: >-
        Watch `@Translation` and unpaged exports. Each translated field is a lookup for every row, and `PageQuery`
        without `pageSize` loads everything. Turn SQL logging off before timing.
      zh: 留意 `@Translation` 和不分页的导出。每个翻译字段每行都要查一次；`PageQuery` 不传 `pageSize` 会查出全部。计时前先关掉 SQL 日志。
security-guard:
  traps:
    - id: backend
      en: >-
        `@SaIgnore` and `security.excludes` remove the login check, and with it the tenant filter.
      zh: '`@SaIgnore` 和 `security.excludes` 去掉登录校验的同时，也去掉了租户过滤。'
code-patterns:
  advice:
    - id: streams
      en: >-
        Use the framework's helpers first. `StringUtils`, `StreamUtils`, `MapstructUtils`, `JsonUtils`, `RedisUtils` and
        `LoginHelper` carry its settings; import the project's, not a library's namesake.
      zh: 优先使用框架自带的工具类。`StringUtils`、`StreamUtils`、`MapstructUtils`、`JsonUtils`、`RedisUtils`、`LoginHelper` 都带着框架的配置；导入时认准项目里的，别选成第三方库的同名类。
test-development:
  traps:
    - id: backend
      en: >-
        Tag each test with the Maven profile, such as `@Tag("dev")`. Surefire here runs only that group; check
        `skipTests` too. `@SpringBootTest` uses the profile's real database and Redis.
      zh: 测试要标上 Maven 环境对应的标签，如 `@Tag("dev")`。这里的 Surefire 只执行该分组，还要留意 `skipTests`。`@SpringBootTest` 连的是该环境真实的数据库和 Redis。
architecture-design:
  advice:
    - id: backend
      en: >-
        Put business code in its own Maven module. Common modules never depend on it, and edits to them make upstream
        upgrades hard. Reach system data through the core's `UserService`, `DeptService` and `DictService`.
      zh: 业务代码放进独立的 Maven 模块。公共模块不能依赖它，改动公共模块也会让跟进上游变得困难。系统数据通过核心模块的 `UserService`、`DeptService`、`DictService` 获取。
project-navigator:
  steps:
    - id: backend
      en: >-
        Follow RuoYi-Vue-Plus by permission string. In %{backend_dir}, one like `system:user:list` finds both controller
        and menu; then go to the service, mapper and its XML. Menus, dictionaries and settings are rows in `sys_menu`,
        `sys_dict_data` and `sys_config`.
      zh: RuoYi-Vue-Plus 顺着权限标识找。在 %{backend_dir} 里搜 `system:user:list` 这样的标识，能同时找到控制器和菜单，再往下看 Service、Mapper 和 XML。菜单、字典和参数都是数据，分别在 `sys_menu`、`sys_dict_data`、`sys_config` 里。
tech-decision:
  steps:
    - id: backend
      en: >-
        Look through the common modules first. RuoYi-Vue-Plus already has Redis locks, jobs, Excel, storage, SMS, mail
        and push. It authenticates with Sa-Token, so add no second security framework.
      zh: 先翻一遍公共模块。RuoYi-Vue-Plus 已经带有分布式锁、任务调度、Excel、对象存储、短信、邮件和消息推送。认证用的是 Sa-Token，不要再引入第二套安全框架。

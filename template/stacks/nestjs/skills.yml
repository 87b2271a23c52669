crud-development:
  reference:
    - en: >-
        Give the resource its own module and import it in the root module; if `package.json` has a generator script, use
        that.
      zh: 每种资源单独建一个模块，并在根模块里导入；`package.json` 里如果有生成脚本，就用脚本生成。
  advice:
    - id: input
      en: >-
        Take input as DTO classes. Interfaces and `Partial<T>` vanish at run time and are never validated; derive the
        update DTO with `PartialType`. Owner and tenant come from the signed-in user.
      zh: 入参用 DTO 类接收。接口和 `Partial<T>` 在运行时不存在，完全不会被校验；更新用的 DTO 通过 `PartialType` 派生。归属人和租户取自登录用户。
      example:
        typescript: |
          class UpdateCouponDto extends PartialType(CreateCouponDto) {}
api-development:
  traps:
    - id: validate
      en: >-
        `ValidationPipe` checks a nested object only with both `@ValidateNested` and `@Type`, and with `whitelist`
        strips a field that has no decorator. Implicit conversion turns the query `"false"` into `true`.
      zh: '`ValidationPipe` 只有同时加了 `@ValidateNested` 和 `@Type` 才校验嵌套对象；开启 `whitelist` 后没有装饰器的字段会被去掉。隐式转换会把查询参数 `"false"` 变成 `true`。'
    - id: output
      en: >-
        `@Exclude()` works only on class instances: a spread copy, or an injected `@Res()`, sends the hidden fields.
      zh: '`@Exclude()` 只对类实例生效：用展开语法复制，或注入 `@Res()`，都会把隐藏字段发出去。'
    - id: docs
      only: {libraries: ['@nestjs/swagger']}
      en: >-
        `PartialType` from `mapped-types` drops the fields from the API docs; the one from `@nestjs/swagger` keeps them.
      zh: '`mapped-types` 的 `PartialType` 会让字段从接口文档里消失，`@nestjs/swagger` 的不会。'
backend-annotations:
  traps:
    - id: metadata
      en: >-
        A metadata decorator such as `@Roles()` enforces nothing without its guard. Guards run before pipes, so they see
        unvalidated input.
      zh: '`@Roles()` 这类元数据装饰器没有对应的守卫就不起作用。守卫先于管道执行，看到的是未校验的输入。'
    - id: cache
      en: >-
        `CacheInterceptor` keys by URL alone, so users get each other's response unless `trackBy` says more.
      zh: '`CacheInterceptor` 只按 URL 缓存，不重写 `trackBy` 时用户会拿到别人的响应。'
    - id: rate
      only: {libraries: ['@nestjs/throttler']}
      versions: {'@nestjs/throttler': '>=5'}
      en: >-
        `@Throttle` limits nothing without `ThrottlerGuard`. Its `ttl` is in milliseconds, and by default each process
        counts alone.
      zh: 没有 `ThrottlerGuard`，`@Throttle` 不起作用。它的 `ttl` 以毫秒计，默认各进程单独计数。
  advice:
    - id: wiring
      en: >-
        Choose among guard, interceptor and pipe by when each runs. The order is middleware, guards, interceptors,
        pipes, handler, so guards see unvalidated input. Register global ones as `APP_GUARD` or `APP_INTERCEPTOR`
        providers, to get injection.
      zh: 按执行时机选扩展点。顺序是中间件、守卫、拦截器、管道、处理函数，所以守卫拿到的是未校验的输入。全局组件用 `APP_GUARD`、`APP_INTERCEPTOR` 注册，才能依赖注入。
error-handler:
  advice:
    - id: central
      en: >-
        Throw `HttpException` subclasses with a stable code. Anything else becomes a 500, so map database conflicts in
        one exception filter. Declare a catch-all filter before the specific ones.
      zh: 抛带固定错误码的 `HttpException` 子类。其他异常都会变成 500，所以数据库冲突要在一个异常过滤器里转换。兜底过滤器要声明在具体的过滤器之前。
      example:
        typescript: |
          throw new ConflictException({ code: "COUPON_USED" }, { cause: error });
    - id: background
      en: >-
        Await or catch every promise. Filters see only what the handler awaits, and an unhandled rejection ends the
        process. Inside `try`, write `return await`, or the `catch` never runs.
      zh: 每个 Promise 都要 await 或 catch。过滤器只能接到处理函数等待的异常，未处理的 rejection 会让进程退出。`try` 里要写 `return await`，否则 `catch` 不会执行。
      example:
        typescript: |
          mailer.send(order); // ✗
          mailer.send(order).catch((error) => logger.error(error)); // ✓
payment-integration:
  traps:
    - id: callback
      versions: {'@nestjs/core': '>=9'}
      en: >-
        Create the app with `rawBody: true`. Verify `req.rawBody`, exempt only this route from the auth guard, and set
        `@HttpCode(200)`, since a `POST` answers 201 by default.
      zh: '创建应用时开启 `rawBody: true`。用 `req.rawBody` 验签，只对这个路由跳过登录守卫，并加上 `@HttpCode(200)`，因为 `POST` 默认返回 201。'
file-oss-management:
  traps:
    - id: server
      en: >-
        `FileInterceptor` buffers any size in memory unless it has `limits`; `ParseFilePipe` runs only afterwards.
      zh: '`FileInterceptor` 不设 `limits` 时会把任意大小的文件读入内存，`ParseFilePipe` 在这之后才执行。'
ai-integration:
  advice:
    - id: backend
      en: >-
        Abort upstream in the `@Sse()` observable's teardown. It runs on disconnect. Keep response-wrapping interceptors
        off that route.
      zh: 在 `@Sse()` 的 Observable 清理函数里中止上游调用。客户端断开时它会执行。统一包装响应的拦截器不要作用于这个路由。
i18n-development:
  advice:
    - id: backend
      en: >-
        Pass the language with each call. Providers are singletons, so one kept in a field leaks between requests. List
        catalogues under `assets` in `nest-cli.json`, or the build omits them.
      zh: 语言随每次调用传入。Provider 是单例，存在字段里会在请求之间串用。语言包要列入 `nest-cli.json` 的 `assets`，否则不会进入构建产物。
bug-detective:
  traps:
    - id: backend
      en: >-
        Check the usual suspects in NestJS. An unresolved dependency: its module must export it and yours import it, or
        the imports form a cycle. A vanished field: `whitelist` strips what has no decorator.
      zh: NestJS 项目先排查常见原因。依赖无法解析：提供方模块要导出、使用方要导入，也可能是循环引用。字段莫名消失：`whitelist` 会剔除没有装饰器的字段。
performance-doctor:
  traps:
    - id: backend
      en: >-
        Profile the event loop with `node --cpu-prof`. One synchronous step delays every request. A request-scoped
        provider rebuilds all that depends on it each time.
      zh: 用 `node --cpu-prof` 剖析事件循环。一处同步耗时会拖慢所有请求。请求作用域的 Provider 会让依赖它的对象每次都重建。
security-guard:
  traps:
    - id: backend
      en: >-
        `JwtService.decode` checks no signature; `verifyAsync` does.
      zh: '`JwtService.decode` 不校验签名，`verifyAsync` 才校验。'
code-patterns:
  advice:
    - id: backend
      en: >-
        Provide a service in one module, and export it. Listing it in a second `providers` makes a second instance.
        Providers are singletons, so keep request data out of fields; `forwardRef` signals a cycle to remove.
      zh: 一个服务只在一个模块里提供，再导出给别人。写进第二个 `providers` 会多出一个实例。Provider 是单例，字段里不要放请求数据；需要 `forwardRef` 说明有循环依赖要解开。
test-development:
  traps:
    - id: backend
      en: >-
        `createNestApplication()` skips the bootstrap file, so its global pipes, validation included, are off in tests.
      zh: '`createNestApplication()` 不执行启动文件，测试里因此没有全局管道，参数校验也不生效。'
architecture-design:
  advice:
    - id: backend
      en: >-
        Treat a NestJS module's `exports` as its interface. Export services, not repositories. `@Cron` runs on every
        instance, and in-process events die with it.
      zh: 把 NestJS 模块的 `exports` 当作它的接口。导出 Service，不导出 Repository。`@Cron` 会在每个实例上执行，进程内事件会随进程一起丢失。
project-navigator:
  steps:
    - id: backend
      en: >-
        Follow NestJS from `NestFactory.create`. In %{backend_dir}, a URL is the global prefix, version, controller and
        method. A module's `providers` says which class stands behind an abstract one.
      zh: NestJS 从 `NestFactory.create` 看起。在 %{backend_dir} 里，URL 由全局前缀、版本、控制器路径和方法路径拼成。抽象类背后是哪个实现，看模块的 `providers`。
tech-decision:
  steps:
    - id: backend
      en: >-
        Check peer ranges against this NestJS major. A plain library behind your own provider often outlasts a thin
        community wrapper.
      zh: 对照当前的 NestJS 大版本检查 peer 依赖范围。用自己的 Provider 包一层原生库，往往比社区的薄封装更耐用。

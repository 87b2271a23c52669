crud-development:
  rules:
    - id: input
      en: >-
        Take input as DTO classes. Interfaces and `Partial<T>` vanish at run time and are never validated; derive the
        update DTO with `PartialType`. Owner and tenant come from the signed-in user.
      zh: 入参用 DTO 类接收。接口和 `Partial<T>` 在运行时不存在，完全不会被校验；更新用的 DTO 通过 `PartialType` 派生。归属人和租户取自登录用户。
      example:
        typescript: |
          class UpdateCouponDto extends PartialType(CreateCouponDto) {}
  reference:
    - en: >-
        Give the resource its own module and import it in the root module; if `package.json` has a generator script, use
        that.
      zh: 每种资源单独建一个模块，并在根模块里导入；`package.json` 里如果有生成脚本，就用脚本生成。

api-development:
  rules:
    - id: validate
      en: >-
        Give every DTO field a validation decorator. `ValidationPipe` needs `whitelist: true` to strip unknown fields.
        Nested objects need both `@ValidateNested` and `@Type`; implicit conversion turns the query `"false"` into
        `true`.
      zh: >-
        DTO 的每个字段都要加校验装饰器。`ValidationPipe` 开启 `whitelist: true` 才会剔除多余字段。嵌套对象要同时加 `@ValidateNested` 和 `@Type`；隐式转换会把查询参数 `"false"` 变成 `true`。
      example:
        typescript: |
          class CreateOrderDto {
            @IsArray() @ArrayMaxSize(100) @ValidateNested({ each: true }) @Type(() => LineDto)
            lines: LineDto[];
          }
    - id: output
      en: >-
        Return a chosen set of fields. `@Exclude()` works only on class instances, under `ClassSerializerInterceptor`: a
        spread copy leaks the password hash. Injecting `@Res()` bypasses it too.
      zh: 只返回明确选定的字段。`@Exclude()` 只对类实例生效，而且依赖 `ClassSerializerInterceptor`：展开复制出的对象会泄露密码哈希。注入 `@Res()` 自行响应同样会绕过它。
      example:
        typescript: |
          return { ...user, orders }; // ✗
          return new UserView(user, orders); // ✓
    - id: docs
      only: {libraries: ["@nestjs/swagger"]}
      en: >-
        Import `PartialType` from `@nestjs/swagger`. The one in `mapped-types` drops the fields from the API docs, and
        so from generated clients.
      zh: >-
        `PartialType` 要从 `@nestjs/swagger` 导入。`mapped-types` 里的那个会让字段从接口文档里消失，生成的客户端也跟着缺字段。

backend-annotations:
  rules:
    - id: wiring
      en: >-
        Choose among guard, interceptor and pipe by when each runs. The order is middleware, guards, interceptors,
        pipes, handler, so guards see unvalidated input. Register global ones as `APP_GUARD` or `APP_INTERCEPTOR`
        providers, to get injection.
      zh: 按执行时机选扩展点。顺序是中间件、守卫、拦截器、管道、处理函数，所以守卫拿到的是未校验的输入。全局组件用 `APP_GUARD`、`APP_INTERCEPTOR` 注册，才能依赖注入。
    - id: metadata
      en: >-
        Pair each metadata decorator with its guard. `@Roles()` alone enforces nothing, and a guard that reads only the
        handler misses the controller's setting.
      zh: 元数据装饰器必须配上读取它的守卫。单独的 `@Roles()` 不做任何限制；守卫只读方法上的元数据，就会漏掉控制器上的设置。
      example:
        typescript: |
          const roles = this.reflector.getAllAndOverride<string[]>("roles", [ctx.getHandler(), ctx.getClass()]);
    - id: cache
      en: >-
        Keep `CacheInterceptor` off personal routes. It keys by URL, so users get each other's response unless `trackBy`
        adds user and tenant. Set an expiry, and evict after the commit.
      zh: 内容因用户而异的接口不要直接用 `CacheInterceptor`。它只按 URL 缓存，不在 `trackBy` 里加上用户和租户，就会串数据。要设过期时间，并在提交之后再清缓存。
    - id: rate
      only: {libraries: ["@nestjs/throttler"]}
      en: >-
        Bind `ThrottlerGuard`, and give it shared storage. `@Throttle` alone limits nothing, `ttl` is in milliseconds,
        and the default counters live in each process. Behind a proxy, set `trust proxy`.
      zh: 绑定 `ThrottlerGuard`，并给它配共享存储。只写 `@Throttle` 不会限流，`ttl` 的单位是毫秒，默认的计数器在各个进程内。部署在代理之后要设置 `trust proxy`。

error-handler:
  rules:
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
  rules:
    - id: callback
      en: >-
        Create the app with `rawBody: true`. Verify `req.rawBody`, exempt only this route from the auth guard, and set
        `@HttpCode(200)`, since a `POST` answers 201 by default.
      zh: >-
        创建应用时开启 `rawBody: true`。用 `req.rawBody` 验签，只对这个路由跳过登录守卫，并加上 `@HttpCode(200)`，因为 `POST` 默认返回 201。

file-oss-management:
  rules:
    - id: server
      en: >-
        Set `limits` on `FileInterceptor`. By default it buffers any size in memory, and `ParseFilePipe` runs only
        afterwards.
      zh: 给 `FileInterceptor` 设置 `limits`。默认不论多大都读进内存，而 `ParseFilePipe` 在那之后才执行。
      example:
        typescript: |
          const upload = FileInterceptor("file", { limits: { fileSize: 5 * 1024 * 1024, files: 1 } });

ai-integration:
  rules:
    - id: backend
      en: >-
        Abort upstream in the `@Sse()` observable's teardown. It runs on disconnect. Keep response-wrapping interceptors
        off that route.
      zh: 在 `@Sse()` 的 Observable 清理函数里中止上游调用。客户端断开时它会执行。统一包装响应的拦截器不要作用于这个路由。

i18n-development:
  rules:
    - id: backend
      en: >-
        Pass the language with each call. Providers are singletons, so one kept in a field leaks between requests. List
        catalogues under `assets` in `nest-cli.json`, or the build omits them.
      zh: 语言随每次调用传入。Provider 是单例，存在字段里会在请求之间串用。语言包要列入 `nest-cli.json` 的 `assets`，否则不会进入构建产物。

bug-detective:
  rules:
    - id: backend
      en: >-
        Check the usual suspects in NestJS. An unresolved dependency: its module must export it and yours import it, or
        the imports form a cycle. A vanished field: `whitelist` strips what has no decorator.
      zh: NestJS 项目先排查常见原因。依赖无法解析：提供方模块要导出、使用方要导入，也可能是循环引用。字段莫名消失：`whitelist` 会剔除没有装饰器的字段。

performance-doctor:
  rules:
    - id: backend
      en: >-
        Profile the event loop with `node --cpu-prof`. One synchronous step delays every request. A request-scoped
        provider rebuilds all that depends on it each time.
      zh: 用 `node --cpu-prof` 剖析事件循环。一处同步耗时会拖慢所有请求。请求作用域的 Provider 会让依赖它的对象每次都重建。

security-guard:
  rules:
    - id: backend
      en: >-
        Check that a guard covers each new route. Without a global one, routes are open. `JwtService.decode` checks no
        signature; use `verifyAsync`.
      zh: 确认每个新路由都有守卫。没有全局守卫时，路由默认是开放的。`JwtService.decode` 不校验签名，要用 `verifyAsync`。

code-patterns:
  rules:
    - id: backend
      en: >-
        Provide a service in one module, and export it. Listing it in a second `providers` makes a second instance.
        Providers are singletons, so keep request data out of fields; `forwardRef` signals a cycle to remove.
      zh: 一个服务只在一个模块里提供，再导出给别人。写进第二个 `providers` 会多出一个实例。Provider 是单例，字段里不要放请求数据；需要 `forwardRef` 说明有循环依赖要解开。

test-development:
  rules:
    - id: backend
      en: >-
        Give the test app the real global pipes. `createNestApplication()` skips the bootstrap file, so validation is
        off. Swap services with `overrideProvider`, and close the app.
      zh: 测试应用要装上真实的全局管道。`createNestApplication()` 不执行启动文件，所以校验是关着的。用 `overrideProvider` 替换服务，结束时关闭应用。

architecture-design:
  rules:
    - id: backend
      en: >-
        Treat a NestJS module's `exports` as its interface. Export services, not repositories. `@Cron` runs on every
        instance, and in-process events die with it.
      zh: 把 NestJS 模块的 `exports` 当作它的接口。导出 Service，不导出 Repository。`@Cron` 会在每个实例上执行，进程内事件会随进程一起丢失。

project-navigator:
  rules:
    - id: backend
      en: >-
        Follow NestJS from `NestFactory.create`. In %{backend_dir}, a URL is the global prefix, version, controller and
        method. A module's `providers` says which class stands behind an abstract one.
      zh: NestJS 从 `NestFactory.create` 看起。在 %{backend_dir} 里，URL 由全局前缀、版本、控制器路径和方法路径拼成。抽象类背后是哪个实现，看模块的 `providers`。

tech-decision:
  rules:
    - id: backend
      en: >-
        Check peer ranges against this NestJS major. A plain library behind your own provider often outlasts a thin
        community wrapper.
      zh: 对照当前的 NestJS 大版本检查 peer 依赖范围。用自己的 Provider 包一层原生库，往往比社区的薄封装更耐用。

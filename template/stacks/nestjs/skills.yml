crud-development:
  rules:
    - id: input
      en: >-
        Take input as DTO classes. Interfaces and `Partial<T>` vanish at run time and are never validated; derive the
        update DTO with `PartialType`. Owner and tenant come from the signed-in user.
      zh: 入参用 DTO 类接收。接口和 `Partial<T>` 在运行时不存在，完全不会被校验；更新用的 DTO 通过 `PartialType` 派生。归属人和租户取自登录用户。
  reference:
    - en: >-
        Give the resource its own module and import it in the root module; if `package.json` has a generator script, use
        that.
      zh: 每种资源单独建一个模块，并在根模块里导入；`package.json` 里如果有生成脚本，就用脚本生成。

api-development:
  rules:
    - id: validate
      en: >-
        Decorate every DTO field. `ValidationPipe` needs `whitelist: true` to strip unknown fields. Nested objects need
        both `@ValidateNested` and `@Type`; implicit conversion turns the query `"false"` into `true`.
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

backend-annotations:
  rules:
    - id: wiring
      en: >-
        Pick the hook by when it runs. The order is middleware, guards, interceptors, pipes, handler, so guards see
        unvalidated input. Register global ones as `APP_GUARD` or `APP_INTERCEPTOR` providers, to get injection.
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
      zh: 个人化的接口不要直接用 `CacheInterceptor`。它只按 URL 缓存，不在 `trackBy` 里加上用户和租户，就会串数据。要设过期时间，并在提交之后再清缓存。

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

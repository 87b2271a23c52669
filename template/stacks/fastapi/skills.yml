crud-development:
  traps:
    - id: update
      en: Dumping a Pydantic model without `exclude_unset=True` includes each omitted field's default.
      zh: 导出 Pydantic 模型时不加 `exclude_unset=True`，没传的字段会带上默认值。
    - id: commit
      only: {persistence: [sqlalchemy, sqlmodel]}
      versions: {fastapi: '>=0.118'}
      en: >-
        Code after a dependency's `yield` runs once the response has gone, so a commit that fails there still looks like
        success.
      zh: 依赖中 `yield` 之后的代码在响应发出后才执行，在那里提交失败，调用方看到的仍是成功。
  advice:
    - id: input
      en: >-
        Give create, update and output their own models. Owner, tenant and status come from the server; a table model as
        the body lets anyone set them.
      zh: 新增、修改、返回各用一个模型。归属人、租户和状态由服务端填写；拿表模型当请求体，任何人都能改这些字段。
api-development:
  reference:
    - en: Add the route to its resource's `APIRouter`; a new router does nothing until `include_router` names it.
      zh: 路由加到对应资源的 `APIRouter` 上；新建的 router 要经 `include_router` 注册才生效。
  traps:
    - id: async
      en: >-
        One blocking call in an `async def` stalls every request on that worker. The first matching route wins, so
        `/{id}` catches a later `/me`.
      zh: '`async def` 里的一次阻塞调用会卡住该进程的所有请求。路由按先后匹配，`/{id}` 会截住后声明的 `/me`。'
  advice:
    - id: validate
      en: >-
        Put the bounds in the signature. `Query`, `Path` and `Field` limits give a 422 and the docs at once. Declare
        `/users/me` before `/users/{id}`, since the first match wins.
      zh: 把取值范围写进函数签名。`Query`、`Path`、`Field` 的限制既产生 422，也写入文档。`/users/me` 要声明在 `/users/{id}` 之前，因为先匹配的生效。
      example:
        python: |
          @router.get("/orders", response_model=list[OrderPublic])
          def list_orders(user: CurrentUser, limit: Annotated[int, Query(ge=1, le=100)] = 20):
              return orders.of(user.id, limit)
    - id: output
      en: >-
        Filter output through a response model. Without `response_model` or a return type, every attribute goes out,
        password hashes included.
      zh: 用响应模型过滤输出。没有 `response_model` 或返回类型时，对象的所有属性都会返回，包括密码哈希。
backend-annotations:
  traps:
    - id: background
      en: >-
        A restart drops `BackgroundTasks`, and the request's session may be closed by the time that they run.
      zh: 重启会丢掉 `BackgroundTasks`；它们执行时，请求的数据库会话可能已经关闭。
    - id: rate
      only: {libraries: [slowapi]}
      en: >-
        `@limiter.limit` works only below the route decorator, with a `request: Request` parameter. Without
        `storage_uri`, each worker counts alone.
      zh: '`@limiter.limit` 必须写在路由装饰器下面，且处理函数要有 `request: Request` 参数。不设 `storage_uri` 时各进程单独计数。'
  advice:
    - id: wiring
      en: >-
        Write per-route concerns as dependencies. Put them on the router, so that new routes inherit them. A decorator
        above `@router.get` never runs, and one below it needs `functools.wraps`. Middleware added last runs first.
      zh: 路由级的横切逻辑写成依赖。挂在 router 上，新路由就会自动继承。写在 `@router.get` 上方的装饰器不会执行，写在下方的要加 `functools.wraps`。最后添加的中间件最先执行。
      example:
        python: |
          router = APIRouter(prefix="/admin", dependencies=[Depends(require_admin), Depends(audit)])
error-handler:
  traps:
    - id: rollback
      only: {persistence: [sqlalchemy, sqlmodel]}
      en: >-
        After a failed flush, a SQLAlchemy session refuses all work until it is rolled back.
      zh: flush 失败后，SQLAlchemy 会话在回滚之前会拒绝一切操作。
  advice:
    - id: central
      en: >-
        Raise errors, and map them in one handler. A returned `HTTPException` is not an error response. Code that jobs
        share raises domain errors. Validation's 422 has a list in `detail`, so clients must read both shapes.
      zh: 错误要 raise，并在一个处理器里转换。return 一个 `HTTPException` 不会产生错误响应。与后台任务共用的代码应抛业务异常。参数校验的 422 里 `detail` 是列表，客户端要兼容两种结构。
      example:
        python: |
          @app.exception_handler(OutOfStock)
          def out_of_stock(request: Request, error: OutOfStock):
              return JSONResponse({"code": "out_of_stock", "detail": error.sku}, status_code=409)
    - id: catch
      en: >-
        Catch the narrowest exception, and keep it as the cause. `except Exception` also swallows your own
        `HTTPException`, and a dependency that catches around `yield` must raise again.
      zh: 捕获范围尽量小，并保留原始异常。`except Exception` 连自己抛的 `HTTPException` 也会吞掉；依赖在 `yield` 处捕获异常后必须重新抛出。
      example:
        python: |
          try:
              rate = rates.fetch(currency, timeout=3)
          except TimeoutError as error:
              raise RatesUnavailable(currency) from error
payment-integration:
  traps:
    - id: callback
      en: >-
        Read the callback with `await request.body()`. A body model has already lost the signed bytes. Record the
        payment before answering, not in `BackgroundTasks`, which a restart drops.
      zh: 回调用 `await request.body()` 读取。解析成模型后，参与签名的原始字节就没了。应答之前先把支付结果落库，不要交给 `BackgroundTasks`，重启会丢。
    - id: amount
      example:
        python: |
          int(19.99 * 100)  # ✗ 1998
          int(Decimal("19.99") * 100)  # ✓
file-oss-management:
  traps:
    - id: server
      en: >-
        All of an `UploadFile` has arrived before the handler runs, so only the proxy can limit its size in time.
      zh: 处理函数执行之前，`UploadFile` 已经全部上传完毕，只有代理层才来得及限制大小。
ai-integration:
  advice:
    - id: backend
      en: >-
        Use the SDK's async client with `StreamingResponse`. Close the upstream stream in `finally`, and hold no
        database session while waiting.
      zh: '`StreamingResponse` 要配合 SDK 的异步客户端。在 `finally` 里关闭上游的流，等待期间不要占着数据库会话。'
i18n-development:
  advice:
    - id: backend
      en: >-
        Resolve the language for each request. Use a dependency or `ContextVar`; `gettext.install` and `setlocale`
        change it for every request in flight.
      zh: 每个请求单独确定语言。用依赖或 `ContextVar`；`gettext.install` 和 `setlocale` 会影响所有正在处理的请求。
bug-detective:
  traps:
    - id: backend
      en: >-
        Check the usual suspects in FastAPI. A 422 names its field in `detail[].loc`. A browser's CORS error often hides
        a 500. If every request hangs, look for a blocking call in `async def`, or a drained connection pool.
      zh: FastAPI 项目先排查常见原因。422 的 `detail[].loc` 会指出是哪个字段。浏览器报跨域，背后常常是 500。所有请求都卡住，就查 `async def` 里的阻塞调用或连接池耗尽。
performance-doctor:
  traps:
    - id: backend
      en: >-
        Find what blocks the event loop, with `py-spy`. Plain `def` routes share 40 threads by default; CPU-heavy work
        needs another process.
      zh: 用 `py-spy` 找出阻塞事件循环的代码。普通 `def` 路由默认共用 40 个线程；计算密集的工作要放到别的进程。
security-guard:
  traps:
    - id: backend
      en: >-
        `OAuth2PasswordBearer` only extracts a token; it verifies nothing. Mounted apps and static files skip the app's
        dependencies.
      zh: '`OAuth2PasswordBearer` 只取出令牌，不做任何校验。挂载的子应用和静态文件不经过应用的依赖。'
code-patterns:
  advice:
    - id: backend
      en: >-
        Pass typed models, not dicts. A misspelt key fails only at run time. Take sessions and settings through
        `Depends`, so that tests can replace them, and use zone-aware datetimes.
      zh: 传递有类型的模型，不传字典。键名写错要到运行时才发现。会话和配置通过 `Depends` 获取，测试才能替换；时间一律带时区。
test-development:
  traps:
    - id: backend
      en: >-
        Patching a dependency's name has no effect; `app.dependency_overrides` does. Lifespan runs only inside `with
        TestClient(app)`.
      zh: 直接 patch 依赖的名字不起作用，要用 `app.dependency_overrides`。lifespan 只在 `with TestClient(app)` 里执行。
architecture-design:
  advice:
    - id: backend
      en: >-
        Assume several FastAPI workers. Module state and in-process schedulers exist once in each. Create clients in
        `lifespan`, and put durable work in a queue.
      zh: 按多个 FastAPI 进程来设计。模块级状态和进程内定时器在每个进程里各有一份。客户端在 `lifespan` 里创建，不能丢的任务放进队列。
project-navigator:
  steps:
    - id: backend
      en: >-
        Follow FastAPI from `include_router`. In %{backend_dir}, a URL is each router's prefix plus the route's path, so
        search for one segment. The user and session come from the `Depends` chain.
      zh: FastAPI 从 `include_router` 看起。在 %{backend_dir} 里，URL 由各级 router 的前缀加路由路径拼成，所以只搜其中一段。用户和会话来自 `Depends` 链。
tech-decision:
  steps:
    - id: backend
      en: >-
        Check async support and the Pydantic version. A blocking client needs threads, and a library built for another
        major Pydantic conflicts with yours.
      zh: 确认是否支持异步，以及 Pydantic 的版本。阻塞式客户端只能放进线程；基于另一个 Pydantic 大版本的库会与项目冲突。

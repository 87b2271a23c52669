crud-development:
  rules:
    - id: input
      en: >-
        Give create, update and output their own models. Owner, tenant and status come from the server; a table model as
        the body lets anyone set them.
      zh: 新增、修改、返回各用一个模型。归属人、租户和状态由服务端填写；拿表模型当请求体，任何人都能改这些字段。
    - id: update
      en: >-
        Apply only the fields that were sent. Without `exclude_unset=True`, every omitted field overwrites its column
        with the default. Reject an explicit `null` for a required column.
      zh: 只更新传入的字段。不加 `exclude_unset=True`，没传的字段都会被默认值覆盖。必填列收到显式的 `null` 要拒绝。
      example:
        python: |
          for name, value in body.model_dump(exclude_unset=True).items():
              setattr(coupon, name, value)
    - id: commit
      only: {persistence: [sqlalchemy, sqlmodel]}
      en: >-
        Commit once, before returning. Code after a dependency's `yield` may run when the response has gone, so a commit
        that fails there still looks like success.
      zh: 在返回之前提交，且只提交一次。依赖里 `yield` 之后的代码可能在响应发出后才执行，在那里提交失败，调用方看到的仍是成功。

api-development:
  rules:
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
    - id: async
      en: >-
        Use `async def` only if every slow call is awaited. One blocking driver or SDK call inside it stalls all
        requests on that worker; a plain `def` runs in a thread pool.
      zh: 只有耗时调用全都能 await 时才用 `async def`。里面只要有一个阻塞的驱动或 SDK 调用，该进程的所有请求都会卡住；普通 `def` 会放到线程池执行。
      example:
        python: |
          async def rates():
              httpx.get(url)  # ✗
              await client.get(url)  # ✓
  reference:
    - en: Add the route to its resource's `APIRouter`; a new router does nothing until `include_router` names it.
      zh: 路由加到对应资源的 `APIRouter` 上；新建的 router 要经 `include_router` 注册才生效。

backend-annotations:
  rules:
    - id: wiring
      en: >-
        Write per-route concerns as dependencies. Put them on the router, so that new routes inherit them. A decorator
        above `@router.get` never runs, and one below it needs `functools.wraps`. Middleware added last runs first.
      zh: 路由级的横切逻辑写成依赖。挂在 router 上，新路由就会自动继承。写在 `@router.get` 上方的装饰器不会执行，写在下方的要加 `functools.wraps`。最后添加的中间件最先执行。
      example:
        python: |
          router = APIRouter(prefix="/admin", dependencies=[Depends(require_admin), Depends(audit)])
    - id: background
      en: >-
        Use `BackgroundTasks` only for work that may be lost. A restart drops it. Pass ids and open a new session there,
        since the request's may be closed.
      zh: >-
        `BackgroundTasks` 只适合丢了也无妨的工作。进程一重启任务就没了。传 id 进去并新开会话，请求的会话可能已经关闭。
      example:
        python: |
          tasks.add_task(send_receipt, session, order)  # ✗
          tasks.add_task(send_receipt, order.id)  # ✓
    - id: rate
      only: {libraries: [slowapi]}
      en: >-
        Put `@limiter.limit` below the route decorator. The handler must take `request: Request`. Set `storage_uri`, or
        each worker counts alone and the limit multiplies.
      zh: >-
        `@limiter.limit` 要写在路由装饰器下面。处理函数必须有 `request: Request` 参数。要设置 `storage_uri`，否则每个进程各算各的，限额会成倍放宽。

error-handler:
  rules:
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
    - id: rollback
      only: {persistence: [sqlalchemy, sqlmodel]}
      en: >-
        Roll back after a failed flush. The session refuses all work until then; use `begin_nested()` where the rest of
        the transaction must survive.
      zh: flush 失败后要先回滚。否则这个会话无法继续使用；需要保留事务其余部分时用 `begin_nested()`。

payment-integration:
  rules:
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
  rules:
    - id: server
      en: >-
        Take `UploadFile`, not `bytes`. It spools to disk, but all of it arrives before your code runs, so limit size at
        the proxy too. Call blocking storage SDKs from a plain `def`.
      zh: 参数用 `UploadFile`，不用 `bytes`。它会暂存到磁盘，但在你的代码执行前就已全部接收，所以代理层也要限制大小。阻塞式的存储 SDK 放在普通 `def` 里调用。
    - id: direct
      example:
        python: |
          s3.generate_presigned_post(bucket, key, Conditions=[["content-length-range", 1, 5_000_000]], ExpiresIn=300)

ai-integration:
  rules:
    - id: backend
      en: >-
        Use the SDK's async client with `StreamingResponse`. Close the upstream stream in `finally`, and hold no
        database session while waiting.
      zh: >-
        `StreamingResponse` 要配合 SDK 的异步客户端。在 `finally` 里关闭上游的流，等待期间不要占着数据库会话。

i18n-development:
  rules:
    - id: backend
      en: >-
        Resolve the language for each request. Use a dependency or `ContextVar`; `gettext.install` and `setlocale`
        change it for every request in flight.
      zh: 每个请求单独确定语言。用依赖或 `ContextVar`；`gettext.install` 和 `setlocale` 会影响所有正在处理的请求。

bug-detective:
  rules:
    - id: backend
      en: >-
        Check the usual suspects in FastAPI. A 422 names its field in `detail[].loc`. A browser's CORS error often hides
        a 500. If every request hangs, look for a blocking call in `async def`, or a drained connection pool.
      zh: FastAPI 项目先排查常见原因。422 的 `detail[].loc` 会指出是哪个字段。浏览器报跨域，背后常常是 500。所有请求都卡住，就查 `async def` 里的阻塞调用或连接池耗尽。

performance-doctor:
  rules:
    - id: backend
      en: >-
        Find what blocks the event loop, with `py-spy`. Plain `def` routes share 40 threads by default; CPU-heavy work
        needs another process.
      zh: 用 `py-spy` 找出阻塞事件循环的代码。普通 `def` 路由默认共用 40 个线程；计算密集的工作要放到别的进程。

security-guard:
  rules:
    - id: backend
      en: >-
        Verify the token yourself. `OAuth2PasswordBearer` only extracts it. Mounted apps and static files skip the app's
        dependencies.
      zh: 令牌要自己验证。`OAuth2PasswordBearer` 只负责取出令牌。挂载的子应用和静态文件不经过应用级依赖。
      example:
        python: |
          claims = jwt.decode(token, settings.secret_key, algorithms=["HS256"])

code-patterns:
  rules:
    - id: backend
      en: >-
        Pass typed models, not dicts. A misspelt key fails only at run time. Take sessions and settings through
        `Depends`, so that tests can replace them, and use zone-aware datetimes.
      zh: 传递有类型的模型，不传字典。键名写错要到运行时才发现。会话和配置通过 `Depends` 获取，测试才能替换；时间一律带时区。

test-development:
  rules:
    - id: backend
      en: >-
        Replace dependencies through `app.dependency_overrides`. Patching their names has no effect. Clear it
        afterwards; lifespan runs only inside `with TestClient(app)`.
      zh: 通过 `app.dependency_overrides` 替换依赖。直接 patch 函数名不起作用。用完要清空；只有写成 `with TestClient(app)` 才会执行 lifespan。
      example:
        python: |
          monkeypatch.setitem(app.dependency_overrides, get_current_user, lambda: alice)

architecture-design:
  rules:
    - id: backend
      en: >-
        Assume several FastAPI workers. Module state and in-process schedulers exist once in each. Create clients in
        `lifespan`, and put durable work in a queue.
      zh: 按多个 FastAPI 进程来设计。模块级状态和进程内定时器在每个进程里各有一份。客户端在 `lifespan` 里创建，不能丢的任务放进队列。

project-navigator:
  rules:
    - id: backend
      en: >-
        Follow FastAPI from `include_router`. In %{backend_dir}, a URL is each router's prefix plus the route's path, so
        search for one segment. The user and session come from the `Depends` chain.
      zh: FastAPI 从 `include_router` 看起。在 %{backend_dir} 里，URL 由各级 router 的前缀加路由路径拼成，所以只搜其中一段。用户和会话来自 `Depends` 链。

tech-decision:
  rules:
    - id: backend
      en: >-
        Check async support and the Pydantic version. A blocking client needs threads, and a library built for another
        major Pydantic conflicts with yours.
      zh: 确认是否支持异步，以及 Pydantic 的版本。阻塞式客户端只能放进线程；基于另一个 Pydantic 大版本的库会与项目冲突。

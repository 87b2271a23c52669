crud-development:
  advice:
    - id: input
      en: >-
        Pick fields out of a validated body. Spreading `req.body` into a model lets anyone set its id, owner or role;
        those come from the signed-in user.
      zh: 从校验过的请求体里逐个取字段。把 `req.body` 展开写入模型，任何人都能改主键、归属人和角色；这些值应取自登录用户。
      example:
        javascript: |
          await coupons.create({ ...req.body }); // ✗
          await coupons.create({ name: input.name, ownerId: req.user.id }); // ✓
api-development:
  traps:
    - id: order
      en: >-
        Middleware covers only the routes added after it, `/:id` catches a later `/me`, and `res.json()` does not end
        the handler. A query value may be an array.
      zh: 中间件只对其后注册的路由生效，`/:id` 会截住后注册的 `/me`，`res.json()` 不会结束处理函数。查询参数的值可能是数组。
  advice:
    - id: validate
      en: >-
        Parse params, query and body before use. A query value may be a string or an array, and a JSON field any type;
        give each a type and a bound, with the validator already in use.
      zh: 路径参数、查询参数和请求体都要先解析再用。查询参数可能是字符串或数组，JSON 字段可能是任何类型；用项目现有的校验库限定类型和范围。
backend-annotations:
  traps:
    - id: rate
      en: >-
        Behind a proxy, everyone shares one `req.ip` unless `trust proxy` is set; set to `true`, clients can forge it.
      zh: 在代理之后，不设 `trust proxy` 时所有人的 `req.ip` 都相同；设为 `true` 则客户端可以伪造。
  advice:
    - id: wiring
      en: >-
        Mount middleware before its routes. Authenticate before anything keyed by user. Each path either responds or
        calls `next` exactly once; `next()` does not stop the function, so return it.
      zh: 中间件要挂在路由之前。先认证，再执行按用户区分的逻辑。每条分支要么响应，要么恰好调用一次 `next`；`next()` 不会结束函数，记得 return。
      example:
        javascript: |
          const requireRole = (role) => (req, res, next) =>
            req.user?.roles.includes(role) ? next() : res.sendStatus(403);
          app.use("/admin", authenticate, requireRole("admin"), adminRouter);
error-handler:
  traps:
    - id: background
      versions: {express: <5}
      en: >-
        Express 4 does not pass a rejected async handler to `next` by itself: unless a wrapper does, the request hangs
        or the process exits.
      zh: Express 4 不会自动把异步处理函数的失败交给 `next`：没有包装函数时，请求会挂起或进程退出。
  advice:
    - id: central
      en: >-
        End with one error middleware. Express knows it by its four parameters, and it must come after the routes. Give
        business errors a status and a stable code.
      zh: 最后挂一个错误处理中间件。Express 靠四个参数来识别它，并且它必须排在路由之后。业务错误要带状态码和固定的错误码。
      example:
        javascript: |
          app.use((error, req, res, next) => {
            if (res.headersSent) return next(error);
            if (error.expose) return res.status(error.status).json({ code: error.code });
            logger.error(error);
            res.status(500).json({ code: "INTERNAL" });
          });
payment-integration:
  traps:
    - id: callback
      en: Mount a JSON callback before `express.json()`. That parser consumes the signed bytes.
      zh: JSON 回调路由要挂在 `express.json()` 之前。这个解析器会消耗掉参与签名的原始字节。
      example:
        javascript: |
          app.post("/payments/notify", express.raw({ type: "application/json" }), onPayment);
          app.use(express.json());
file-oss-management:
  traps:
    - id: server
      en: >-
        Multer has no size limit by default, and `pipe` drops the errors that `pipeline` passes on.
      zh: Multer 默认不限制文件大小；`pipe` 会丢掉错误，`pipeline` 则会传递出来。
ai-integration:
  traps:
    - id: backend
      en: >-
        Abort upstream on the response's `close` event. The `compression` middleware holds events back unless you call
        `res.flush()`.
      zh: 在响应的 `close` 事件里中止上游调用。`compression` 中间件会攒着事件不发，除非调用 `res.flush()`。
i18n-development:
  advice:
    - id: backend
      en: >-
        Keep the language on the request. Changing a shared translator's language affects every request in flight. Send
        `Vary: Accept-Language` if that header chose it.
      zh: '语言保存在请求对象上。修改全局翻译器的语言会影响所有正在处理的请求。按请求头选择语言时，要返回 `Vary: Accept-Language`。'
bug-detective:
  traps:
    - id: backend
      en: >-
        Check the usual suspects in Express. A hang: a branch with no response or `next`. "Headers already sent": a
        missing `return`. No `req.body`: the parser's order, or the content type.
      zh: Express 项目先排查常见原因。请求挂起：某个分支既没响应也没调用 `next`。提示响应头已发送：漏了 `return`。`req.body` 为空：解析器的顺序或 Content-Type 不对。
performance-doctor:
  traps:
    - id: backend
      en: >-
        Profile the event loop with `node --cpu-prof`. One synchronous step delays every request. Run independent calls
        together, but bound a `Promise.all` over rows.
      zh: 用 `node --cpu-prof` 剖析事件循环。一处同步耗时会拖慢所有请求。互不依赖的调用可以并发，但按行展开的 `Promise.all` 要限制并发数。
security-guard:
  traps:
    - id: backend
      en: >-
        A JSON object sent in place of a string can become a query operator, or pollute a deep merge.
      zh: 本该是字符串的位置如果传入 JSON 对象，可能变成查询操作符，或在深合并时污染原型。
code-patterns:
  advice:
    - id: backend
      en: >-
        Keep `req` and `res` in the route layer. Functions of plain values can serve jobs and tests. Read the
        environment once, at start-up, where `"false"` is still truthy. `forEach` awaits nothing.
      zh: '`req` 和 `res` 只留在路由层。只接收普通值的函数，任务和测试都能复用。环境变量在启动时统一解析，注意 `"false"` 也是真值。`forEach` 不会等待异步回调。'
      example:
        javascript: |
          orders.forEach(async (order) => await save(order)); // ✗
          for (const order of orders) await save(order); // ✓
test-development:
  advice:
    - id: backend
      en: >-
        Test through the app, exported without `listen`. Mocked `req` and `res` skip the middleware. Await each request,
        and close pools afterwards.
      zh: 导出不带 `listen` 的 app，通过它来测试。mock 出来的 `req` 和 `res` 不经过中间件。每个请求都要 await，结束时关闭连接池。
architecture-design:
  advice:
    - id: backend
      en: >-
        Give each feature one Express router. Assume several processes: sessions, timers and socket rooms held in memory
        are not shared.
      zh: 每个业务功能一个 Express 路由。按多进程来设计：内存里的会话、定时器和连接分组都不共享。
project-navigator:
  steps:
    - id: backend
      en: >-
        Follow Express from `express()`. In %{backend_dir}, the order of `use` calls is the order of execution, and a
        URL is each mount path plus the route's.
      zh: Express 从 `express()` 看起。在 %{backend_dir} 里，`use` 的顺序就是执行顺序，URL 由各级挂载路径加路由路径拼成。
tech-decision:
  steps:
    - id: backend
      en: >-
        Check Node's built-ins first. It has `fetch`, `crypto.randomUUID` and a test runner. Confirm a package's module
        format and its support for this Express major.
      zh: 先看 Node 是否已经内置。它自带 `fetch`、`crypto.randomUUID` 和测试运行器。确认依赖包的模块格式，以及是否支持当前的 Express 大版本。

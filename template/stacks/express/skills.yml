crud-development:
  rules:
    - id: input
      en: >-
        Pick fields out of a validated body. Spreading `req.body` into a model lets anyone set its id, owner or role;
        those come from the signed-in user.
      zh: 从校验过的请求体里逐个取字段。把 `req.body` 展开写入模型，任何人都能改主键、归属人和角色；这些值应取自登录用户。

api-development:
  rules:
    - id: validate
      en: >-
        Parse params, query and body before use. A query value may be a string or an array, and a JSON field any type;
        give each a type and a bound, with the validator already in use.
      zh: 路径参数、查询参数和请求体都要先解析再用。查询参数可能是字符串或数组，JSON 字段可能是任何类型；用项目现有的校验库限定类型和范围。
    - id: order
      en: >-
        Register in order, and answer once. Middleware covers only routes added after it, and `/me` must precede `/:id`.
        `res.json()` does not end the handler, so return it.
      zh: 注意注册顺序，并且只响应一次。中间件只作用于它之后注册的路由，`/me` 要写在 `/:id` 之前。`res.json()` 不会结束函数，记得 return。
      example:
        javascript: |
          router.delete("/:id", requireUser, (req, res, next) => {
            if (!req.user.isAdmin) return res.sendStatus(403);
            orders.remove(req.params.id).then(() => res.sendStatus(204), next);
          });

backend-annotations:
  rules:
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
    - id: rate
      en: >-
        Count rate limits in a shared store. Set `trust proxy` to the number of your proxies: unset, everyone shares the
        proxy's `req.ip`; with `true`, clients can forge it.
      zh: 限流计数放在共享存储里。`trust proxy` 要设成实际的代理层数：不设，所有人的 `req.ip` 都是代理的地址；设成 `true`，客户端就能伪造。

error-handler:
  rules:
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
    - id: background
      en: >-
        Pass async failures to `next`. Express 5 forwards a rejected handler; Express 4 does not, and the process exits.
        On both, streams, timers and unawaited promises need their own handler.
      zh: 异步错误要交给 `next`。Express 5 会自动转发处理函数的 rejection，Express 4 不会，进程会因此退出。无论哪个版本，流、定时器和没有 await 的 Promise 都要自己处理错误。

crud-development:
  advice:
    - id: input
      en: >-
        Decode into a request struct, never the model. Owner, tenant and status come from the server. Make optional
        fields pointers, so that absent differs from `0` or `false`.
      zh: 用请求结构体接收参数，不要直接绑定模型。归属人、租户和状态由服务端填写。可选字段用指针，才能区分“没传”和 `0`、`false`。
      example:
        go: |
          type UpdateCoupon struct {
              Name    *string `json:"name"`
              Enabled *bool   `json:"enabled"`
          }
api-development:
  traps:
    - id: validate
      only: {libraries: [gin]}
      en: >-
        Gin: `binding:"required"` rejects `0` and `false`, and on a slice accepts an empty one. Writing an error does
        not end the handler.
      zh: Gin：`binding:"required"` 会拒绝 `0` 和 `false`，对切片却接受空切片。写出错误响应不会结束处理函数。
  advice:
    - id: validate
      en: >-
        Bound the body and validate after decoding. Wrap it in `http.MaxBytesReader`; a missing field decodes to zero
        without error. Return after writing an error, or the handler carries on.
      zh: 限制请求体大小，解码后再校验。用 `http.MaxBytesReader` 包一层；缺失的字段会被解码成零值且不报错。写完错误响应要 return，否则后面的逻辑照常执行。
    - id: output
      en: >-
        Answer with a response struct. A model publishes every exported field. A nil slice encodes as `null`, which
        breaks clients, and `omitempty` drops a real `0` or `false`.
      zh: 用专门的响应结构体返回。直接返回模型会暴露所有导出字段。nil 切片会编码成 `null`，导致客户端出错；`omitempty` 会丢掉有意义的 `0` 和 `false`。
      example:
        go: |
          var views []OrderView  // ✗ null
          views := []OrderView{} // ✓ []
database-ops:
  traps:
    - id: rows
      unless: {persistence: [gorm]}
      en: >-
        With `database/sql`, unclosed rows leak a connection, and without `rows.Err()` a broken read looks like a short
        result.
      zh: 使用 `database/sql` 时，rows 不关闭会泄漏连接；不检查 `rows.Err()`，读取中断看起来就像结果变少了。
backend-annotations:
  traps:
    - id: wiring
      only: {libraries: [gin]}
      en: >-
        Gin: a middleware that returns without `Abort` still lets the handler run, and `Use` covers only the routes
        added after it.
      zh: Gin：中间件只 return 而不 `Abort`，处理函数照样执行；`Use` 只对其后注册的路由生效。
  advice:
    - id: wiring
      en: >-
        Wrap a route group, not each handler. Authenticate before anything keyed by user, and carry the user in the
        request's context under an unexported key type. Shared maps need a mutex: a concurrent write kills the process.
      zh: 中间件包在路由组上，不要逐个处理函数去加。先认证，再执行按用户区分的逻辑；用户放进请求的 context，键用未导出的类型。共享的 map 要加锁，并发写会让进程直接崩溃。
      example:
        go: |
          ctx := context.WithValue(r.Context(), userKey{}, user)
          next.ServeHTTP(w, r.WithContext(ctx))
error-handler:
  traps:
    - id: background
      en: The server's recovery covers only the handler's own goroutine; a panic in any other ends the process.
      zh: 服务端的 recover 只管处理函数所在的 goroutine，其他 goroutine 里的 panic 会让进程退出。
  advice:
    - id: central
      en: >-
        Map errors to statuses in one function. Lower layers return sentinel or typed errors; match them with
        `errors.Is` and `errors.As`, since `==` fails once they are wrapped.
      zh: 在一个函数里把错误映射成状态码。下层返回哨兵错误或自定义错误类型；用 `errors.Is`、`errors.As` 判断，包装过的错误用 `==` 比不出来。
    - id: catch
      en: >-
        Wrap with `%w` and say what you were doing. Return a literal `nil` for success: a nil pointer inside an `error`
        is not nil. Check the errors of `Commit` and of closing a written file.
      zh: 用 `%w` 包装，并说明当时在做什么。成功时返回字面量 `nil`：装着空指针的 `error` 不等于 nil。`Commit` 和关闭写入文件的错误也要检查。
      example:
        go: |
          if err != nil {
              return fmt.Errorf("load order %d: %w", id, err)
          }
    - id: log
      en: >-
        Log an error or return it, never both. Log once at the top, with the ids involved. `context.Canceled` usually
        means that the client left, which is no fault.
      zh: 错误要么记日志，要么返回，不要两样都做。在最上层记一次，带上相关的 id。`context.Canceled` 通常只是客户端断开，不算故障。
    - id: retry
      example:
        go: |
          ctx, cancel := context.WithTimeout(ctx, 3*time.Second)
          defer cancel()
          req, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
payment-integration:
  traps:
    - id: callback
      en: >-
        Read the callback's body once, with a limit. Verify and decode those same bytes, since a second read is empty.
        Keep amounts in `int64`: decoding into `any` makes them floats.
      zh: 回调的请求体只读一次，并限制大小。验签和解码都用这份字节，再读就是空的。金额用 `int64`，解码到 `any` 会变成浮点数。
file-oss-management:
  traps:
    - id: server
      en: >-
        `ParseMultipartForm`'s argument only says when to spill to disk; `http.MaxBytesReader` is what limits a body.
      zh: '`ParseMultipartForm` 的参数只决定何时写入磁盘，限制请求体大小要靠 `http.MaxBytesReader`。'
ai-integration:
  advice:
    - id: backend
      versions: {go: '>=1.20'}
      en: >-
        Pass the request's context upstream, and flush each event. The server's `WriteTimeout` cuts long streams; extend
        it with `http.NewResponseController`.
      zh: 把请求的 context 传给上游，每个事件都要 flush。服务器的 `WriteTimeout` 会截断长连接，用 `http.NewResponseController` 延长。
i18n-development:
  advice:
    - id: backend
      en: >-
        Carry the language in the request's context. A global one races. Choose it with `language.NewMatcher` from
        `x/text`, not by comparing the header as a string.
      zh: 语言通过请求的 context 传递。全局变量会产生竞争。用 `x/text` 的 `language.NewMatcher` 匹配，不要直接比较请求头字符串。
bug-detective:
  traps:
    - id: backend
      en: >-
        Check the usual suspects in Go. An error shadowed by `:=`; slices that share an array; a nil pointer inside an
        interface; a data race (`go test -race`). For a hang, read the goroutine dump.
      zh: Go 项目先排查常见原因。错误被 `:=` 遮蔽；多个切片共用底层数组；接口里装着空指针；数据竞争（`go test -race`）。卡住时查看 goroutine 堆栈。
performance-doctor:
  traps:
    - id: backend
      en: >-
        Use `pprof` and `go test -benchmem -bench .`. A rising goroutine count is a leak. Close response bodies, and set
        `SetMaxOpenConns`, which is unlimited by default.
      zh: 用 `pprof` 和 `go test -benchmem -bench .`。goroutine 数量持续上涨就是泄漏。响应体要关闭；`SetMaxOpenConns` 默认不限，要显式设置。
security-guard:
  advice:
    - id: backend
      versions: {go: '>=1.20'}
      en: >-
        Choose the safe standard package. Use `crypto/rand` and `html/template`. `filepath.Join` does not stop `..`, so
        check `filepath.IsLocal`. Set the server's `ReadHeaderTimeout`.
      zh: 选用安全的标准库。用 `crypto/rand` 和 `html/template`。`filepath.Join` 挡不住 `..`，要用 `filepath.IsLocal` 检查。服务器要设 `ReadHeaderTimeout`。
code-patterns:
  advice:
    - id: backend
      en: >-
        Pass `ctx` first, and give each goroutine an end. Someone must cancel it and wait for it. Declare small
        interfaces where they are used; `defer` in a loop waits for the function to return.
      zh: '`ctx` 作为第一个参数，每个 goroutine 都要能退出。必须有人取消它、等待它。小接口定义在使用方；循环里的 `defer` 要到函数返回才执行。'
test-development:
  advice:
    - id: backend
      en: >-
        Use table tests, and `httptest` through the real router. Run with `-race -count=1`. Call `t.Fatal` only from the
        test's own goroutine.
      zh: 用表驱动测试，并通过真实路由配合 `httptest`。运行时加 `-race -count=1`。`t.Fatal` 只能在测试自己的 goroutine 里调用。
architecture-design:
  advice:
    - id: backend
      en: >-
        Cut Go packages by what they provide. Wire them in `main` and hide them under `internal`; break an import cycle
        with an interface at the consumer.
      zh: Go 的包按所提供的能力划分。在 `main` 里组装，用 `internal` 隐藏实现；循环引用靠在使用方定义接口来解开。
project-navigator:
  steps:
    - id: backend
      en: >-
        Follow Go from `func main`. In %{backend_dir}, route groups lead to handlers. Find an interface's
        implementations by method name; `init` functions and blank imports register things unseen.
      zh: Go 从 `func main` 看起。在 %{backend_dir} 里，由路由组找到处理函数。接口的实现按方法名搜索；`init` 函数和匿名导入会悄悄注册东西。
tech-decision:
  steps:
    - id: backend
      en: >-
        Check what a Go module drags in. Cgo complicates cross-compiling, and its `go` line can raise your minimum
        version. Run `govulncheck`.
      zh: 看清一个 Go 模块会带来什么。cgo 会让交叉编译变麻烦，它的 `go` 版本声明可能抬高项目的最低版本。用 `govulncheck` 检查漏洞。

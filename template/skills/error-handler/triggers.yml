paths:
  - "**/{exception,exceptions}/"
  - "*{exception,errorhandler,error_handler,error-handler,errorcode,errorboundary,error-boundary}*"
  - "errors.{py,go,ts,js,rb,rs}"
keywords: >
  error handling, handle error, error handler, exception handling, handle exception, exception handler,
  global exception, custom exception, business exception, ServiceException, BusinessException, HTTPException,
  ControllerAdvice, RestControllerAdvice, ExceptionHandler, error code, error message, error response, error page,
  error boundary, ErrorBoundary, error reporting, error format, error class, error type, friendly error,
  friendly message, try catch, try except, catch block, catch error, catch exception, swallow, rethrow, unhandled,
  uncaught, gracefully, graceful, retry, backoff, circuit breaker, sentry, problem details, fail silently,
  silently fail, log error, log exception, raise exception, throw exception, throw error, wrap error, raw stack trace,
  raw error, blows up, what to throw, should i throw, printStackTrace, empty catch, bare except, except pass,
  bubble up, validation failure, user friendly, SuspiciousOperation, except exception, dead letter, poison message,
  unreachable, internal server error, leaks stack, domain errors, map errors, throw or return, return null or,
  raise or return, log level, log format, failed job, job fails, nobody finds out, with cause, original cause, logging,
  logger, is down, goes down, logback, fail gracefully, fail fast, fail loudly, times out gracefully, try again later,
  try again, silent failure, nobody notices, never find out, alert us, on call, bugsnag, rollbar, datadog,
  opentelemetry, resilience4j, tenacity, winston, pino, loguru, structlog, slf4j, log4j, zap, structured logging,
  json logs, trace id, request id, correlation id, error tracking, error state, errors is, errors as, ugly error,
  scary message, whitelabel, fallback ui, crash reporting, unhandled rejection, 500 page, 404 page, log line,
  in the logs, telemetry, observability, health check fails, robustness, add handling, handling for, handle missing,
  handle invalid, handle bad, handle case, handle failure, mitigation,
  异常处理, 错误处理, 全局异常, 统一异常, 业务异常, 自定义异常, 异常类, 异常信息, 异常提示, 异常拦截, 异常捕获,
  捕获异常, 抛异常, 抛出异常, 异常日志, 错误日志, 错误码, 错误提示, 错误信息, 错误消息, 报错信息, 报错提示, 友好提示,
  提示语, 失败提示, 吞掉, 重试, 熔断, 容错, 错误页, 统一处理, 怎么抛, 该抛, 直接500, 都是500, 堆栈信息, 返回码,
  提示不友好, 吐给, 抛给, 直接抛, 暴露给用户, 请求失败, 调用失败, 校验不通过, 校验失败, 失败处理, 出错时, 出错的时候,
  报错的时候, 报错时, 失败时, 失败后, 死信, 日志格式, 日志级别, 日志输出, 异常链, 统一返回错误, 兜底, 降级, 告警,
  操作失败, 系统异常, 系统繁忙, 未知错误, 服务器错误, 甩给用户, 一堆英文, 一串英文, 再试, 自动重试, 重发, 补偿,
  没人知道, 没有任何提示, 没提示, 打日志, 打印日志, 日志打印, 链路追踪, 报警, 静默失败, 异常响应, 响应拦截, 错误类型,
  错误上报, 异常上报, 例外處理, 錯誤訊息, 可观测, 宕机, 预警
hints: >
  error, exception, handle, catch, throw, raise, fallback, failure, fail, timeout, timed out, log, invalid, unexpected,
  missing, 500, 404, 401, 403, 503, recover, panic, message, something went wrong, network error, offline, toast,
  validation error, readable, cryptic, generic, distinguish, tell apart, contain, degrade, codes, silently, ignored,
  flaky network, unavailable, retryable, transient, cope, warn, log message, report error, guard against, cope with,
  dies, skip, move on, carry on, keep going, bad input, bad message, malformed, resilient, robust, defensive,
  consistent errors, outage, abort, rollback, notify, goes wrong, went wrong, breaks, down, hangs, provider,
  third party, upstream, give up, attempts, alert, page us, noisy, useless, helpful, meaningful, explain why,
  tell the user, technical, gibberish, internal details, partial, one bad, whole batch, whole page, quietly, severity,
  suppress, stderr, noise, recovery, trace, follow, on screen, raw, shouldnt take, bring down, takes down, whole order,
  异常, 捕获, 抛出, 超时, 失败, 提示, 友好, 日志, 堆栈, 断网, 处理器, 判空, 看不懂, 报错, 处理, 挂, 不可用, 区分, 抛,
  处理异常, 跳过, 中断, 健壮, 容灾, 崩, 出错, 出问题, 不通, 第三方, 对方, 几次, 放弃, 没用, 原因, 告诉用户, 人话, 英文,
  整批, 整个, 通知, 终止, 不该, 连带, 拖垮, 整个页面
examples: |
  users see raw stack traces, give a friendly message
  set up a global exception handler
  define business error codes
  what should I throw when stock is insufficient
  stop swallowing exceptions in these catch blocks
  map validation failures to readable messages
  add an ErrorBoundary with a fallback
  @ControllerAdvice for not found
  custom ServiceException class
  axios should toast on failure in one place
  handle unhandled promise rejections centrally
  retry with backoff and degrade gracefully when upstream is down
  everything comes back as 500, distinguish client faults
  log failures with trace id and context
  send uncaught exceptions to Sentry
  too much try/catch, centralize it
  wrap the error and keep the cause
  problem+json format for failures
  what to tell the user on timeout
  warn or error level for expected failures
  exception filter in nest
  standardize how we report failures
  express error middleware
  return field level messages for invalid input
  circuit breaker fallback if the vendor fails
  exceptions in async jobs vanish silently, capture them
  build an exception hierarchy
  replace RuntimeException with something meaningful
  don't crash if the call fails, recover
  "system busy" is useless, improve failure wording
  when the supplier's service is down the whole checkout dies, degrade instead
  each controller reports failures in its own shape
  people just see "Internal Server Error" with no hint of what to do
  Handle connection timeouts when sending notifications
  Log unexpected responses from the provider
  show a clear message if the link has expired
  one broken widget takes the entire page down, contain it
  the app can't tell out of stock from expired coupon, both are just 400
  failures in the background job vanish without a trace
  try again a few times before giving up on the mail server
  customers see SQL text when something fails
  a not-found should not be reported as a server fault
  what do I raise when the balance is too low
  every function logs and rethrows, so each failure shows up five times
  show something sensible when the request fails instead of spinning forever
  alert us when something throws in production
  validation failures come back as a wall of pydantic text, make them readable for the client
  if one widget blows up the entire page goes white, contain it
  define codes for insufficient stock and expired coupon so the app can tell them apart
  when redis is unreachable everything 500s, it should just skip it
  map our domain errors to proper HTTP responses in one place
  lots of `except Exception: pass` in the importer, deal with it properly
  the worker dies on one bad message instead of moving on
  we log "something failed" with no cause or context
  one shape for errors: code, message, details
  a 401 should send people to login and anything else should show a toast
  which failures are safe to retry and which are not
  the transaction commits anyway because the exception is caught
  third party timeouts should become a clean 503
  customers get a wall of Java text when something breaks
  all anybody ever sees is "Something went wrong"
  tell people why their booking was refused, in words they understand
  the app can't tell "out of stock" from "server is on fire"
  table names and file paths show up in what we send back on a failure
  the sync died three days ago and nobody knew
  we catch everything, print it and carry on as if it worked
  by the time it reaches the log the original reason is gone
  the same failure is logged four times on its way up
  if the mail server hiccups, have another go a bit later
  stop calling the rates service for a while once it keeps failing
  when recommendations are unavailable show the page without them
  we wait forever when the other side doesn't answer
  one malformed row kills the whole import, skip it and report it
  messages that keep failing should be parked somewhere
  a crash in one panel shouldn't take the rest with it
  each screen deals with a failed request in its own way
  five popups at once when the session runs out
  show a proper page for addresses that don't exist
  a missing record comes out as a 500
  give each kind of failure a number that support can look up
  ping the team when the failure rate jumps
  collect browser crashes somewhere we can see them
  the logs are so noisy that real problems drown
  I need enough context in the log to know which order it was
  should this return nothing or complain when the user isn't there
  release the connection even when it fails midway
  the process exits on a rejected promise
  the save fails and the form acts as if it succeeded
  Handle timeouts from the notification service
  Show a clearer message when the token is invalid
  Log a warning instead of raising on an unknown event
  Don't report expected disconnects to the tracker
  what should happen if step two of three fails
  offer a retry button when loading fails
  Log the response body when a delivery fails
  Add debug logging to the scheduler
  Return a helpful error for an expired invite
  Retry on connection resets
  Downgrade a noisy warning
  Last night the tax service was out for ten minutes and every order in that window just died. Customers saw a blank page and we heard about it on Twitter.
  trace a single call across all the log lines it produced
  what do we show when the backend is unreachable
  the background task fails and its status stays "running"
  some functions return null, some false, some throw
  don't let a failed analytics call block the signup
  the tracking lookup failing shouldn't take the order page down with it
  staff see a raw socket error when the scanner is unplugged
  加全局异常处理
  统一错误码
  别把堆栈返回给用户
  库存不足该抛什么异常
  自定义业务异常类
  参数校验失败给友好提示
  catch里把异常吞了
  请求失败统一弹提示
  第三方超时要重试和降级
  异常日志带上traceId
  try catch太多了整理下
  错误提示语不友好
  未捕获异常上报
  异步任务失败要兜底
  区分系统异常和业务异常
  update 优化 参数校验失败时的提示内容
  add 增加 文件超限异常的处理
  用户看到一大串英文报错，换成能看懂的话
  第三方挂掉的时候别让整个下单失败
  库存不足该抛什么，前端怎么区分
  出错了页面一直转圈，什么也不提示
  异步任务失败了一点记录都没有
  调外部服务超时就直接崩给用户看
  失败了自动再试两三次
  校验不通过时把具体哪个字段告诉用户
  每个方法都包了一层捕获，太啰嗦
  现在到处都是 try catch 然后 printStackTrace，收拾一下
  调短信平台超时了就直接 500，应该怎么处理比较好
  请求失败前端啥反应没有，用户还以为成功了
  报错的时候把 SQL 都吐给前端了
  业务校验不通过该返回啥，现在各写各的
  找不到数据时是返回空还是抛异常
  前端统一拦一下错误，别每个页面自己弹
  一出错用户就看到一屏看不懂的东西
  不管什么原因都只弹一句“请求出错”
  预约不成功要告诉人家为什么
  库存不够和服务崩了应该是两种提示
  返回里把表名和 SQL 都带出去了
  同步停了三天都没人发现
  捕获完打印一下就当没事了
  一层层往上包，最初的原因丢了
  邮件没发出去的话过一会儿再发
  对方服务老挂，别把我们也拖死
  推荐拿不到就先不显示，别影响整页
  对面不回我们就一直干等
  一行数据有问题整个导入就停了，跳过去接着跑
  一直消费失败的消息先放一边
  每个页面自己处理请求出错，五花八门
  登录过期一下弹五个框
  查不到数据不应该是 500
  每种失败给个编号，客服好查
  失败多了往群里发个消息
  前端的报错也收集起来
  日志太多太杂，有用的找不着
  日志里看不出是哪一单出的事
  保存没成功，页面却跟没事一样
  优化 上传超限时 的提示
  新增 参数类型不匹配 的异常拦截
  调整 日志 按天滚动 分级输出
  三步里第二步失败了该怎么收场
  昨晚税务服务断了十分钟，那段时间的单全废了，用户看到白页，我们还是看微博才知道的
  后台任务失败了状态还一直是进行中
  有的返回 null，有的返回 false，有的往外抛
  埋点发不出去不要影响注册
  一次请求的日志串不起来
  出了错至少让用户知道下一步该干嘛
  一个小功能挂了不该连带整个页面

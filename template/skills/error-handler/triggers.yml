paths:
  - "**/{exception,exceptions}/"
  - "*{exception,errorhandler,error_handler,error-handler,errorcode,errorboundary,error-boundary}*"
  - "errors.{py,go,ts,js,rb,rs}"
prior: 0.05
keywords: >
  error handling, handle error, handling error, error handler, exception handling, handle exception,
  exception handler, global exception, custom exception, business exception, ServiceException, BusinessException,
  HTTPException, ControllerAdvice, RestControllerAdvice, ExceptionHandler, error code, error message, error response,
  error page, error boundary, ErrorBoundary, error reporting, error format, error class, error type, friendly error,
  friendly message, try catch, try except, catch block, catch error, catch exception, swallow, rethrow, unhandled,
  uncaught, gracefully, graceful, retry, backoff, circuit breaker, sentry, problem details, fail silently,
  silently fail, log error, log exception, raise exception, throw exception, throw error, wrap error, raw stack trace,
  raw error, blows up, what to throw, should i throw, printStackTrace, empty catch, bare except, except pass,
  bubble up, validation failure, user friendly, blow up, SuspiciousOperation, except exception, dead letter,
  poison message, unreachable, internal server error, leaks stack, domain errors, map errors, throw or return,
  return null or, raise or return, log level, log format, failed job, job fails, nobody finds out, with cause,
  original cause,
  异常处理, 错误处理, 全局异常, 统一异常, 业务异常, 自定义异常, 异常类, 异常信息, 异常提示, 异常拦截, 异常捕获,
  捕获异常, 抛异常, 抛出异常, 异常日志, 错误日志, 错误码, 错误提示, 错误信息, 错误消息, 报错信息, 报错提示, 友好提示,
  提示语, 失败提示, 吞掉, 重试, 熔断, 容错, 错误页, 统一处理, 怎么抛, 该抛, 直接500, 都是500, 堆栈信息, 返回码,
  提示不友好, 吐给, 抛给, 直接抛, 暴露给用户, 请求失败, 调用失败, 校验不通过, 校验失败, 失败处理, 出错时, 出错的时候,
  报错的时候, 报错时, 失败时, 失败后, 死信, 日志格式, 日志级别, 日志输出, 异常链, 统一返回错误
hints: >
  error, exception, handle, handling, catch, throw, raise, fallback, failure, fail, timeout, timed out, logging, log,
  logger, invalid, unexpected, missing, 500, 404, 401, 403, 503, recover, panic, message, something went wrong,
  network error, offline, is down, toast, validation error, readable, cryptic, generic, distinguish, tell apart,
  contain, degrade, codes, silently, ignored, flaky network, unavailable, goes down, retryable, transient, cope,
  logback, warn, log message, report error, guard against, cope with, dies, skip, move on, carry on, keep going,
  bad input, bad message, malformed, resilient, robust, defensive, consistent errors, fails, 500s, outage, abort,
  rollback, notify,
  异常, 捕获, 抛出, 兜底, 降级, 超时, 失败, 提示, 友好, 日志, 堆栈, 断网, 处理器, 判空, 看不懂, 报错, 处理, 挂,
  不可用, 区分, 抛, 告警, 处理异常, 跳过, 中断, 健壮, 容灾, 崩, 出错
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

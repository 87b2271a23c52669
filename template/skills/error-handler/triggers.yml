paths:
  - "**/{exception,exceptions}/"
  - "*{exception,errorhandler,error_handler,error-handler,errorcode,errorboundary,error-boundary}*"
  - "errors.{py,go,ts,js,rb,rs}"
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

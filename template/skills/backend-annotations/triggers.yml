part: backend
paths:
  - only: {parts: [backend]}
    paths:
      - "%{backend_root}**/{middleware,middlewares}/"
      - "%{backend_root}**/*{ratelimit,rate_limit,idempoten}*"
examples: |
  limit sms sending to once a minute per phone
  double click creates two orders, block repeat submits
  sales should only see their own department's rows
  mask phone numbers in the response
  cache this method's result for ten minutes
  record who changed what in the operation log
  @Cacheable not evicting after update
  add @RateLimiter to login
  make this handler idempotent
  write a decorator that audits calls
  throttle by IP, return 429
  @DataPermission has no effect
  show only the last four digits of the card
  middleware to track admin actions
  custom annotation with an AOP aspect
  honor the Idempotency-Key header
  invalidate the redis entry when it's saved
  row level scope by the user's org
  put @Log on these methods
  max 100 requests per hour per key
  @RepeatSubmit interval
  redact id number with asterisks unless admin
  nestjs interceptor for caching with a TTL
  @Transactional ignored on self invocation
  managers see subordinates' records, staff see only theirs
  audit trail for deletes
  distributed lock annotation around this method
  translate dict codes to labels on serialization
  retries must not process the same request twice
  @Sensitive strategy for email
  这个接口加限流，每分钟五次
  防止重复提交
  只能看本部门的数据
  手机号身份证脱敏
  方法结果加缓存注解
  记录操作日志
  数据权限不生效
  保证幂等
  自定义注解加切面
  更新后缓存没清掉
  中间四位显示星号
  写个中间件做审计
  连点两次生成了两条
  同一个IP限制访问频率
  装饰器加个分布式锁

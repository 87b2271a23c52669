part: backend
paths:
  - only: {parts: [backend]}
    paths:
      - "%{backend_root}**/{middleware,middlewares}/"
      - "%{backend_root}**/*{ratelimit,rate_limit,idempoten}*"
keywords: >
  annotation, decorator, middleware, interceptor, aspect, aop, aspectj, pointcut, rate limit, rate limiter, ratelimit,
  RateLimiter, throttle, too many requests, 429, per minute, per second, idempotent, idempotency, idempotency key,
  RepeatSubmit, double submit, duplicate submit, duplicate submission, repeat submit, submitted twice, double click,
  data permission, DataPermission, data scope, DataScope, row level, own department, only their own, only see their,
  tenant isolation, multi tenant, multitenancy, mask, data masking, redact, desensitize, audit log, audit trail,
  operation log, who changed, who did what, Cacheable, CacheEvict, cache evict, cache invalidation, invalidate cache,
  spring cache, redis cache, cache result, cache response, caffeine, distributed lock, redisson, Transactional,
  cross cutting, SaCheckPermission, PreAuthorize, per ip, per user per, times minute, times per, requests per,
  tries per, only get their own, their own rows, own records, own branch, own region, own team, last 4,
  last four digits, every change, audit history, processed twice, exactly once, cache key, calls day, calls per,
  requests day, times day, times hour, per hour, per day limit, daily limit, usage limit, quota, duplicate orders,
  duplicate bookings, duplicate requests, duplicate records, should only see, can only see, cant see each other,
  any method, every method, every endpoint, all endpoints, each endpoint, every controller, cache for, cache it,
  cache this, cache that, cache them, ttl, every handler, asterisk, minutes, per api key, per account, an hour,
  bucket4j, slowapi, sentinel, shedlock, ThreadLocal, HandlerInterceptor, OncePerRequestFilter, cron, cron job,
  scheduled job, scheduled task, celery beat, quartz, xxl job, every route, every service method, each handler,
  before every, after every, around every, one instance, each other's data, other tenants, another company,
  their own data, their own customers, their team, starred out, partly hidden, paper trail, who deleted, who edited,
  who approved, who viewed, lru cache, self invocation, created by, updated by,
  注解, 装饰器, 中间件, 拦截器, 切面, 限流, 频率限制, 限制频率, 防刷, 每分钟, 一分钟, 幂等, 防重, 重复提交, 重复请求,
  重复点击, 连点, 数据权限, 数据范围, 本部门, 只能看自己, 只能看到自己, 数据隔离, 租户隔离, 多租户, 忽略租户, 动态租户,
  脱敏, 打码, 星号, 掩码, 操作日志, 审计日志, 操作记录, 登录日志, 留痕, 缓存, 分布式锁, 自动填充, 自动注入, 字典翻译,
  翻译模块, 翻译注解, 多点几下, 点两次, 点多次, 多次点击, 被刷, 刷接口, 只能看, 只能查, 只看得到, 只留前, 后四位,
  中间四位, 谁操作, 谁修改, 谁在什么时候, 每次都查库, 加个缓存, 一级缓存, 二级缓存, 翻译组件, 访问日志, 防抖注解,
  注入器, 记一笔, 算一次, 查一次, 分钟内, 秒内, 最多几次, 每天最多, 一天最多, 限制次数, 次数限制, 只能一次, 只执行一次,
  只生效一次, 不能出现完整, 完整手机号, 互相看不到, 只看自己, 下属, 每个接口, 每个方法, 数据权限功能, 谁改, 过滤器,
  定时任务, 定时执行, 每天凌晨, 每个请求, 所有请求, 所有方法, 统一拦截, 无侵入, 自己的数据, 自己部门, 自己负责,
  别的公司, 其他公司, 其他租户, 谁删, 谁动过, 变更记录, 修改记录, 操作人, 创建人, 更新人, 只发一次, 只能发, 只能提交,
  点两下, 手抖, 请求太频繁, 多台机器, 多个实例, 多实例, 部分隐藏, 隐藏中间, 切点, 注解不生效, 快取, 中介層, 节流, 调度,
  守卫, 自定义注解
hints: >
  cache, redis, evict, tenant, audit, limit, filter, guard, pipe, lock, spam, abuse, hammering, twice, every request,
  each request, before each, sensitive, last four, log, bots, flood, cap, max, attempts, their own, subordinate,
  manager, partially, hide, record who, trail, automatically, without touching, declarative, wrap, recompute, stale,
  expire, dedupe, repeated, resubmit, replay, scope, ownership, organisation, organization, department, obfuscate, ssn,
  id number, phone number, card number, trace id, correlation id, timing, only once, only see, same request, scraper,
  scraping, burst, per key, per client, cooldown, resend, retries, two orders, replicas, instances, nightly, schedule,
  all handlers, one place, same check, territory, branch, workspace, before and after, history, dots, stars,
  rarely changes, frequency, threshold, periodic, interval, no more than, at most, more than three, per day,
  within a minute, their ward, their store, their class, their clients, assigned to them, every list, all lists,
  blank out, cover up, middle digits, first and last,
  租户, 日志, 拦截, 次数, 频繁, 敏感, 权限, 加锁, 序列化, 翻译, 两次, 过期, 手机号, 身份证, 只能, 名下, 下级, 本人,
  几次, 隐藏, 自动, 统一记录, 重复, 本地缓存, 注入, 监听器, 分钟, 最多, 限制, 部门, 银行卡号, 记录, 追溯, 审计, 是谁,
  所有接口, 爬虫, 狂刷, 刷, 冷却, 两条, 两单, 两笔, 定时, 凌晨, 每个都写, 一个地方, 片区, 分公司, 上级, 前后值, 很少变,
  不常变, 通用, 当前用户, 上限, 间隔, 周期, 互斥, 归属, 高频, 盖住, 遮住, 中间几位, 前几位, 后几位, 证件号, 卡号,
  不超过, 最多发, 本校, 本店, 本科室, 所有列表, 回回, 每次都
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
  someone is hitting the export a hundred times in a row, cap it per user
  clicking save twice creates two orders
  sales reps must not see other regions' customers
  support staff should see only part of the phone number
  record who approved or deleted what, and when
  the settings lookup rarely changes, keep it in redis for a while
  Limit invitations to ten an hour
  bots keep hitting the contact form, allow five tries an hour
  each store manager should get only that store's rows
  compliance wants a history of every admin change
  impatient users press pay three times and we book three times
  emails in responses should look like j***@mail.com
  time every service method without editing each one
  the category tree is read constantly and changes weekly, stop querying it each time
  only one instance should run this at a time
  fill created_by and updated_by automatically
  company A must never get company B's rows
  turn status codes into their labels when serializing
  attach a request id to everything that comes in
  bots are hammering the signup, max 5 tries per IP
  I want a record of every change an admin makes, without touching each method
  branch managers should only get their own branch's rows
  free accounts get 100 calls a day, paid ones 10000
  teachers should only see students in their own classes
  the mobile client retries on timeout and we end up with duplicate bookings
  I want something like @Timed that I can put on any method
  people mash the submit button and we create several records
  stop one API key from using up everyone's capacity
  admins see all, team leads see their team, everyone else only themselves
  show 138****5678 instead of the full number
  keep a trail of old and new values when a record is edited
  the cached copy stays stale after an update
  scope every query to the current tenant automatically
  a scraper is pulling our listings nonstop, slow each caller down
  free accounts get 100 lookups a day, paid ones more
  people mash "resend code" and our SMS bill explodes
  lock the contact form to three sends an hour per address
  an impatient second click makes a second order
  the app resends on bad signal and we book it again
  the same message from the queue gets handled more than once
  each franchise must only see its own sales
  a team lead sees their reports' leave, everyone else just their own
  someone forgot the organisation filter in one query, make that impossible
  the nightly sync has to bypass the per-company filter
  support agents shouldn't see whole phone numbers
  replace the middle of the account number with stars on the way out
  keep emails and tokens out of what we log about requests
  auditors want to know who touched a record and what it was before
  we couldn't tell who removed that customer
  note every export: by whom, when and from which address
  the country list hardly changes and we read it on each request
  remember this result for five minutes and drop it on update
  after editing a role the old one is served until restart
  with two replicas the digest goes out from both
  only one worker may process an account at a time
  run the cleanup every night at three
  stamp creator and modified time without setting them by hand
  the same five lines of checking open forty handlers
  measure how long each service call takes without editing them all
  inject the signed-in member as a parameter
  put a marker on a method so that it needs an active subscription
  it has no effect when the method is called from the same class
  turn status codes into their labels as the response is written
  block all writes while we are in maintenance or demo mode
  trim whitespace from all incoming strings in one place
  the context is lost inside the thread pool
  Add a throttle to the signup view
  Cache the settings lookup per organisation
  Log admin actions with the acting user
  Rate limit the invite and reset emails
  Add a middleware that sets the current team
  Cache permissions for a minute
  Hide secrets in the audit entries
  We host many schools on one system. Last week a teacher saw a pupil from another school in a dropdown. That must not depend on each developer remembering.
  one customer's script is eating all our capacity
  if they press pay twice only the first should count
  we need a history tab that says Anna changed the price from 5 to 6
  I want to just tag a function and have its result remembered
  outsourced agents get to see the first three digits only
  run this check ahead of everything under /admin
  nobody should be able to send more than five invites in an hour
  agents only get the cases assigned to them, whichever screen they use
  blank out most of the passport number wherever it is shown
  we ask the supplier for the same answer a thousand times a day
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
  add 新增 接口耗时记录切面
  fix 修复 缓存key没有区分租户
  update 优化 日志记录 排除敏感参数
  手快点了两下就生成两条单据
  销售只能看自己名下的客户，主管能看全组
  验证码接口被人刷，一个IP限制几次
  网不好的时候多点几下就建了好几条
  身份证号返回时只留头尾
  想知道是谁在什么时候改了价格
  区域经理只看得到自己区域的
  这个数据很少变，别每次都去查
  多台机器同时跑，只能有一个执行
  创建人和更新时间别每次手动赋值
  同一个手机号一天最多发五条
  客服看到的身份证号只留前三后四
  字典数据每次都查库，加个缓存，改了要失效
  网络慢的时候用户多点几下就建了好几个工单
  所有导出操作都要记一笔是谁导的
  日志里不能出现完整的银行卡号
  首页那几个统计数字五分钟算一次就行
  同一笔请求重发不能重复处理
  按角色控制能看到哪些部门的数据
  改了数据以后缓存还是旧的
  有人拿脚本一直爬我们的列表，给他限一下
  免费用户一天只让查一百次
  获取验证码被人狂点，短信费爆了
  网不好的时候多按了一下就下了两单
  同一条消息被消费了好几遍
  加盟商各看各的，不能串
  组长看全组，组员看自己
  每个查询都手动拼公司 id，老有人漏
  这个统计要跨所有租户查，绕开过滤
  客服那边别显示完整的电话
  姓名只露第一个字
  审计要知道改之前是什么、改之后是什么
  客户被删了，查不出是谁干的
  每次导出都记下人、时间和 IP
  省市区基本不变，别每回都去读
  改了配置还是旧值，要重启才生效
  部署了两台，日报发了两份
  同一个账户同时只能有一个在处理
  每晚三点清一次过期数据
  创建时间、修改人别再手动 set 了
  几十个方法开头都是同一段判断
  想统计每个方法花了多久，又不想挨个改
  方法上打个标记就要求是会员
  同一个类里自己调自己就不起作用
  返回的时候把部门 id 自动换成名字
  演示环境把所有写操作都挡掉
  所有入参统一去掉首尾空格
  异步线程里拿不到当前登录人
  update 优化 限流 key 支持表达式
  fix 修复 数据范围 为仅本人时 过滤失效
  add 新增 请求耗时 过滤器
  一套系统给很多学校用，上周有老师看到了别校的学生，不能靠每个开发自己记得加条件
  一个客户的脚本把资源全吃了
  要有个历史，能看到张三把价格从 5 改成了 6
  外包坐席只能看到号码前三位
  同一个人十秒内别让他再发
  业务员只能看到分给自己的线索
  返回里的编码自动转成文字说明
  每个人一天最多发三条
  医生只能查本科室的，哪个列表都一样
  银行卡号不管在哪显示都遮一部分
  同样的结果一天去问人家上千次

prior: 0.3
keywords: >
  fix, bug, bugfix, hotfix, debug, troubleshoot, root cause, regression, reproduce, repro, crash, broken, not working,
  doesnt work, does not work, dont work, stopped working, no longer works, isnt working, used to work,
  worked yesterday, works locally, works on my machine, nothing happens, whats wrong, what is wrong, whats going on,
  went wrong, goes wrong, why is, why does, why do, why did, why are, why isnt, why doesnt, figure out why,
  find out why, track down, investigate, diagnose, stack trace, stacktrace, traceback, NullPointerException, npe,
  null pointer, nil pointer, TypeError, ReferenceError, KeyError, AttributeError, ValueError, IndexError, ImportError,
  ModuleNotFoundError, ClassCastException, ClassNotFoundException, segfault, cannot read properties, is not function,
  is not defined, undefined, nan, race condition, infinite loop, off by one, intermittent, intermittently, randomly,
  sporadic, blank page, white screen, blank screen, garbled, incorrect, incorrectly, wrong, goes negative, wont start,
  fails to, ECONNREFUSED, ECONNRESET, EADDRINUSE, ENOENT, dont add up, doesnt add up, dont match, doesnt match,
  no idea why, no idea where, not sure why, cant figure out, makes no sense, keeps failing, keeps crashing,
  never arrives, never fires, not showing, not saving, not updating, not loading, doesnt show, doesnt load,
  doesnt save, doesnt update, wont load, wont save, runtime error, out of range, 404s,
  修复, 缺陷, 报错, 排查, 定位问题, 定位原因, 复现, 偶现, 偶发, 崩溃, 闪退, 白屏, 空指针, 死循环, 乱码, 不生效,
  未生效, 没生效, 失效, 无效, 不起作用, 没反应, 没效果, 不正确, 不正常, 不对, 对不上, 不一致, 错乱, 出错, 有误,
  打不开, 起不来, 启动失败, 为什么, 为啥, 怎么回事, 咋回事, 什么原因, 啥原因, 查原因, 负数, 超卖, 莫名其妙, 有问题,
  故障, 不显示, 查不到, 收不到, 昨天还, 是空的, 别人都正常, 之前好好, 本来好好, 跑两遍, 执行两次, 算错, 算出来, 修正,
  不出来, 出不来, 进不去, 登不上, 连不上, 加载不出, 保存不, 不更新, 不刷新, 没触发, 不执行, 没执行, 咋不, 怎么不,
  怎么没
hints: >
  error, exception, fail, failure, issue, problem, why, sometimes, occasionally, suddenly, unexpected, missing, null,
  empty, duplicate, twice, stuck, hang, disappear, vanish, lost, mismatch, weird, strange, still, cannot, cant,
  doesnt, isnt, wont, never, instead of, prevent, avoid, correct, correctly, properly, workaround, work around,
  resolve, throws, panic, 500, 502, in production, in prod, logs, edge case, worked, only one, nothing, gets, shows,
  should be, supposed to, expected, ensure, make sure, dont, causing, caused, breaks, bad, but, resets, first time,
  second time, only happens, only when, only for, off by, odd, glitch, flicker, after upgrade, after deploy,
  yesterday, stopped, 500s,
  问题, 错误, 异常, 失败, 无法, 不能, 解决, 导致, 丢失, 缺失, 缺少, 遗漏, 为空, 重复, 偶尔, 有时, 突然, 明明, 却,
  一直, 线上, 找不到, 不见, 消失, 不准, 卡住, 调试, 避免, 防止, 兼容, 并发, 少了, 变成, 正常, 两遍, 空, 造成, 出现,
  漏, 写错, 不到, 不全, 不可, 第二次, 升级后, 上线后, 奇怪, 诡异, 结果, 不行, 看不到, 不精确, 不准确
examples: |
  TypeError: Cannot read properties of undefined (reading 'map')
  NullPointerException at OrderService.java:88
  it worked yesterday and now it doesn't
  blank white page after deploy
  why is this returning null
  clicking save does nothing
  only happens in prod, can't reproduce
  total is off by one sometimes
  app crashes on startup
  Traceback (most recent call last) KeyError
  find the root cause
  getting a 500, here's the log
  BeanCreationException on boot
  data disappears randomly
  times are eight hours off
  ECONNREFUSED when I start it
  still broken after your fix
  looks like a race condition
  Maximum call stack size exceeded
  wrong results and no error at all
  help me debug this
  panic: index out of range
  Module not found can't resolve
  says success but nothing was saved
  502 bad gateway intermittently
  something weird is going on with the counter
  regression since last release, investigate
  infinite redirect loop
  figure out why the job runs twice
  segfault, stack trace below
  totals are a cent off on some invoices
  a few customers got someone else's name in their email
  the nightly job ran but nothing was written
  since Tuesday's deploy the counter jumps back to zero
  it says saved, but after a reload the old value is back
  Don't skip the last day of the month in reports
  Prevent a second reminder when the first is still queued
  it worked on Friday and now nothing comes back
  the discount gets applied to the wrong line when there are two of the same item
  ECONNREFUSED 127.0.0.1:6379 when I start it
  after midnight UTC the streak resets for people in California
  the email goes out but the link in it 404s
  panic: runtime error: index out of range [3] with length 3
  numbers on the dashboard don't add up to the export
  Maximum update depth exceeded, no idea where from
  works for me but not for one customer
  it only fails in production, never on my machine
  the value is right in the database and wrong on screen
  something changed in last week's merge and broke this
  two requests at once and the count ends up wrong
  报空指针了帮我看看
  昨天还好好的今天不行了
  页面白屏
  点了没反应
  线上偶现本地复现不了
  启动报错
  为什么返回是空的
  排查一下原因
  数据对不上
  提示成功但没保存
  改完还是不对
  时间差了八小时
  接口500了日志如下
  程序闪退崩溃
  定位下这个bug
  解决 删除最后一条后页码不变的问题
  时间比实际少了八个小时
  本地没事，一上测试环境就挂
  点了保存提示成功，数据却没变
  库存变成负数
  定时任务有时候跑两遍
  只有一个客户那边登录后是空的，别人都正常
  同样的参数，第一次调用成功第二次就不行
  列表删到最后一页就空了
  升级完依赖项目就起不来了
  测试环境好的，生产就不行
  数据库里是对的，页面上不对

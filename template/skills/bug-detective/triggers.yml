prior: 0.3
keywords: >
  bug, bugfix, hotfix, debug, troubleshoot, root cause, regression, reproduce, repro, crash, broken, not working,
  doesnt work, does not work, dont work, stopped working, no longer works, isnt working, used to work,
  worked yesterday, works locally, works on my machine, nothing happens, whats wrong, what is wrong, whats going on,
  went wrong, goes wrong, why is, why does, why did, why are, why isnt, why doesnt, figure out why, find out why,
  track down, investigate, diagnose, stack trace, stacktrace, traceback, NullPointerException, npe, null pointer,
  nil pointer, TypeError, ReferenceError, KeyError, AttributeError, ValueError, IndexError, ImportError,
  ModuleNotFoundError, ClassCastException, ClassNotFoundException, segfault, cannot read properties, is not function,
  is not defined, undefined, nan, race condition, infinite loop, off by one, intermittent, intermittently, randomly,
  sporadic, blank page, white screen, blank screen, garbled, incorrect, incorrectly, wrong, goes negative, wont start,
  fails to, ECONNREFUSED, ECONNRESET, EADDRINUSE, ENOENT, dont add up, doesnt add up, dont match, doesnt match,
  no idea why, no idea where, not sure why, cant figure out, makes no sense, keeps failing, keeps crashing,
  never arrives, never fires, not showing, not saving, not updating, not loading, doesnt show, doesnt load,
  doesnt save, doesnt update, wont load, wont save, runtime error, out of range, 404s, disappear, vanish, was fine,
  was working, worked fine, worked before, since the deploy, since the upgrade, since yesterday, only in production,
  only on staging, cant reproduce, no pattern, out of nowhere, for no reason, for some reason, does nothing, no errors,
  stuck on, stuck at, never finishes, wrong order, wrong number, shows wrong, comes back empty, exit code, core dumped,
  CrashLoopBackOff, bad gateway, cannot find module, NoSuchMethodError, NoClassDefFoundError, StackOverflowError,
  ConcurrentModificationException, IllegalStateException, IllegalArgumentException, RecursionError, UnicodeDecodeError,
  SyntaxError, RangeError, ETIMEDOUT, ERESOLVE, not being, wasnt, didnt work, no effect, misbehaving, unable to,
  not found error,
  修复, 缺陷, 报错, 排查, 定位问题, 定位原因, 复现, 偶现, 偶发, 崩溃, 闪退, 白屏, 空指针, 死循环, 乱码, 不生效, 未生效,
  没生效, 失效, 无效, 不起作用, 没反应, 没效果, 不正确, 不正常, 不对, 对不上, 不一致, 错乱, 出错, 有误, 打不开, 起不来,
  启动失败, 为什么, 为啥, 怎么回事, 咋回事, 什么原因, 啥原因, 查原因, 负数, 超卖, 莫名其妙, 有问题, 故障, 不显示,
  查不到, 收不到, 昨天还, 是空的, 别人都正常, 之前好好, 本来好好, 跑两遍, 执行两次, 算错, 算出来, 修正, 不出来, 出不来,
  进不去, 登不上, 连不上, 加载不出, 保存不, 不更新, 不刷新, 没触发, 不执行, 没执行, 咋不, 怎么不, 怎么没, 导致, 不见,
  引起, 好好的, 突然就, 时好时坏, 时有时无, 一会儿有, 不知道为什么, 不知道为啥, 找不到原因, 没报错, 不报错也, 卡在,
  一直转, 没动静, 对不起来, 多了一条, 少了一条, 数不对, 顺序不对, 挂了, 崩了, 跑不起来, 编译不过, 编译失败, 依赖冲突,
  错误的问题, 失败的问题, 异常的问题, 失灵, 无法正常, 未正确, 没有生效
hints: >
  fixed, error, exception, fail, failure, issue, problem, why, sometimes, occasionally, suddenly, unexpected, missing,
  null, empty, duplicate, twice, stuck, hang, lost, mismatch, weird, strange, still, cannot, cant, doesnt, isnt, wont,
  never, instead of, prevent, avoid, correct, correctly, properly, workaround, work around, resolve, throws, panic,
  500, 502, in production, in prod, logs, edge case, worked, only one, nothing, gets, shows, should be, supposed to,
  expected, ensure, make sure, dont, causing, breaks, bad, but, resets, first time, second time, only happens,
  only when, only for, off by, odd, glitch, flicker, after upgrade, after deploy, yesterday, stopped, some users,
  some customers, one customer, others, every so often, now and then, once in a while, although, even though, yet,
  supposed, different, differs, blank, restart, anymore, no longer, not, wrongly, unintended, accidental, spurious,
  buggy, inconsistency, misleading, repair, unable, didnt, shouldnt, ignored, skipped, omitted, stale, extra,
  same filter, same steps, for him, for me, theirs, previous customer, someone elses,
  问题, 错误, 异常, 失败, 无法, 不能, 解决, 丢失, 缺失, 缺少, 遗漏, 为空, 重复, 偶尔, 有时, 突然, 明明, 却, 一直, 线上,
  找不到, 消失, 不准, 卡住, 调试, 避免, 防止, 兼容, 并发, 少了, 变成, 正常, 两遍, 空, 造成, 出现, 漏, 写错, 不到, 不全,
  不可, 第二次, 升级后, 上线后, 奇怪, 诡异, 结果, 不行, 看不到, 不精确, 不准确, 部分用户, 个别, 有的, 别的, 就是, 居然,
  竟然, 反而, 不一样, 重启, 不动, 没有, 没, 引发, 误判, 误删, 误伤, 乱序, 特殊字符, 偏移, 依然, 仍然, 疑似, 现象, 他那,
  我这, 同一个, 同样, 发版后, 发完版, 全都, 有时候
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
  it was fine before lunch and now every request fails
  one customer sees an empty list although the rows are there
  the confirmation goes to some people and not to others
  the figure on the summary differs from the sum of the rows
  restarting makes it go away for a day
  the job sits at 99% and never ends
  it fails the first time and works on the second try
  the container exits right after it starts
  my colleague runs the same commit and has no trouble
  I changed the setting and it behaves exactly as before
  things come back in a different order each time
  the last item is always left out
  removed entries come back the next morning
  it breaks only on the 31st
  names with an apostrophe make it fall over
  the listener fires twice for one event
  it goes away when I add a print
  the build has been red since the merge and the message means nothing to me
  users get thrown back to the start at random
  the status flips back by itself a few seconds later
  search can't find something I just created
  QA says the steps below give the wrong screen
  expected 20, got 19.999999
  Avoid a crash when the list is empty
  Handle a missing profile when sending reports
  Stop sending alerts for paused items
  Correct the calculation of the remaining days
  Don't lose the description when copying
  Fix the count when a filter is active
  Fix parsing of dates without a year
  fix: duplicate entries after reconnecting
  fix: settings not applied until restart
  Don't fail when the title is empty
  Preserve the order of items when moving them
  Respect the configured base path in redirects
  Guard against a missing owner
  fixed sorting being ignored on the second page
  Support has three tickets today saying the same thing: they press confirm, it looks fine, and an hour later the booking isn't there.
  I've stared at this for two hours and the condition should be true but it isn't
  the same search gives me twenty results and my colleague three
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
  上午还能用，下午就全不行了
  有个客户列表是空的，库里明明有
  有的人收得到有的人收不到
  汇总的数和明细加起来不一样
  重启一下就好，过一天又犯
  进度到 99% 就不动了
  第一次必失败，再点一次就好
  容器一起来就退出
  同事那边同样的代码没事
  配置改了跟没改一样
  每次查出来顺序都不一样
  最后一条总是漏掉
  删掉的第二天又回来了
  一到月底就出状况
  名字里带个引号就挂
  打个断点它又正常了
  用着用着就被踢回首页
  状态过几秒自己变回去了
  刚建的搜不到
  测试提了个单，步骤如下，结果和预期不符
  解决 复制后 描述丢失
  处理 列表为空时 下标越界
  客服今天收到三个一样的反馈，点了确认看着没问题，过一小时记录就没了
  盯了两个小时，这个判断应该成立但就是进不去
  fix 修复 批量操作时 只处理了第一条
  修复 名称含特殊符号 查询不到
  同样的操作，我这正常他那不对
  一发版图标全没了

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

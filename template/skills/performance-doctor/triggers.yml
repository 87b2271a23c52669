keywords: >
  performance, perf issue, slow, slower, slowly, slowness, sluggish, laggy, lag, jank, janky, stutter, choppy,
  speed up, faster, latency, bottleneck, profiler, profiling, flame graph, flamegraph, benchmark, load test, n 1,
  slow query, explain analyze, query plan, full table scan, seq scan, prefetch, preload, eager load, select related,
  number of queries, fewer queries, sql queries, too many queries, memory leak, memory usage, out of memory, oom,
  OutOfMemoryError, heap, cpu, gc, bundle size, code splitting, lazy load, tree shaking, minify, gzip, brotli,
  lighthouse, web vitals, lcp, ttfb, first paint, load time, response time, startup time, takes forever, takes ages,
  too long to, seconds to, p95, p99, qps, rps, fps, rerender, re render, memoize, useMemo, virtual scroll,
  virtual list, virtualize, under load, connection pool, optimize, optimise, crawls, freezes, full scan, peak hours,
  100 cpu, scrolls badly, more efficient, inefficient, battery, drains, gets hot, overheats, takes minutes, minutes to,
  takes seconds, takes over, several seconds, 10 seconds, 20 seconds, 30 seconds, hundreds of queries, grinds,
  bogs down, unresponsive, snappy, snappier, hogging, scale to, perf, times out, takes an hour, spins, hangs for,
  hold up, keep up, cope with traffic, traffic spike, concurrent users, OOMKilled, memory keeps, memory grows,
  eats memory, k6, jmeter, locust, pprof, py spy, arthas, core web vitals, cls, inp, pagespeed, hundreds of requests,
  queries per, one by one, in parallel, parallelize, every keystroke, backlog, overhead, efficiency, excessive,
  allocation, for ages, ties up, treacle, glacial, chugs, struggles with, takes a while, long wait,
  性能, 太慢, 很慢, 好慢, 变慢, 特别慢, 越来越慢, 慢, 慢查询, 卡顿, 很卡, 太卡, 卡死, 掉帧, 耗时, 提速, 加速, 加快,
  速度, 响应时间, 吞吐, 瓶颈, 压测, 高并发, 扛不住, 内存泄漏, 内存溢出, 首屏, 懒加载, 按需加载, 按需引入, 预加载,
  虚拟滚动, 虚拟列表, 体积, 包太大, 全表扫描, 循环查, 多次查询, 减少查询, 连接池, 效率, 十几秒, 好几秒, 几十秒, 半天才,
  顶不住, 撑不住, 打满, 占满, 跑满, 越用越卡, 加载太久, 等很久, 要好久, 减少请求, 提高效率, 提升效率, 内存占用,
  内存暴涨, 内存飙, 内存一直, 要十分钟, 十分钟, 半小时才, 半分钟, 好几分钟, 要几分钟, 发热, 发烫, 耗电, 跑不动, 跑不完,
  带不动, 省内存, 吃内存, 加载慢, 转圈, 转半天, 等半天, 要等, 秒才, 才出来, 才能打开, 卡住不动, 一卡一卡, 卡得, 有点卡,
  就卡, 扛得住, 抗住, 撑得住, 并发量, 一条一条, 逐条, 积压, 堆积, 内存涨, 内存满, 越来越大, 风扇, 响应慢, 快一点,
  优化速度, 秒开, 效能, 很卡頓, 开销, 阻塞, 负载, 分批, 一分多钟, 两分钟才, 老半天, 崩了好几次, 几万人
hints: >
  speed, fast, quick, seconds, minutes, ms, timeout, memory, cache, index, batch, bulk, reduce, efficient, expensive,
  heavy, spike, million, thousands, concurrent, parallel, debounce, bundle, scale, queries, compress, takes, painful,
  peak, load, traffic, rows, large, huge, biggest, sale, black friday, explain, threads, size, shrink, avoid, hours,
  100k, 10k, waiting, spinner, ram, cost, throughput, used to, grows, bigger, big accounts, lots of, many, rush,
  morning, busy, users at once, megabytes, mb, download, 3g, smooth, instant, quicker, half, shave, climbs, loop,
  hundreds, thousands of, large accounts, month end, fan,
  缓存, 批量, 秒, 超时, 并发, 减少, 提升, 压缩, 异步, 线程池, 数据量, 万条, 百万, 占用, 飙, 索引, 卡, 大促, 高峰, 流量,
  几万, 五万, 十万, 很久, 太久, 内存, 提高, 降低, 大量, 延迟, 并行, 线程, 分钟, 一万, 上万, 几千, 等待, 人一多, 一多,
  多了, 越来越, 早上, 秒杀, 几兆, 流畅, 循环, 涨, 久, 快, 几百, 几千条, 同时在线, 月底, 一起进, 半天, 几分钟, 快点
examples: |
  the list takes 8 seconds to load
  N+1 queries everywhere
  CPU pegged at 100%
  memory keeps growing until OOM
  bundle is 6MB
  scrolling is janky with 5000 rows
  p99 latency spiked
  EXPLAIN shows a full scan
  speed up the report
  too many re-renders
  Lighthouse LCP is terrible
  profile this and find the bottleneck
  connection pool exhausted under load
  long GC pauses
  we need to handle 2000 QPS
  export times out on large data
  first paint is sluggish
  slow query log is full of this
  lazy load and code split
  deep paging gets slower and slower
  read this flame graph
  tab freezes when typing
  optimize this nested loop
  k6 shows throughput dropping
  heap dump analysis
  vite build takes forever
  app is laggy on cheap phones
  reduce response time
  batch these calls, they're sequential and slow
  server crawls at peak hours
  the report was instant with a hundred rows and takes a minute with ten thousand
  typing in the search field makes the whole page hesitate
  the pod's memory climbs all day until it is killed
  Avoid one query per row in the member list
  it takes 12s for our largest account
  exporting fifty thousand rows brings the server down
  will checkout survive ten times the usual traffic
  the page fires two hundred requests when it opens
  the app needs five seconds to start
  the orders page takes 12s for our biggest customer
  cpu sits at 100% every morning at nine
  scrolling 5000 rows is painful
  search takes 4 or 5 seconds once there are more than 100k products
  this page runs 340 queries
  app gets hot and drains the battery on the map screen
  our LCP is 6s on mobile
  the endpoint gets slower as the table grows
  calls run one after another though they are independent
  images make the page heavy on a bad connection
  the nightly job now runs into the morning
  the pool runs dry at peak
  fine with ten rows, hopeless with ten thousand
  it gets worse the longer the tab stays open
  every Monday at nine the site grinds to a halt
  we're on TV next week, will the servers survive
  how many people at once can this take
  the log shows the same select repeated for each row
  page 500 takes far longer than page 1
  the nightly run now lasts into the working day
  we insert the rows one at a time
  five independent calls are made one after another
  the process grows until it's killed every few days
  the export reads the whole table into memory
  letters appear a beat after I type them
  scrolling the feed hitches on cheaper phones
  visitors download 9 MB before they see anything
  the app shows its logo for eight seconds
  the queue fills quicker than we empty it
  the database sits at 95% all afternoon
  search gives up after thirty seconds for our largest client
  find out where the time goes in this request
  get this under 200 ms
  the dev server needs two minutes to come up
  Google says our pages are poor on mobile
  the map chokes with a few thousand pins
  Avoid loading all pings to count them
  Reduce queries on the overview
  Batch the writes in the importer
  Skip recomputing totals on each render
  perf: avoid repeated lookups in the loop
  Speed up the initial load
  Load the editor on demand
  Customers with a few years of history say that opening their account feels like dial-up. New accounts are instant.
  our hosting bill doubled and the traffic didn't
  the phone gets warm just sitting on this screen
  each save freezes the tab for a couple of seconds
  checkout needs eight seconds at lunchtime
  building the timetable keeps the server busy for ages
  the board struggles once there are a few hundred items
  on results day everyone logs in together and it falls over
  列表加载太慢要八秒
  CPU飙到100%
  内存泄漏一直涨
  慢查询优化
  首屏加载时间长
  打包体积太大
  滚动卡顿掉帧
  高并发扛不住
  循环里查库N+1
  压测QPS上不去
  频繁Full GC
  找一下性能瓶颈
  数据量大导出超时
  连接池被打满
  响应耗时降下来
  update 优化 循环插入改为批量写入
  数据一多页面就转半天
  服务跑两天就得重启一次，不然占满
  活动一开始服务就顶不住
  导出几万条直接把服务拖垮
  打开要等七八秒
  导出五万条的时候服务直接挂
  大促要来了，怕下单顶不住
  容器内存一路涨到被 kill
  批量导入一万条要二十分钟
  循环里一条条查，改成一次查完
  翻到后面几页就特别慢
  点开报表够泡杯茶的
  数据少没事，一上万就不行
  页面开久了越来越迟钝
  每天九点一上班系统就瘫
  下周做推广，服务器顶得住吗
  这套最多能同时多少人用
  日志里同一条查询刷了几百遍
  晚上的批处理跑到第二天中午
  现在是一条一条往里插的
  五个互不相干的调用在排队等
  进程隔几天就被系统杀掉
  导出把整张表都读进来了
  打完字要过一下才显示
  低端机上滑起来一顿一顿的
  第一次打开要下十几兆
  启动画面停七八秒
  消息进得比消费得快
  看看时间都花在哪了
  想压到两百毫秒以内
  地图上几千个点就拖不动了
  优化 树构建 避免递归查库
  减少 首页 重复查询
  用了几年的老客户说打开账户像拨号上网，新账户秒开
  流量没涨，机器却加了一倍
  每保存一次页面就僵住两三秒
  中午高峰下单要八秒
  算一次工资要跑老半天
  放榜那天所有人一起查就瘫了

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

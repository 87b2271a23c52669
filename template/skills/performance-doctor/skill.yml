order: 18
group: quality
default: {}
title:
  en: Performance
  zh: 性能优化
description:
  en: >-
    Use when something is slow or uses too much, such as slow queries, N+1, high latency, memory growth, janky rendering
    or a large bundle.
  zh: 排查或优化性能时使用，包括慢查询、N+1、接口耗时高、内存上涨、页面卡顿和包体积过大。
when:
  - en: >-
      A complaint about speed or memory, or a change whose purpose is to make something faster.
    zh: 有人反馈慢或内存占用高，或者这次改动的目的就是提速。
traps:
  - id: orm
    only: {persistence: [jpa]}
    en: >-
      Fetch JPA relations with `@EntityGraph` or a projection. Fetch-joining a collection makes Hibernate page in
      memory; use `@BatchSize` there.
    zh: JPA 的关联用 `@EntityGraph` 或投影来取。对集合做 fetch join 会让 Hibernate 在内存里分页，这种情况改用 `@BatchSize`。
  - id: orm
    only: {persistence: [mybatis, mybatis-plus]}
    en: >-
      Look for nested selects in result maps. `<collection select>` runs once a row; join, or load by a list of ids.
    zh: 留意 resultMap 里的嵌套查询。`<collection select>` 每行执行一次；改成关联查询，或按 id 列表批量加载。
  - id: orm
    only: {persistence: [sqlalchemy, sqlmodel]}
    en: Load collections with `selectinload`. `joinedload` multiplies rows; `raiseload("*")` exposes hidden lazy loads.
    zh: 集合关联用 `selectinload` 加载。`joinedload` 会让行数成倍增加；`raiseload("*")` 能暴露隐藏的懒加载。
  - id: orm
    only: {persistence: [typeorm]}
    en: >-
      Page joined queries with `take` and `skip`. `limit` counts joined rows, and several to-many joins multiply them.
    zh: 带关联的查询用 `take` 和 `skip` 分页。`limit` 算的是关联后的行数，多个一对多关联还会让行数相乘。
  - id: orm
    only: {persistence: [prisma]}
    en: >-
      Share one `PrismaClient`, and `select` only what is shown. Each client opens its own pool, and `include` loads
      every related row.
    zh: 全局共用一个 `PrismaClient`，并只 `select` 要展示的字段。每个客户端都有自己的连接池，`include` 会加载全部关联行。
  - id: orm
    only: {persistence: [sequelize]}
    en: >-
      Load `hasMany` includes with `separate: true`. Joining several multiplies the rows.
    zh: '`hasMany` 关联加上 `separate: true`。同时关联多个会让行数相乘。'
  - id: orm
    only: {persistence: [gorm]}
    en: >-
      Load relations with `Preload`, and walk big tables with `FindInBatches`. `Debug()` prints the SQL.
    zh: 关联用 `Preload` 加载，遍历大表用 `FindInBatches`。`Debug()` 可以打印 SQL。
steps:
  - id: measure
    en: >-
      Measure before changing anything. Guesses about what is slow are usually wrong. Fix the scenario and a target, use
      realistic data and a release build, and record the median and the worst of at least five runs.
    zh: 先测量，再动手。凭感觉猜的瓶颈多半是错的。定好场景和目标，用接近真实的数据量和发布版构建，至少跑五次，记录中位数和最差值。
  - id: profile
    en: >-
      Profile, and take the largest cost. Split the time into database, outside calls, CPU and rendering; removing a 5%
      cost can gain only 5%.
    zh: 先做剖析，从最大的开销下手。把耗时拆成数据库、外部调用、计算和渲染；只占 5% 的部分，最多也只能省 5%。
  - id: queries
    unless: {database: [none]}
    en: >-
      Count queries, then read their plans. A count that grows with the rows is N+1: fetch in a batch. Page deep lists
      by key, since `OFFSET` reads all that it skips. `EXPLAIN ANALYZE` really runs the statement.
    zh: 先数查询次数，再看执行计划。次数随行数增长就是 N+1，要改成批量查询。深分页按键值翻页，`OFFSET` 会把跳过的行都读一遍。`EXPLAIN ANALYZE` 会真正执行语句。
    example:
      sql: |
        SELECT id, total FROM orders WHERE user_id = :user_id AND id < :last_id ORDER BY id DESC LIMIT 20;
  - id: queries
    only: {database: [sqlite]}
    en: >-
      Count queries, then read `EXPLAIN QUERY PLAN`. A count that grows with the rows is N+1: fetch in a batch. Put bulk
      writes in one transaction, since each commit waits for the disk.
    zh: 先数查询次数，再看 `EXPLAIN QUERY PLAN`。次数随行数增长就是 N+1，要改成批量查询。批量写入放进一个事务，每次提交都要等磁盘。
  - id: queries
    only: {persistence: [mongoose]}
    en: >-
      Count queries, then read `explain()`. A count that grows with the rows is N+1: fetch with `$in`. Use `lean()` for
      reads, and page deep lists by `_id`, since `skip` reads all that it passes.
    zh: 先数查询次数，再看 `explain()`。次数随行数增长就是 N+1，改用 `$in` 批量查询。只读查询加 `lean()`；深分页按 `_id` 翻页，`skip` 会把跳过的文档都读一遍。
  - id: less
    en: >-
      Do less work before caching it. Fetch less, batch, and stream large results. A cache hides the cost until it is
      cold, and needs a size limit, an expiry and a rule for when it is stale.
    zh: 先减少工作量，再考虑缓存。少取数据、合并请求、大结果用流式处理。缓存只是把开销藏到失效的那一刻，而且必须有容量上限、过期时间和失效规则。
  - id: stop
    en: >-
      Change one thing, and measure again. Undo what does not beat the noise. Stop at the target, or after three changes
      without gain, and report.
    zh: 一次只改一处，改完再测。提升没超出误差的就还原。达到目标，或连续三次没有收益，就停下来汇报。
forbidden:
  - en: Claiming a gain that was not measured
    zh: 没有测量就声称变快了
  - en: >-
      Raising a timeout, pool or memory limit in place of finding the cause
    zh: 不找原因，只调大超时、连接池或内存
  - en: Load-testing production without permission
    zh: 未经许可压测生产环境
reference:
  - en: >-
      Start from the slow request's or screen's entry point, and keep the measuring script with the tests.
    zh: 从慢接口或慢页面的入口看起，测量脚本和测试放在一起。
checklist:
  - en: Before and after figures come from the same data and machine.
    zh: 前后的数字来自相同的数据和机器。
  - en: >-
      Results are unchanged, order and permissions included.
    zh: 结果没有变化，包括顺序和权限过滤。

paths:
  - "*.{sql,prisma}"
  - "**/{migration,migrations}/"
  - only: {backend: [other]}
    paths:
      - "%{backend_root}**/{db,models,entities}/"
prior: 0.1
keywords: >
  database, db, sql, mysql, mariadb, postgres, postgresql, pgsql, sqlite, oracle, sqlserver, sql server, mongodb,
  mongo, clickhouse, migration, alembic, flyway, liquibase, makemigrations, prisma, typeorm, sequelize, sqlalchemy,
  sqlmodel, gorm, hibernate, jpa, jdbc, mybatis, mybatis plus, orm, ddl, alter table, create table, new table,
  join table, db field, database schema, db schema, schema change, foreign key, primary key, unique constraint,
  unique index, composite index, partial index, add index, not null, nullable, varchar, bigint, jsonb, add column,
  drop column, new column, left join, inner join, group by, subquery, upsert, stored procedure, materialized view,
  window function, backfill, seed data, cascade delete, on delete, one to many, many to many, has many, datasource,
  data source, deadlock, isolation level, row lock, optimistic lock, sharding, read replica, erd, er diagram,
  collation, utf8mb4, psycopg, pg dump, mysqldump, queryset, data model, duplicate entry, unknown column, normalize,
  normalise, denormalize, write query, query for, query to, query that, query which, table for, tables do, column for,
  orphan rows, duplicate rows, million rows, multiple heads, lock wait, select for update, on conflict, h2, hsqldb,
  kingbase, opengauss, oceanbase, tidb, hikari, activerecord, db connection, incorrect string value, data too long,
  truncated incorrect, relation does not exist, no such table, no such column, integrity error, IntegrityError,
  constraint violation, violates, how to model, model this, model that, every table, existing rows, single query, cte,
  trigger function, auto increment, soft delete column, tablespace, vacuum, replication, commit or neither,
  both or neither, all or nothing, commit transaction, commit or rollback, commit or roll back, atomically,
  lost update, phantom read, advisory lock, zero downtime migration, down migration, covering index, existing data,
  orphaned, dangling, existing records, without downtime, drizzle, knex, kysely, ecto, jooq, querydsl, dynamodb,
  redshift, snowflake, timescale, pgbouncer, citext, check constraint, composite key, surrogate key, junction table,
  pivot table, lookup query, running total, order by, union all, having count, sql script, too many connections,
  BadSqlGrammarException, DataIntegrityViolationException, SQLSyntaxErrorException, LazyInitializationException,
  OperationalError, ProgrammingError, SQLSTATE, ora, half written, half saved, overwrite each other, belong to several,
  belong to multiple, more than one category, mssql, mongoose, wal, indices, uniqueness, foreign,
  数据库, 数据表, 建表, 表结构, 表设计, 设计表, 张表, 加字段, 加个字段, 加一列, 表字段, 字段类型, 字段长度, 表增加,
  表新增, 表加, 表名, 索引, 主键, 外键, 唯一约束, 联表, 连表, 关联查询, 中间表, 关联表, 子查询, 存储过程, 事务, 死锁,
  乐观锁, 悲观锁, 分库分表, 分表, 读写分离, 数据源, 数据迁移, 迁移脚本, 脏数据, 初始化数据, 历史数据, 一对多, 多对多,
  达梦, 字符集, 查询语句, 自增, 刷数据, 落库, 写条, 写个查询, 几张表, 哪些表, 什么类型, 查出, 统计每, 按月统计,
  按天统计, 归档, 加列, 非空, 约束, 锁表, 行锁, 金仓, 人大金仓, 高斯, 增量sql, 库表, 执行计划, 走索引, 表咋建,
  表怎么建, 怎么建表, 怎么存, 咋存, 线上库, 生产库, 测试库, 主从, 回表, 冗余字段, 导库, 刷库, 数据库事务, 唯一键,
  联合索引, 复合索引, 软删除, 时区字段, 存不进, 存不下, 存不了, 同时修改, 互相覆盖, 同时下单, 要么都, 一起回滚,
  一半成功, 数据订正, 修数据, 洗数据, 补数据, 存量数据, 建个表, 加张表, 拆表, 大表, 宽表, 分区, 级联删除, 孤儿数据,
  连续登录, 同比, 环比, 分组统计, 建模, 超卖, 扣库存, 库存扣, 字段太短, 字段不够, 数据模型, 資料庫, 資料表, 欄位, 主库,
  从库, 种子数据, 表前缀, 关键字冲突
hints: >
  table, column, index, query, schema, row, field, model, constraint, transaction, join, select, insert, relation,
  relationship, seed, backup, restore, partition, aggregate, count, sum, distinct, timestamp, uuid, decimal, null,
  unique, default value, store, entity, mapper, per month, sorting, druid, records, relate, how many, average, top ten,
  last month, per day, archive, history, enum, type, dump, rollback, db model, mapping, association, datetime, integer,
  reference, polymorphic, link, belongs to, nested, hierarchy, revenue, report, monthly, weekly, totals, breakdown,
  retention, cohort, duplicates, old data, production data, emoji, precision, sequence, at the same time,
  simultaneously, at once, overwrite, twice, last one, truncated, question marks, characters, float, rounding,
  per customer, per week, each month, top 10, never ordered, who have, which customers, list all, figures, consecutive,
  median, keep history, previous values, persist, saved, oversold, populate, insensitive, tuple, dialect,
  more than one, several, many, effective dates, valid from, one row, per row, same instant, same moment, same second,
  both succeeded, keep one, leftover rows, tally, how much, grouped, ranking, missing days,
  表, 字段, 查询, 脚本, 统计, 汇总, 备份, 数据, 存储, 迁移, 默认值, 库, 关联, 排序, 分页, 去重, 记录, 每个月, 雪花,
  关系, 多个, 一列, 每天, 上个月, 多少, 排名, 前十, 类型, 整型, 长度, 精度, 重复数据, 千万, 插入, 映射, 语句, 初始化,
  写入, 报表, 按月, 按天, 按周, 占比, 总数, 平均, 老数据, 存量, 层级, 一条, 几百万, 多表, 视图, 库里, 触发器, 同时,
  覆盖, 存, 问号, 表情, 截断, 查一下, 查出来, 哪些用户, 每个, 连续, 最近, 从没, 历史, 版本, 快照, 属于, 亿, 拆, 倒序,
  降序, 键值, 多条, 多对, 同一时刻, 留一条, 只留, 两份, 列出, 算下, 算一下, 排行, 每人, 每家, 各个, 累计, 生效时间
examples: |
  add a nullable column to orders
  write the flyway migration
  ERROR 1062 Duplicate entry for key PRIMARY
  design tables for a points ledger
  varchar or text for this
  SQL to find customers with no purchases
  relation "users" does not exist after alembic upgrade
  backfill tenant_id on old rows
  unique constraint on email and org
  dump prod mysql and restore locally
  foreign key with cascade or not
  prisma migrate says drift detected
  seed the dictionary and menu rows
  Deadlock found when trying to get lock
  convert this DDL to postgres
  left join gives duplicated rows
  partition the history table by month
  switch charset to utf8mb4
  Unknown column 'del_flag' in field list
  set up a read replica datasource
  group by week and sum the amounts
  many to many schema for students and classes
  create a composite index on status and created_at
  roll back the last liquibase changeset
  decimal precision for the price column
  transaction isolation level for stock updates
  write a stored procedure to archive rows
  ALTER TABLE on 40M rows without locking
  mongo aggregation pipeline by region
  ORA-00942 table or view does not exist
  where should we keep each order's status history, and with which columns
  two accounts ended up with the same email, make that impossible
  split full_name into first and last without losing what is there
  top ten customers by spend for last quarter
  Add a last_seen_at field to the Device model
  Make Invoice.number unique and non-null
  remove the unused legacy_id column
  tags are kept as one comma separated string, model them properly
  which customers bought last year but not this year
  a student takes many courses and a course has many students, how do I store it
  move rows older than two years somewhere else
  the description gets cut off at 255 characters
  if the second write fails the first must be undone too
  deleting a user leaves their addresses behind
  rename a column on a live system with no downtime
  count signups per day for the past month
  fill in the new field for the existing rows
  two workers grab the same row, lock it
  keep every version of a price rather than overwriting it
  we store tags as a comma separated string, normalise that properly
  find customers who ordered in March but not since
  alembic says multiple heads after I merged
  Deadlock found when trying to get lock; try restarting transaction
  invoices need to reference either a company or a person, how to model that
  add created_by to every table, existing rows get the system user
  give me revenue by country by month as a single query
  emoji in the nickname gives Incorrect string value
  two people edit the same record and the last save silently wins
  money moves out of one account but never arrives in the other, it must be atomic
  soft deleted rows block the unique email
  uuid or auto increment for the new ids
  store money as decimal or integer cents
  the migration ran on staging but fails on production data
  two editors save the same record and the second wipes out the first
  we sold more tickets than there are seats when the rush came
  the transfer took money from one account and never credited the other
  the header got saved but its lines didn't
  long descriptions get cut off at 255 characters
  prices are floats and the pennies wander
  Chinese names turn into ??? once they are stored
  the same person can be inserted twice with different letter case
  removing an author leaves comments pointing at nobody
  an employee may now work at more than one site
  we must remember what the price was at the time of sale
  tags are a comma separated string, store them properly
  how would you store threaded replies
  each customer defines their own custom attributes, where do those go
  fill in the new slug for everything that's already there
  rename this column while the old code is still running
  merge the duplicate contacts and repoint what refers to them
  which customers bought in March but not since
  top five products in each region by units
  latest status row for each shipment
  count signups per week, with gaps as zero
  average time between first visit and first order
  move anything older than two years out of the main table
  two branches both added a 0042 revision
  the upgrade script failed halfway and staging is in between
  load some starter rows for a fresh install
  copy production to staging with the names scrambled
  I ran an update without a where, can we recover
  make phone optional and email mandatory in storage
  we're running out of integer ids
  should status be an enum or a small table
  the join returns every order three times
  Make the token column unique and indexed
  Add last_seen to the profile model
  Drop the unused legacy tables
  Increase the max length of the url field
  hand out invoice numbers with no gaps or repeats
  keep rows but hide them when they are deleted
  Add an index for the lookup by email
  Store the duration as an integer
  Add a migration for the new defaults
  Cascade removal of a user's sessions
  Make the name lookup case insensitive
  A booking used to have one guest. Now it can have several and each has their own dietary notes. Existing bookings must keep working.
  finance wants a one-off list of everyone who paid twice in the same week
  there are rows with a customer id that no longer exists
  nothing stops two active subscriptions for the same account
  we need to know what the address was on any past date
  the counter loses increments under load
  how many of last January's signups are still active
  change the type of this field on a huge live table without locking it
  a lesson can now have several teachers, each for part of the term
  one customer, many contacts, and one of them is the main one
  record prices with the dates between which they applied
  two requests read the same balance and both spend it
  tally the hours per employee, including those with none
  the script ran twice so everything is in there double
  订单表加个字段
  写建表语句
  设计积分流水的表结构
  这条SQL怎么写，要关联三张表
  加个唯一索引
  迁移脚本执行失败
  把线上库备份恢复到本地
  初始化字典和菜单数据
  MySQL死锁了
  历史数据刷一下租户id
  金额字段用什么类型
  分库分表按月分区
  配置多数据源主从
  兼容达梦和Oracle语法
  按天分组汇总求和
  fix 修复 升级脚本 缺少默认值
  update 适配 pg 与 oracle 的分页语法
  订单要记录取消原因，库里怎么存
  查一下上周每天新增多少用户
  老数据的手机号格式要统一刷一遍
  一个人可以属于好几个部门，怎么存
  备注存不下了，放长一点
  把一年前的记录挪到历史表
  两步写入要么都成功要么都不成功
  找出买过A但没买过B的客户
  清掉重复的记录，只留最新一条
  商品规格不固定，表该怎么设计
  每个销售这个季度的业绩排个名
  订单表三千万行了，想把一年前的挪走
  用户和角色是什么关系比较好，一个人可以有好几个
  这条查询没走索引
  评论要支持楼中楼，表咋建
  线上库要加个非空列，几百万数据，怎么不锁表
  两个人同时改，后保存的把前面的覆盖了
  扣库存和建订单要放在一起，失败一起回滚
  逻辑删除以后唯一键冲突
  两个人一起编辑，后保存的把前面的盖了
  一搞活动就卖多了，数量扣成负的
  转账这边减了那边没加
  主单写进去了，明细没写进去
  简介太长就被截掉了
  金额用的 double，老差几分
  昵称带表情就保存失败
  同一个手机号能插进去两条
  用户删了，他的评论还挂在那
  一个员工现在可以在几家店上班了
  要记住下单那一刻的价格
  标签现在是逗号拼起来存的，想拆开
  楼中楼评论怎么存比较好
  给已有的记录把新字段补上值
  重复的客户合并成一条
  三月买过、之后再没买的人有哪些
  每个区域销量前五的商品
  每台设备只取最新的一条
  按周数一下新注册的，没有的补零
  两年前的挪到历史表去
  升级脚本跑到一半失败了
  更新忘了带条件，能恢复吗
  id 快用完了
  一关联结果就多出好几倍
  单号要连续，不能重也不能跳
  update 调整 日志表 字段长度
  新增 初始化菜单 脚本
  适配 pg 的分页与关键字
  上下级关系要能一次查出所有子孙
  商品规格和 SKU 该建成什么样
  状态用数字存还是字符串存
  算一下各渠道的次日留存
  以前一个预约只有一个人，现在可以多个人，老数据还得能用
  财务要一份同一周付了两次的人的名单，跑一次就行
  有些记录的客户 id 已经不存在了
  同一个人不能有两条生效中的，从底层卡住
  线上大表改类型，不能锁
  点赞数并发一高就少加
  表名大小写在 Linux 上对不上
  一份合同可以对应好几个项目了
  价格要带生效和失效时间
  两个请求读到同一个余额，都扣成功了
  列出每家店上季度的营业额，没开张的也要

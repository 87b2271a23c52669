paths:
  - "*.{sql,prisma}"
  - "**/{migration,migrations}/"
  - only: {backend: [other]}
    paths:
      - "%{backend_root}**/{db,models,entities}/"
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

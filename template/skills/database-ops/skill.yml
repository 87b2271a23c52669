order: 3
group: backend
default: {unless: {database: [none]}}
title:
  en: Database and migrations
  zh: 数据库与迁移
description:
  en: >-
    Use when creating or altering tables, writing migrations or SQL, adding indexes, backfilling data, or working on
    transactions and locks.
  zh: 建表、改表、编写迁移脚本或 SQL、加索引、回填数据，以及处理事务和锁时使用。
when:
  - en: >-
      Before changing a schema or a mapped column, fixing data in bulk, or writing a query by hand.
    zh: 改表结构或映射字段、批量修数据、手写查询之前。
traps:
  - id: locks
    only: {database: [postgresql]}
    en: >-
      PostgreSQL: an `ALTER` that waits for its lock blocks every query behind it, and a plain `CREATE INDEX` blocks
      writes. Foreign keys get no index by themselves.
    zh: PostgreSQL：等锁的 `ALTER` 会挡住后面所有查询，普通的 `CREATE INDEX` 会阻塞写入；外键不会自动建索引。
  - id: locks
    only: {database: [mysql]}
    en: >-
      MySQL: DDL commits at once and cannot roll back. Comparing a `VARCHAR` with a number skips its index.
    zh: MySQL：DDL 立即提交，无法回滚；`VARCHAR` 列与数字比较时用不上索引。
  - id: locks
    only: {database: [sqlite]}
    en: >-
      SQLite has one writer at a time, and enforces foreign keys only on connections with `PRAGMA foreign_keys = ON`.
    zh: SQLite 同一时间只有一个写入者；只有执行了 `PRAGMA foreign_keys = ON` 的连接才检查外键。
  - id: orm
    only: {persistence: [jpa]}
    en: >-
      JPA: an enum is stored by its ordinal unless it is marked `EnumType.STRING`, and `@ManyToOne` is eager by default.
    zh: JPA：枚举不标 `EnumType.STRING` 就按序号存储；`@ManyToOne` 默认立即加载。
  - id: orm
    only: {persistence: [mybatis-plus]}
    en: >-
      MyBatis-Plus: `@TableLogic` does not filter hand-written SQL, and an `or()` outside `and(w -> ...)` escapes the
      other conditions.
    zh: MyBatis-Plus：`@TableLogic` 对手写 SQL 不生效；没有包在 `and(w -> ...)` 里的 `or()` 会绕开其他条件。
  - id: orm
    only: {persistence: [mybatis]}
    en: >-
      MyBatis: a column missing from a `resultMap` or select list is silently null, and `<foreach>` over an empty list
      gives broken or unfiltered SQL.
    zh: MyBatis：`resultMap` 或查询列里漏掉的列会悄悄变成 null；`<foreach>` 遇到空列表会生成错误的或不带条件的 SQL。
  - id: orm
    only: {persistence: [sqlalchemy, sqlmodel]}
    en: >-
      Alembic sees only imported models, and generates a rename as a drop and an add. `default=` fills no existing row;
      `server_default=` does.
    zh: Alembic 只看得到已导入的模型，并把改名生成为先删后加。`default=` 不会填充已有的行，`server_default=` 才会。
  - id: orm
    only: {persistence: [typeorm]}
    en: >-
      TypeORM: `migration:generate` can turn a changed type into a drop and an add. Injected repositories run outside a
      `transaction()`; only its manager is inside.
    zh: TypeORM：`migration:generate` 可能把类型变更生成为先删后加。注入的 repository 不在 `transaction()` 之内，只有它传入的 manager 才在。
  - id: orm
    only: {persistence: [prisma]}
    versions: {prisma: <8}
    en: >-
      Prisma generates a rename as a drop and an add. Inside `$transaction`, only queries through `tx` are part of it.
    zh: Prisma 把改名生成为先删后加。在 `$transaction` 里，只有通过 `tx` 的查询才属于该事务。
  - id: orm
    only: {persistence: [sequelize]}
    en: >-
      Sequelize: unless CLS is set up, a query without `{ transaction }` runs on another connection and survives the
      rollback.
    zh: Sequelize：没有配置 CLS 时，不传 `{ transaction }` 的查询走另一条连接，回滚后依然生效。
  - id: orm
    only: {persistence: [mongoose]}
    en: >-
      Mongoose: a schema change rewrites no stored document, and defaults are absent from filters and `lean()` results.
    zh: Mongoose：修改 schema 不会改写已存的文档；过滤条件和 `lean()` 的结果里没有默认值。
  - id: orm
    only: {persistence: [gorm]}
    en: >-
      GORM: inside `Transaction`, a query on the outer `db` survives the rollback. `Find` gives no error when nothing
      matches, and `AutoMigrate` never renames or drops a column.
    zh: GORM：在 `Transaction` 里通过外层 `db` 执行的查询不会回滚。`Find` 查不到时不报错，`AutoMigrate` 不会改名或删除列。
advice:
  - id: migrations
    en: >-
      Change the schema with a new migration. One that has run anywhere else is frozen: editing it leaves databases that
      disagree.
    zh: 改表结构一律新增迁移脚本。在别处执行过的脚本不能再改，否则各环境的库会不一致。
  - id: expand
    en: >-
      Keep old code working during a deploy. Renaming or dropping a column breaks the instances still running. Add the
      new column as nullable, write to both, backfill, switch the reads, and drop the old one in a later release.
    zh: 发布期间旧代码必须还能跑。直接改列名或删列，仍在运行的实例就会报错。先加可空的新列，双写，回填，切换读取，下个版本再删旧列。
  - id: locks
    unless: {persistence: [mongoose]}
    en: >-
      Know which lock a change takes. Altering a large table can block its writes, so time it on a copy. Backfill by key
      range in batches of about 1,000, each in its own transaction.
    zh: 先弄清变更会加什么锁。改大表可能阻塞写入，先在副本上测耗时。回填按主键范围分批，每批约 1000 行，各自提交。
  - id: types
    en: >-
      Put invariants in the schema. `NOT NULL` and unique constraints hold under concurrent writes, and checks in code
      do not. In an index, put the columns compared for equality first, then the range or sort column.
    zh: 能靠表约束保证的，就写进表结构。`NOT NULL` 和唯一约束在并发写入时依然成立，代码里的判断则不然。联合索引先放等值列，再放范围或排序列。
  - id: types
    only: {database: [postgresql]}
    en: >-
      Put invariants in the schema. Use `NOT NULL`, unique indexes, `numeric` for money and `timestamptz` for instants.
      Foreign keys get no index by themselves; put equality columns before the range or sort column.
    zh: 能靠表约束保证的，就写进表结构。用好 `NOT NULL` 和唯一索引，金额用 `numeric`，时间点用 `timestamptz`。外键不会自动建索引；联合索引先放等值列，再放范围或排序列。
  - id: types
    only: {database: [mysql]}
    en: >-
      Put invariants in the schema. Use `NOT NULL`, unique indexes, `DECIMAL` for money and `utf8mb4` for text. Index
      equality columns first; comparing a `VARCHAR` with a number skips its index.
    zh: 能靠表约束保证的，就写进表结构。用好 `NOT NULL` 和唯一索引，金额用 `DECIMAL`，文本用 `utf8mb4`。联合索引先放等值列；拿数字去比较 `VARCHAR` 列会让索引失效。
  - id: races
    en: >-
      Check and write in one statement. Two requests that read and then write can both sell the last item, even inside
      transactions. Put the condition in the update, and check how many rows it changed.
    zh: 判断和写入放在同一条语句里。先读后写，即使在事务里，两个请求也可能同时卖出最后一件。把条件写进更新语句，再检查受影响的行数。
    example:
      sql: |
        UPDATE stock SET quantity = quantity - 1 WHERE id = :id AND quantity >= 1;
  - id: races
    only: {persistence: [mongoose]}
    example:
      javascript: |
        await Stock.updateOne({ _id: id, quantity: { $gte: 1 } }, { $inc: { quantity: -1 } });
  - id: transactions
    en: >-
      Keep network calls out of transactions. They hold locks and a connection while they wait, and a rollback cannot
      unsend them. Send messages after the commit.
    zh: 事务里不要发网络请求。等待期间锁和连接都被占着，回滚也撤不回已发出的请求。消息在提交之后再发。
  - id: expand
    only: {persistence: [mongoose]}
    en: >-
      Keep old code and old documents working during a deploy. Read both shapes, write the new one, backfill by `_id`
      range in batches, and remove the old field in a later release.
    zh: 发布期间旧代码和旧文档都必须可用。读取时兼容两种结构，写入用新结构，按 `_id` 范围分批回填，下个版本再删旧字段。
  - id: types
    only: {persistence: [mongoose]}
    en: >-
      Bound what you embed, and index what you query. A document holds 16 MB at most, so lists that keep growing need
      their own collection. Order a compound index by equality, sort, then range.
    zh: 内嵌的数据要有上限，查询的字段要有索引。单个文档最大 16 MB，会持续增长的列表应单独建集合。复合索引按等值、排序、范围的顺序排列。
forbidden:
  - en: Migrating or fixing data on a database that you have not confirmed is local
    zh: 没确认是本地库，就执行迁移或修数据
  - en: A bulk change without first counting the rows that it matches
    zh: 没先统计命中的行数就批量修改
reference:
  - en: >-
      Read the newest migration or schema script for the naming and column conventions, and add yours after it.
    zh: 先读最新的迁移或建表脚本，沿用其中的命名和字段约定，新脚本排在它后面。
checklist:
  - en: The migration ran on an empty database and on one with rows.
    zh: 迁移在空库和有数据的库上都执行过。
  - en: >-
      The way back is written down, with any data that it loses.
    zh: 写明了回退办法，以及回退会丢哪些数据。
  - en: The query plan shows that each new query uses an index.
    zh: 执行计划显示新查询都用上了索引。

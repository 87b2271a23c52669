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
  - en: Before changing a schema or a mapped column, fixing data in bulk, or writing a query by hand.
    zh: 改表结构或映射字段、批量修数据、手写查询之前。
rules:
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
  - id: locks
    only: {database: [postgresql]}
    en: >-
      Set `lock_timeout` before altering a live table. A waiting `ALTER` blocks every query behind it. Build indexes
      `CONCURRENTLY`, outside a transaction, and drop the invalid index that a failed build leaves. Add foreign keys and
      checks `NOT VALID`, then validate. Backfill in batches.
    zh: 改线上表之前先设 `lock_timeout`。等锁的 `ALTER` 会堵住后面所有查询。建索引用 `CONCURRENTLY`，且不能在事务里，失败后留下的无效索引要先删掉；外键和检查约束先 `NOT VALID` 再验证。回填要分批。
    example:
      sql: |
        SET lock_timeout = '3s';
        ALTER TABLE orders ADD CONSTRAINT orders_user_fk FOREIGN KEY (user_id) REFERENCES users (id) NOT VALID;
  - id: locks
    only: {database: [mysql]}
    en: >-
      Name the algorithm when altering a live table. MySQL then fails instead of copying it with writes blocked. DDL
      commits at once and cannot roll back, so keep each migration to one change. Backfill in batches.
    zh: 改线上表时写明算法。这样 MySQL 做不到就会报错，而不是锁住写入去复制整表。DDL 会隐式提交、无法回滚，所以一个脚本只做一项变更。回填要分批。
    example:
      sql: |
        SET SESSION lock_wait_timeout = 3;
        ALTER TABLE orders ADD INDEX idx_user (user_id, created_at), ALGORITHM=INPLACE, LOCK=NONE;
  - id: locks
    only: {database: [sqlite]}
    en: >-
      Plan for SQLite's single writer. Keep write transactions short and set a busy timeout. Most column changes rebuild
      the table, and foreign keys hold only on connections with `PRAGMA foreign_keys = ON`.
    zh: SQLite 同一时间只有一个写入者。写事务要短，并设置忙等待超时。多数列变更会重建整张表；外键只在执行过 `PRAGMA foreign_keys = ON` 的连接上生效。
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
  - id: orm
    only: {persistence: [jpa]}
    en: >-
      Let migrations own the schema. Keep `ddl-auto` at `validate` or `none` on shared databases. Store enums with
      `EnumType.STRING`, since ordinals shift, and make `@ManyToOne` lazy, since it defaults to eager.
    zh: 表结构只由迁移脚本管理。共享数据库上 `ddl-auto` 只能是 `validate` 或 `none`。枚举用 `EnumType.STRING` 存，序号会错位；`@ManyToOne` 默认立即加载，要改成懒加载。
  - id: orm
    only: {persistence: [mybatis-plus]}
    en: >-
      Repeat the soft-delete filter in hand-written SQL. `@TableLogic` covers only generated statements. Wrap `or()` in
      `and(w -> ...)`, or it escapes your other conditions.
    zh: 手写 SQL 要自己加逻辑删除条件。`@TableLogic` 只作用于自动生成的语句。`or()` 要包在 `and(w -> ...)` 里，否则会绕开其他条件。
    example:
      java: |
        query.eq(Order::getOwnerId, me).like(Order::getTitle, word).or().like(Order::getCode, word); // ✗
        query.eq(Order::getOwnerId, me).and(w -> w.like(Order::getTitle, word).or().like(Order::getCode, word)); // ✓
  - id: orm
    only: {persistence: [mybatis]}
    en: >-
      Update the mapper with the table. A column missing from a `resultMap` or select list is silently null, and
      `<foreach>` over an empty list gives broken or unfiltered SQL.
    zh: 改表时同步修改 Mapper。`resultMap` 或查询列表里漏掉的列会悄悄变成 null；`<foreach>` 遇到空列表，生成的 SQL 要么报错，要么失去过滤条件。
  - id: orm
    only: {persistence: [sqlalchemy, sqlmodel]}
    en: >-
      Read what Alembic generates. It sees only imported models, and writes a rename as a drop and an add, which loses
      the data. `default=` fills no existing row; `server_default=` does.
    zh: Alembic 生成的脚本要逐行看。它只认已导入的模型，还会把改名写成先删后加，导致数据丢失。`default=` 不会填充已有的行，`server_default=` 才会。
    example:
      python: |
        op.alter_column("orders", "note", new_column_name="remark", existing_type=sa.Text())
  - id: orm
    only: {persistence: [typeorm]}
    en: >-
      Read what `migration:generate` writes. A changed type or length can become a drop and an add. Inside
      `transaction()`, use the manager that it passes; injected repositories run outside it.
    zh: >-
      `migration:generate` 生成的脚本要逐行看。改类型或长度可能被写成先删列再加列。在 `transaction()` 里要用它传入的 manager，注入的 Repository不在该事务中。
  - id: orm
    only: {persistence: [prisma]}
    en: >-
      Review with `migrate dev --create-only`. A rename is generated as a drop and an add. Shared databases take only
      `migrate deploy`. Inside `$transaction`, query through `tx`, not the outer client.
    zh: 用 `migrate dev --create-only` 生成后先审阅。改名会被生成为先删后加。共享数据库只能执行 `migrate deploy`。在 `$transaction` 里要用 `tx` 查询，不能用外层的客户端。
  - id: orm
    only: {persistence: [sequelize]}
    en: >-
      Pass `{ transaction }` to every query. One without it runs on another connection and survives the rollback. A
      model change needs its own migration; `sync({ alter: true })` can drop columns.
    zh: >-
      每个查询都要传 `{ transaction }`。漏传的查询走另一个连接，回滚对它无效。改模型要另写迁移，`sync({ alter: true })` 可能删列。
  - id: orm
    only: {persistence: [mongoose]}
    en: >-
      Migrate the documents too. A schema change rewrites nothing stored, and defaults are absent from filters and
      `lean()` results. `unique` is only an index, so confirm that it was built.
    zh: 已有文档也要迁移。改 schema 不会改动存量数据，默认值对查询条件和 `lean()` 的结果都不生效。`unique` 只是索引，要确认它真的建成了。
  - id: orm
    only: {persistence: [gorm]}
    en: >-
      Use `tx` for every query inside `db.Transaction`. One on `db` survives the rollback. `AutoMigrate` never renames
      or drops a column, and `Find` returns no error when nothing matches.
    zh: >-
      `db.Transaction` 里的查询一律用 `tx`。用 `db` 的不会被回滚。`AutoMigrate` 不会改列名，也不会删列；`Find` 查不到数据时不返回错误。
    example:
      go: |
        err := db.Transaction(func(tx *gorm.DB) error {
            return tx.Create(&order).Error // ✓ tx, ✗ db
        })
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
  - en: Read the newest migration or schema script for the naming and column conventions, and add yours after it.
    zh: 先读最新的迁移或建表脚本，沿用其中的命名和字段约定，新脚本排在它后面。
checklist:
  - en: The migration ran on an empty database and on one with rows.
    zh: 迁移在空库和有数据的库上都执行过。
  - en: The way back is written down, with any data that it loses.
    zh: 写明了回退办法，以及回退会丢哪些数据。
  - en: The query plan shows that each new query uses an index.
    zh: 执行计划显示新查询都用上了索引。

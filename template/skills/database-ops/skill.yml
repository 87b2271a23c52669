order: 3
group: backend
default: {unless: {database: [none]}}
title:
  en: Database and migrations
  zh: 数据库与迁移
description:
  en: Use when creating or altering tables, writing migrations or SQL, adding indexes, backfilling data, or working on transactions and locks.
  zh: 建表、改表、编写迁移脚本或 SQL、加索引、回填数据，以及处理事务和锁时使用。
when:
  - en: Before changing a schema or a mapped column, fixing data in bulk, or writing a query by hand.
    zh: 改表结构或映射字段、批量修数据、手写查询之前。
reference:
  - en: Read the newest migration or schema script for the naming and column conventions, and add yours after it.
    zh: 先读最新的迁移或建表脚本，沿用其中的命名和字段约定，新脚本排在它后面。

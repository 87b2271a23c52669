order: 3
group: backend
default: {unless: {database: [none]}}
title:
  en: Database and migrations
  zh: 数据库与迁移

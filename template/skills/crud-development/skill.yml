order: 1
group: backend
default: {only: {parts: [backend]}}
title:
  en: CRUD modules
  zh: 增删改查模块

order: 20
group: quality
default: {}
title:
  en: Code conventions
  zh: 代码规范

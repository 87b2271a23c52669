order: 21
group: quality
default: {}
title:
  en: Tests
  zh: 测试

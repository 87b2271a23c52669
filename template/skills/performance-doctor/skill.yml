order: 18
group: quality
default: {}
title:
  en: Performance
  zh: 性能优化

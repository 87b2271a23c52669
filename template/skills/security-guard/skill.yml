order: 19
group: quality
default: {}
title:
  en: Security
  zh: 安全

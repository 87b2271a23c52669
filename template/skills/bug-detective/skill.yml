order: 17
group: quality
default: {}
title:
  en: Debugging
  zh: 排查缺陷

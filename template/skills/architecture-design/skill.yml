order: 22
group: engineering
default: {}
title:
  en: Architecture
  zh: 架构设计

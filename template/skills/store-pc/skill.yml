order: 7
group: web
default: {only: {parts: [web]}}
title:
  en: Web state
  zh: PC 端状态管理

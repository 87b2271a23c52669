order: 10
group: mobile
default: {only: {parts: [mobile]}}
title:
  en: Mobile state
  zh: 移动端状态管理

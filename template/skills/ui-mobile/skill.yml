order: 8
group: mobile
default: {only: {parts: [mobile]}}
title:
  en: Mobile screens
  zh: 移动端页面

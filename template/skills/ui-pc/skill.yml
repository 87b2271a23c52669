order: 6
group: web
default: {only: {parts: [web]}}
title:
  en: Web pages
  zh: PC 端页面

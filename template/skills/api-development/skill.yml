order: 2
group: backend
default: {only: {parts: [backend]}}
title:
  en: API design
  zh: 接口设计

order: 5
group: backend
default: {only: {parts: [backend]}}
title:
  en: Error handling
  zh: 异常处理

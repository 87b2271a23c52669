order: 4
group: backend
default: {only: {parts: [backend]}}
title:
  en: Cross-cutting back-end concerns
  zh: 后端注解与横切能力

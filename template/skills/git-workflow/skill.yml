order: 24
group: engineering
default: {}
title:
  en: Git
  zh: Git 工作流

order: 23
group: engineering
default: {}
title:
  en: Finding your way
  zh: 项目导航

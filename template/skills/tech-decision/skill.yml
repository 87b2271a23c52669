order: 25
group: engineering
default: {}
title:
  en: Technology choices
  zh: 技术选型

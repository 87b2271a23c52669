order: 26
group: engineering
default: {}
title:
  en: Brainstorming
  zh: 头脑风暴

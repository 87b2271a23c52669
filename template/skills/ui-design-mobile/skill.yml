order: 9
group: mobile
default: {only: {parts: [mobile]}}
title:
  en: Mobile design
  zh: 移动端视觉设计

order: 8
group: mobile
default: {only: {parts: [mobile]}}
title:
  en: Mobile screens
  zh: 移动端页面
description:
  en: >-
    Use when building or changing mobile or mini-program screens, including lists, forms, navigation, pull to refresh
    and device permissions.
  zh: 开发或修改移动端、小程序页面时使用，包括列表、表单、页面跳转、下拉刷新和设备权限。
when:
  - en: >-
      A screen's structure and behaviour: loading data, scrolling, input, navigation and the keyboard.
    zh: 页面的结构和行为：加载数据、滚动、输入、跳转、键盘。
reference:
  - en: Find where screens are registered, and copy the structure of the one most like yours.
    zh: 先找到注册页面的地方，照着最相近的页面来写。

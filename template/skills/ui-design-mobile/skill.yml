order: 9
group: mobile
default: {only: {parts: [mobile]}}
title:
  en: Mobile design
  zh: 移动端视觉设计
description:
  en: >-
    Use when deciding how a mobile screen looks, including layout, spacing, colour, type, dark mode, safe areas, touch
    targets and animation.
  zh: 设计移动端界面外观时使用，包括布局、间距、配色、字号、深色模式、安全区、点击区域和动效。
when:
  - en: Styling a screen, matching a design, or fixing a layout that breaks on some phones.
    zh: 调整页面样式、还原设计稿，或者修复某些机型上的布局错乱。
reference:
  - en: >-
      Take colours and spacing from the app's theme; if it has none, collect the home screen's values in one file first.
    zh: 颜色和间距取自应用主题；还没有主题，就先把首页用到的值整理到一个文件里。

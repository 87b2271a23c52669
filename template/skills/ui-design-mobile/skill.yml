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
  - en: >-
      Styling a screen, matching a design, or fixing a layout that breaks on some phones.
    zh: 调整页面样式、还原设计稿，或者修复某些机型上的布局错乱。
advice:
  - id: tokens
    en: >-
      Take colour, spacing and type from the theme. One-off values drift and miss dark mode. With no scale yet, space in
      steps of 4, and give each screen one primary action.
    zh: 颜色、间距、字号都取自主题。随手写的值会越来越乱，也跟不上深色模式。还没有规范时，间距取 4 的倍数，每屏只突出一个主操作。
  - id: safe
    en: >-
      Keep content inside the safe area. Notches and the home indicator differ by phone, so read the insets; a fixed
      bottom bar also needs matching space under the list.
    zh: 内容要放在安全区内。刘海和底部横条因机型而异，必须读取实际的边距；底部有固定栏时，列表末尾要留出同样的高度。
  - id: touch
    en: >-
      Make touch targets at least 44 points, or 48 dp on Android. Grow the hit area, not the icon. Show a pressed state,
      and keep destructive actions away from common ones.
    zh: 点击区域至少 44 pt，Android 上 48 dp。扩大的是热区，不是图标。要有按下的反馈，危险操作远离常用操作。
  - id: text
    en: >-
      Let text grow. Large system fonts and long names break fixed heights, so use minimum heights and decide what wraps
      and what is cut. Never cut an amount.
    zh: 给文字留出变大的余地。系统大字体和长名称会撑破固定高度，所以用最小高度，并定好哪里换行、哪里省略。金额不能省略。
  - id: contrast
    en: >-
      Keep body text at 4.5:1 contrast in each theme. `#999` on white is only 2.8:1. Pair colour with a word or icon,
      and label icon-only buttons for screen readers.
    zh: 正文在每种主题下的对比度都不低于 4.5:1。白底上的 `#999` 只有 2.8:1。状态不能只靠颜色区分，要配文字或图标；纯图标按钮要有无障碍标签。
  - id: motion
    en: >-
      Keep the layout from jumping. Reserve each image's size, or buttons move under the finger. Animate transform and
      opacity for under 300 ms, and respect reduced motion.
    zh: 布局要稳定。图片预留尺寸，否则按钮会在手指下移位。动画只改位移、缩放和透明度，时长不超过 300 毫秒，并遵循系统的“减少动态效果”。
forbidden:
  - en: Copying a mock-up's absolute positions or its status bar height
    zh: 照抄设计稿里的绝对坐标或状态栏高度
  - en: An action that only a gesture can reach
    zh: 某个操作只能靠手势触发
reference:
  - en: >-
      Take colours and spacing from the app's theme; if it has none, collect the home screen's values in one file first.
    zh: 颜色和间距取自应用主题；还没有主题，就先把首页用到的值整理到一个文件里。
checklist:
  - en: >-
      Seen at 320 wide, and on a phone with a notch.
    zh: 在 320 宽的屏幕和刘海屏上都看过。
  - en: >-
      Seen with the largest font, the longest text and each theme.
    zh: 在最大字号、最长文案和每种主题下都看过。
  - en: >-
      Loading, empty and error states match the other screens.
    zh: 加载、空白和错误状态与其他页面风格一致。

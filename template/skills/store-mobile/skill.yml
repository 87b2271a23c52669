order: 10
group: mobile
default: {only: {parts: [mobile]}}
title:
  en: Mobile state
  zh: 移动端状态管理
description:
  en: >-
    Use when working on a mobile app's state, such as stores, local storage, the login session, offline data or data
    shared between screens.
  zh: 处理移动端状态时使用，包括 store、本地缓存、登录态、离线数据和页面间共享数据。
when:
  - en: Data that must survive leaving a screen, losing the network or restarting the app.
    zh: 数据需要在离开页面、断网或重启应用之后继续可用。
reference:
  - en: Find where the login token is kept, and put new shared state beside it, behind the same storage helper.
    zh: 先找到保存登录令牌的地方，新的共享状态放在它旁边，并共用同一个存储封装。

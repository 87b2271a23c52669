order: 7
group: web
default: {only: {parts: [web]}}
title:
  en: Web state
  zh: PC 端状态管理
description:
  en: >-
    Use when working on the web app's state, such as stores, state shared between pages, cached server data,
    persistence, or the signed-in user.
  zh: 处理 PC 端状态时使用，包括 store、跨页面共享状态、接口数据缓存、持久化和登录用户信息。
when:
  - en: Data that outlives one component, or a page that shows stale data or loses it on reload.
    zh: 数据要跨组件使用，或者页面出现数据过期、刷新后丢失。
reference:
  - en: Find where the signed-in user is kept, and put new shared state beside it, one file for each domain.
    zh: 先找到保存登录用户的地方，新的共享状态放在它旁边，一个业务领域一个文件。

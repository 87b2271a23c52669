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
advice:
  - id: states
    en: >-
      Design for a bad network. Loading, empty and failed are separate states, with a retry; a failed submit keeps the
      input, and the button stays disabled while it is sending.
    zh: 按弱网来设计。加载中、无数据、失败要分开展示，并能重试；提交失败保留已填内容，发送期间按钮保持禁用。
  - id: paging
    en: >-
      Keep a paged list from loading twice. Load one page at a time, stop at the end, and advance only on success. A
      refresh starts over and discards older answers, or rows appear twice.
    zh: 分页列表要防止重复加载。同一时间只加载一页，到底就停，成功后页码才加一。刷新时从头开始并丢弃旧响应，否则会出现重复数据。
  - id: navigation
    en: >-
      Pass ids between screens, not objects. A screen opened from a link or after a restart must load its own data and
      check sign-in itself.
    zh: 页面之间传 id，不传对象。从链接打开或重启后恢复的页面，必须能自己加载数据、自己检查登录。
  - id: permissions
    en: >-
      Ask for a permission when it is needed. Say why first; after a refusal the system may not ask again, so offer the
      settings page and a way to carry on.
    zh: 用到权限时再申请。先说明用途；被拒绝后系统可能不再弹窗，所以要提供去设置页的入口，以及不授权也能继续的办法。
forbidden:
  - en: >-
      Asking for permissions at launch, before the feature is used
    zh: 刚启动、还没用到功能就申请权限
  - en: Losing typed input on Back without asking
    zh: 用户返回时不加提示就丢弃已填的内容
reference:
  - en: >-
      Find where screens are registered, and copy the structure of the one most like yours.
    zh: 先找到注册页面的地方，照着最相近的页面来写。
checklist:
  - en: >-
      Tried offline, with a double tap, and leaving in mid-request.
    zh: 试过断网、连点，以及请求途中离开页面。
  - en: The keyboard hides neither the field nor its button.
    zh: 键盘不会挡住输入框和提交按钮。
  - en: >-
      The report says which devices or simulators ran it, and which did not.
    zh: 汇报里写明在哪些真机或模拟器上跑过，哪些没跑。

order: 6
group: web
default: {only: {parts: [web]}}
title:
  en: Web pages
  zh: PC 端页面
description:
  en: >-
    Use when building or changing web pages and components, such as admin tables, forms, dialogs, routes, menus and
    permission-gated buttons.
  zh: 开发或修改 PC 端页面和组件时使用，包括后台表格、表单、弹窗、路由、菜单和按钮权限。
when:
  - en: >-
      Anything shown in the browser: a list with search and paging, a form, a dialog or a shared component.
    zh: 浏览器里的一切界面：带搜索和分页的列表、表单、弹窗、公共组件。
reference:
  - en: Open the existing page most like yours, from the route list, and reuse its layout and components.
    zh: 从路由里找到最相近的现有页面，沿用它的布局和组件。

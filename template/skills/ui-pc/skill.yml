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
advice:
  - id: states
    en: >-
      Show loading, empty and failed as different states. A failed request drawn as an empty table tells people that
      their data is gone; say what failed and offer a retry.
    zh: 加载中、无数据、加载失败要分开展示。请求失败却显示空表格，用户会以为数据没了；要说明失败原因并提供重试。
  - id: lists
    en: >-
      Keep a list consistent with its filters. Go back to page 1 when they change, step back when a page's last row is
      deleted, and ignore a slow answer to an older search.
    zh: 列表要和筛选条件保持一致。条件变化时回到第一页，删掉当页最后一条时退回上一页，旧查询迟到的响应要丢弃。
    example:
      javascript: |
        let latest = 0;
        async function search(query) {
          const mine = ++latest;
          const page = await listOrders(query);
          if (mine === latest) show(page);
        }
  - id: forms
    en: >-
      Make a form safe to submit. Disable the button while saving and enable it again in `finally`; on failure keep the
      input and show the error by its field. A destructive action names its target and asks first.
    zh: 表单要防重复提交，失败后能重试。保存期间禁用按钮，在 `finally` 里恢复；失败时保留已填内容，把错误显示在对应字段旁。危险操作要写明对象并二次确认。
  - id: ids
    en: >-
      Leave ids as the API sends them, and default with `??`. `Number(id)` corrupts a 64-bit id, and `value || fallback`
      discards a real `0` or `false`.
    zh: id 保持接口返回的类型，取默认值用 `??`。`Number(id)` 会损坏 64 位 id；`value || fallback` 会丢掉有意义的 `0` 和 `false`。
  - id: access
    en: >-
      Use real buttons, links and labels. A clickable `div` cannot be used from the keyboard. Hiding a button is no
      permission check: the server must refuse too.
    zh: 使用真正的按钮、链接和标签元素。可点击的 `div` 无法用键盘操作。隐藏按钮不等于权限控制，服务端同样要拒绝。
forbidden:
  - en: >-
      Swallowing a failed request, or showing success before the server confirms
    zh: 吞掉请求失败，或者服务端还没确认就提示成功
  - en: Adding a second component library for one control
    zh: 为了一个控件再引入一套组件库
reference:
  - en: >-
      Open the existing page most like yours, from the route list, and reuse its layout and components.
    zh: 从路由里找到最相近的现有页面，沿用它的布局和组件。
checklist:
  - en: >-
      Seen in a browser with no rows, many rows, long text and a failed request.
    zh: 在浏览器里看过：无数据、大量数据、超长文本、请求失败。
  - en: Editing one row and then adding another shows a clean form.
    zh: 先编辑一行再点新增，表单是干净的。
  - en: >-
      It works by keyboard and after a reload, with a clean console.
    zh: 键盘可以操作，刷新后正常，控制台没有报错。

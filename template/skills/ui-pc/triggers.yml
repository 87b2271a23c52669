part: web
paths:
  - only: {parts: [web]}
    paths:
      - "%{web_root}**/*.{vue,tsx,jsx,svelte,astro,css,scss,less,component.ts,component.html}"
  - only: {backend: [other]}
    paths:
      - "%{backend_root}**/{views,templates}/**/*.{html,erb,twig,cshtml,blade.php}"
prior: 0.35
keywords: >
  ui, button, dialog, modal, dropdown, checkbox, tooltip, popover, form, layout, css, component, icon, placeholder,
  textarea, date picker, spinner, scrollbar, styling, sidebar, navbar, nav bar, top navigation, breadcrumb, drawer,
  footer, landing page, welcome page, settings page, login page, admin page, list page, detail page, details page,
  web page, pricing page, home page, homepage, dashboard, admin panel, admin console, admin ui, web ui, frontend,
  front end, html, scss, tailwind, bootstrap, flexbox, z index, responsive, hover, a11y, accessibility, aria,
  screen reader, alt text, keyboard navigation, element plus, element ui, ElementPlus, el table, el form, el dialog,
  el select, el input, el tree, el tag, el button, ant design, antd, material ui, mui, chakra, shadcn, naive ui,
  vuetify, vxe, echarts, chart, data table, data grid, table column, table header, column width, sortable, rich text,
  wysiwyg, drag and drop, multi select, vue router, react router, storybook, favicon, search box, tab bar, widget,
  topnav, keep alive, date range picker, filter bar, toolbar, stepper, tree view, kanban, meta description, meta tag,
  context menu, combobox, selectize, jquery, stylesheet, iframe, thymeleaf, font size, dark mode, nav, hero section,
  scroll bar, unsaved changes, bar graph, pie, heatmap, tiles, accordion, wizard step, autocomplete, typeahead,
  页面, 组件, 按钮, 弹窗, 弹框, 对话框, 表单, 表格, 下拉框, 下拉, 输入框, 搜索框, 复选框, 单选框, 选择器, 样式, 布局,
  图标, 界面, 前端, 侧边栏, 导航栏, 顶栏, 顶部栏, 菜单栏, 左侧菜单, 一级菜单, 子菜单, 菜单, 面包屑, 页签, 标签页,
  选项卡, 抽屉, 面板, 工具栏, 滚动条, 列宽, 表头, 固定列, 回显, 富文本, 编辑器, 图表, 折线图, 柱状图, 饼图, 大屏,
  看板, 仪表盘, 管理后台, 后台页面, 管理端, pc端, 电脑端, 网页, 登录页, 列表页, 详情页, 拖拽, 自适应, 错位, 显示不全,
  悬浮, 遮罩, 高亮, 居中, 级联, 树形控件, 动态路由, 路由跳转, 主题色, 工具条, 步骤条, 右键菜单, 搜索栏, 筛选栏,
  操作列, 背景色, 字体大小, 右上角, 全屏, 悬停, 单元格, 进度条, 插槽, 显隐, 控件, 多选框, 全选, 鼠标, 暗黑模式,
  夜间模式, 间距, 两栏, 三栏, 浮层, 日期选择, 时间选择, 穿梭框, 折叠面板, 树形表格, 合并单元格, 合计行
hints: >
  page, screen, view, table, column, menu, tab, input, select, label, link, header, panel, section, card, badge,
  banner, style, font, color, theme, margin, padding, width, height, align, alignment, spacing, size, show, hide,
  display, click, scroll, render, focus, tweak, wording, text, title, template, vue, react, jsx, tsx, js, javascript,
  browser, chrome, firefox, safari, desktop, web, admin, console, loading, toggle, preview, logo, navigation, router,
  props, hook, pagination, filter, sorting, animation, highlight, visible, overflow, popup, toast, wizard, editor,
  signup, picker, row, grid, steps, fold, collapse, cut off, wrap, truncate, sticky, window, left, right, kpi, graph,
  editable, disabled, clickable, colour, sizing, wider, narrower, taller, smaller, bigger, border, background,
  opacity, overlay, center, position, vertical, horizontal, blank, bar, box, arrow, indicator, divider, inline,
  element, markup, image, submit, confirmation, route, next, nuxt, vite, clipboard, cell, tile, selection, keyboard,
  shortcut, print, tabs, resize, laptop, monitor,
  显示, 展示, 隐藏, 点击, 宽度, 高度, 颜色, 字体, 主题, 暗黑, 路由, 跳转, 首页, 后台, 列表, 标签, 滚动, 刷新, 加载,
  预览, 搜索, 选择, 选中, 勾选, 切换, 折叠, 展开, 位置, 对齐, 标题, 头像, 提示, 浏览器, 分页, 个人中心, 设计器, 渲染,
  卡片, 动画, 字典, 必填, 页, 左边, 右边, 开关, 置灰, 换行, 省略, 收起, 窗口, 一行, 左侧, 右侧, 顶部, 头部, 导航,
  文字, 文案, 边框, 控制台, 选项, 输入, 拖动, 深色, 效果, 体验, 交互, 界面优化, 外链, 打开, 关闭, 重置, 选择框,
  快捷键, 打印, 分辨率, 样式优化
against: >
  mobile app, in app, phone, on mobile, ios, android, iphone, react native, rn, expo, flutter, uniapp, uni app,
  mini program, miniprogram, wd, vant, tabbar, bottom sheet, tap, swipe, h5, app, mp html,
  小程序, 移动端, 手机端, 手机上, app端, app里, app上, 安卓, 真机, 下拉刷新, 上拉加载, 装修, 小程序端, 移动, 手机
examples: |
  el-table columns misaligned with fixed header
  add a search bar above the admin grid
  open the edit form in a drawer
  antd modal should reset fields on close
  sidebar menu collapse animation
  dashboard with echarts line and pie
  date range picker with shortcuts
  make the columns sortable and resizable
  cascader for province and city in the console
  tree select with checkboxes in the dialog
  breadcrumb and tabs in the back office layout
  element plus form rules for required inputs
  put a toolbar button next to export
  tooltip when the cell text overflows
  MUI DataGrid custom cell renderer
  multi step wizard on the web admin
  dropdown is hidden behind the dialog, z-index
  build the vue page for role settings
  rich text editor in the article form
  status as colored tags in the table
  pagination component aligned right
  layout breaks at 1366 px desktop width
  drag to reorder rows
  confirm popover before removing
  expandable rows with inline editing
  shadcn combobox for the filter panel
  transfer list for assigning users
  dark theme toggle in the admin header
  react component for the detail panel
  tailwind styling for the browser login page
  the orders grid needs a sticky first column and a totals row
  put a confirmation step before the delete link
  Show the owner's name in the project list
  Hide the banner for paying accounts
  Tweak spacing and wording on the account page
  Add a "Duplicate" action to the row menu
  long names wrap and push the actions out of view
  make the filters collapse on narrow windows
  break this long form into three steps
  the options get clipped inside the side panel
  put a tree on the left and the list on the right
  add a small trend graph beside each figure
  grey out the save control until something changes
  let people reorder the cards by dragging
  it falls apart on a 13 inch laptop
  a switch in each row to turn it on or off
  the filter bar takes up half the window, fold the rare ones away
  the select inside the drawer gets cut off at the bottom
  show a little trend line next to each KPI on the overview
  turn this 30 field thing into three steps
  the users grid needs bulk selection with a count at the top
  add a confirm before leaving with unsaved changes
  KPI tiles across the top and a bar graph underneath
  text overflows the cell on Safari
  validate the fields on blur and show the message under each
  the table needs server side paging, sorting and a loading state
  reset the dialog's fields when it closes
  add the new page to the menu and router
  empty and error states for the reports list
  two columns on wide screens, one on narrow
  后台列表页加个搜索栏
  el-table表头错位
  弹窗关闭后重置表单
  管理端首页加echarts图表
  侧边栏菜单折叠
  下拉框改成级联选择
  表格列支持拖拽排序
  用抽屉展示详情
  PC端页面布局调一下
  日期范围选择器加快捷项
  状态列显示彩色标签
  antd表单必填校验
  工具栏加个按钮
  树形控件带复选框
  富文本编辑器放到后台页面
  update 优化 顶部搜索区域 默认收起
  fix 修复 切换主题后文字看不清
  add 增加 部门选择弹出层
  列太多了，让用户自己勾选显示哪些
  窗口缩小以后内容挤到一起
  左边放部门树，右边放人员
  内容太长就省略，鼠标放上去显示全部
  搜索条件太多，默认只露一行
  点一行在右侧滑出详细信息
  审核页左边放树右边放列表
  列表上加个开关直接改状态，不用进编辑
  把这个页面改成左右两栏，右边可以收起来
  日期选择的浮层被表格挡住了
  没权限的按钮直接不显示
  新增和编辑共用一个弹窗
  表格加多选和批量操作栏
  菜单点进去是空白页

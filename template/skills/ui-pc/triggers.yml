part: web
paths:
  - only: {parts: [web]}
    paths:
      - "%{web_root}**/*.{vue,tsx,jsx,svelte,astro,css,scss,less,component.ts,component.html}"
  - only: {backend: [other]}
    paths:
      - "%{backend_root}**/{views,templates}/**/*.{html,erb,twig,cshtml,blade.php}"
prior: 0.3
keywords: >
  ui, button, dialog, modal, dropdown, checkbox, tooltip, popover, form, layout, css, component, icon, placeholder,
  textarea, date picker, spinner, scrollbar, styling, sidebar, navbar, nav bar, top navigation, breadcrumb, footer,
  landing page, welcome page, settings page, login page, admin page, list page, detail page, web page, pricing page,
  home page, homepage, dashboard, admin panel, admin console, admin ui, web ui, frontend, front end, html, scss,
  tailwind, bootstrap, flexbox, z index, responsive, hover, a11y, accessibility, aria, screen reader, alt text,
  keyboard navigation, element plus, element ui, ElementPlus, el table, el form, el dialog, el select, el input,
  el tree, el tag, el button, ant design, antd, material ui, mui, chakra, shadcn, naive ui, vuetify, vxe, echarts,
  chart, data table, data grid, table column, table header, column width, sortable, rich text, wysiwyg, drag and drop,
  multi select, vue router, react router, storybook, favicon, search box, tab bar, widget, topnav, keep alive,
  date range picker, filter bar, toolbar, stepper, tree view, kanban, meta description, meta tag, context menu,
  combobox, selectize, jquery, stylesheet, iframe, thymeleaf, font size, dark mode, nav, hero section, scroll bar,
  unsaved changes, bar graph, pie, heatmap, tiles, accordion, wizard step, autocomplete, typeahead, column, menu,
  badge, style, font, padding, alignment, display, scroll, jsx, toggle, overflow, popup, toast, editor, picker,
  clickable, pane, datepicker, tab order, focus ring, focus trap, wcag, radix, headless ui, mantine, primevue, ag grid,
  tanstack table, react hook form, formik, tiptap, quill, monaco, recharts, chart js, d3, framer motion, unocss,
  css modules, styled components, media query, breakpoint, ellipsis, overlap, misaligned, line height, right click,
  keyboard shortcut, copy to clipboard, print view, hydration mismatch, v model, v if, v for, useEffect, radio button,
  side panel, search bar, top bar, menu item, page title, skeleton loader, selector, submenu, fullscreen, autofocus,
  scrollable, draggable, collapsible, resizable, slider, backdrop, chip, pill, btn, div, flex, sass, viewport,
  responsiveness, multiselect, searchbar, underline, caret, canvas, legend, placeholder text, empty page,
  not found page, about page, profile page, account page, search page, public page, error banner, composable, ssr, seo,
  pwa, codemirror, tinymce, markdown editor, hotkey, light mode, ux,
  页面, 组件, 按钮, 弹窗, 弹框, 对话框, 表单, 表格, 下拉框, 下拉, 输入框, 搜索框, 复选框, 单选框, 选择器, 样式, 布局,
  图标, 界面, 前端, 侧边栏, 导航栏, 顶栏, 顶部栏, 菜单栏, 左侧菜单, 一级菜单, 子菜单, 菜单, 面包屑, 页签, 标签页,
  选项卡, 抽屉, 面板, 工具栏, 滚动条, 列宽, 表头, 固定列, 回显, 富文本, 编辑器, 图表, 折线图, 柱状图, 饼图, 大屏, 看板,
  仪表盘, 管理后台, 后台页面, 管理端, pc端, 电脑端, 网页, 登录页, 列表页, 详情页, 拖拽, 自适应, 错位, 显示不全, 悬浮,
  遮罩, 高亮, 居中, 级联, 树形控件, 动态路由, 路由跳转, 主题色, 工具条, 步骤条, 右键菜单, 搜索栏, 筛选栏, 操作列,
  背景色, 字体大小, 右上角, 全屏, 悬停, 单元格, 进度条, 插槽, 显隐, 控件, 多选框, 全选, 鼠标, 暗黑模式, 夜间模式, 间距,
  两栏, 三栏, 浮层, 日期选择, 时间选择, 穿梭框, 折叠面板, 树形表格, 合并单元格, 合计行, 对齐, 置灰, 快捷键, 重叠, 遮住,
  横向滚动, 滚动到, 省略号, 二次确认, 下拉选, 日期控件, 气泡, 提示框, 分页器, 排版, 占位符, 滚轮, 展开收起, 表单校验,
  表单项, 联动, 大屏幕, 笔记本, 页面样式, 元件, 視窗, 下拉選單, 選單, 滑鼠, 版面, 模态, 页脚, 徽标, 焦点, 聚焦, 双击,
  缩放, 透明度, 分割线, 箭头, 闪烁, 置顶, 新窗口, 分栏, 可视化, 铺满, 浅色, 垂直居中
hints: >
  drawer, page, screen, view, table, tab, input, select, label, link, header, panel, section, card, banner, color,
  theme, margin, width, height, align, spacing, size, show, hide, click, render, focus, tweak, wording, text, title,
  template, vue, react, tsx, js, javascript, browser, chrome, firefox, safari, desktop, web, admin, console, loading,
  preview, logo, navigation, router, props, hook, pagination, filter, sorting, animation, highlight, visible, wizard,
  signup, row, grid, steps, fold, collapse, cut off, wrap, truncate, sticky, window, left, right, kpi, graph, editable,
  disabled, colour, wider, narrower, taller, smaller, bigger, border, background, opacity, overlay, center, position,
  vertical, horizontal, blank, bar, box, arrow, indicator, divider, inline, element, markup, image, submit,
  confirmation, route, next, nuxt, vite, clipboard, cell, selection, keyboard, shortcut, print, resize, laptop,
  monitor, sideways, stick, pinned, stay put, lines up, squashed, crowded, hidden behind, on top of, off screen,
  greyed, fields, type, typing, paste, enter, escape, mouse, drag, drop, list, empty, copy, confirm, visual, design,
  look, redesign, dark, zoom, gap, compact, outline, bold, floating, above, below, beside, timeline, emoji, controls,
  area, appear, flash, jump, transparent, axis, circle, shown, visibility, heading, markdown, overview, sort order,
  count, counter, indicate, details, polish, revamp, rework, usability, attribute, warn, decimals, digits only,
  letters, input mask,
  显示, 展示, 隐藏, 点击, 宽度, 高度, 颜色, 字体, 主题, 暗黑, 路由, 跳转, 首页, 后台, 列表, 标签, 滚动, 刷新, 加载,
  预览, 搜索, 选择, 选中, 勾选, 切换, 折叠, 展开, 位置, 标题, 头像, 提示, 浏览器, 分页, 个人中心, 设计器, 渲染, 卡片,
  动画, 字典, 必填, 页, 左边, 右边, 开关, 换行, 省略, 收起, 窗口, 一行, 左侧, 右侧, 顶部, 头部, 导航, 文字, 文案, 边框,
  控制台, 选项, 输入, 拖动, 深色, 效果, 体验, 交互, 界面优化, 外链, 打开, 关闭, 重置, 选择框, 打印, 分辨率, 样式优化,
  横着, 固定, 挤, 挡, 滚, 选了, 跟着, 填, 回车, 复制, 空白, 好看, 一列, 一排, 滑出, 弹出, 线条, 尺寸, 边缘, 可见, 白色,
  黑色, 小数, 只能输, 输完, 不让输, 宽窄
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
  keep the headings visible while the rows scroll
  the actions on the far right need sideways scrolling to reach
  there's a gap under the footer on short pages
  the labels and their boxes don't line up
  choosing "company" should reveal the VAT field
  the second list depends on what was picked in the first
  pressing enter should submit and escape should close
  jump to the first invalid field
  ask "are you sure" before wiping everything
  let me edit the name in place by clicking it
  show something while it loads rather than an empty box
  a little icon to copy the key
  show sales by month as bars with last year behind them
  a calendar where bookings can be moved with the mouse
  let users choose which fields appear in the list
  the menu doesn't highlight the section I'm in
  the invoice prints across three sheets with the menu on it
  blind customers can't get through the signup
  everything is tiny on a 4K monitor
  the site is unusable in a narrow window
  match the designer's mockup for the overview
  suggest matches as they type in the customer box
  add and remove line items in the same form
  overdue rows should be red
  a slide-over with the order's history
  the cursor jumps to the end as I type
  a tiny counter of characters left
  the long one pushes its neighbours out of the card
  Add a link to the docs in the empty view
  Move the search field next to the title
  Use relative times in the activity list
  Make the whole row clickable
  Improve the look of the integrations page
  Close the menu when clicking outside
  Show a spinner while the preview renders
  Reword the hint under the schedule field
  Show the number of members next to each group
  Hide the archive link for guests
  Add a clear button to the search input
  Keep the scroll position when the list updates
  Use the same header on all settings pages
  Fix wrapping of long titles in cards
  Add tooltips to the toolbar icons
  Highlight the active item in the navigation
  Display a warning when the trial is about to end
  Reorder the sections on the profile page
  Make the preview fill the available height
  Support pasting links over selected text
  Disable submit while the request is pending
  Add a view for recent activity
  Update the landing copy and screenshots
  Better contrast for disabled inputs
  Focus the name field when the dialog opens
  Collapse long descriptions by default
  Show who last edited a page
  Add sorting to the members table
  Improve the layout on small screens
  feat(web): add a compact list mode
  style: tighten spacing in the sidebar
  Rework the onboarding page
  Link the logo to the home page
  Sales say the customer screen is hard to scan. Put the key numbers at the top and tuck the rest into tabs.
  when there are more than five tags just show +3
  let me select a range of days instead of typing two dates
  the success message disappears before anyone can read it
  I can click through the grey area and hit things behind it
  only let digits be typed in the quantity box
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
  往下滚的时候标题行别跟着走
  最右边的操作要拖半天才看得到
  文字和框不在一条线上
  选了企业才出现税号那一栏
  按回车就查询
  删之前先问一句
  点一下名字就能直接改
  加载的时候别白着，转个圈
  旁边加个一键复制
  每月销量画成图，和去年对比
  日历上能直接拖着改时间
  当前在哪个栏目左边没亮
  打印出来把菜单也带上了
  小屏电脑上按钮掉到下一行了
  边打字边出候选
  明细可以一行一行加
  逾期的那几行标红
  再点开编辑，上次填的还在里面
  翻页以后之前勾的没了
  优化 详情 改为描述列表展示
  fix 修复 暗色下 边框颜色
  新增 列表 列设置 与密度切换
  销售说客户页信息太散，把关键数字放最上面，其余收进几个 tab
  标签超过五个就显示 +3
  成功提示一闪就没了
  状态那一列用不同颜色区分
  查询区和表格之间空太大
  树默认展开第一层
  数字右对齐，加上千分位
  优化 登录页 背景 与 布局
  fix 修复 弹窗 高度超出 无法滚动
  数量框只能输数字，失焦补两位小数

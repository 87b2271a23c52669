part: web
paths:
  - only: {parts: [web]}
    paths:
      - "%{web_root}**/*.{vue,tsx,jsx,svelte,astro,css,scss,less,component.ts,component.html}"
  - only: {backend: [other]}
    paths:
      - "%{backend_root}**/{views,templates}/**/*.{html,erb,twig,cshtml,blade.php}"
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

part: web
paths:
  - only: {parts: [web]}
    paths:
      - "%{web_root}**/{store,stores}/**/*.{ts,js}"
      - "%{web_root}**/*store.{ts,js}"
examples: |
  pinia store for the current user
  state is lost on F5 in the admin
  share filters between two web pages
  redux slice for notifications
  storeToRefs or destructure, it lost reactivity
  persist sidebar state in localStorage
  clear everything in vuex on logout
  zustand selector for the selected rows
  too much prop drilling, lift it to global state
  keep open tabs in sync across browser windows
  where do I hold permissions and menus on the web client
  getActivePinia was called with no active Pinia
  add an action and getter for unread count
  react context vs reducer for this shared value
  invalidate react query after mutation
  keep dictionaries in memory for all admin components
  header avatar doesn't update after the profile changes
  split the giant store into modules
  createAsyncThunk for loading settings
  do not mutate vuex state outside mutation handlers
  remember search conditions when navigating back in the console
  sessionStorage hydration of the token
  jotai atom for the current workspace
  optimistic update in the RTK cache
  defineStore setup syntax
  sibling components need the same reactive data
  watch the selected tenant globally
  mobx observable not triggering
  reset store to initial values
  useUserStore inside the router guard
  pinia里存用户信息
  后台刷新后状态丢了
  多个组件共享数据
  vuex模块拆分
  退出登录清空store
  解构后失去响应式
  持久化到localStorage
  管理端全局状态放哪
  redux加个action
  页签切换保留查询条件
  权限菜单存到全局
  头像改了顶部没同步
  字典数据在网页端全局保存
  兄弟组件状态同步
  写个getter算未读数

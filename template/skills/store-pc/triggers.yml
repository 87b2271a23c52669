part: web
paths:
  - only: {parts: [web]}
    paths:
      - "%{web_root}**/{store,stores}/**/*.{ts,js}"
      - "%{web_root}**/*store.{ts,js}"
keywords: >
  pinia, vuex, redux, zustand, mobx, jotai, recoil, redux toolkit, rtk query, react query, tanstack query, swr,
  useQuery, query cache, query key, react context, context provider, useContext, useReducer, reducer, defineStore,
  storeToRefs, useUserStore, userStore, state management, global state, shared state, share state, client state,
  server state, lift state, prop drilling, global store, user store, auth store, in store, into store, localStorage,
  local storage, sessionStorage, session storage, useStorage, indexeddb, persist state, persisted state,
  optimistic update, across tabs, between tabs, browser tabs, across components, between components, after refresh,
  on refresh, page refresh, page reload, after reload, f5, createSlice, createAsyncThunk, useSelector, useDispatch,
  layers of props, passing props, pass props, through props, every component, other components, other pages,
  another tab, other tab, two tabs, mutateAsync, useMutation, invalidateQueries, fetched separately, fetch separately,
  fetched twice, out of sync, drift, source of truth, between visits, next visit, reopen browser, close browser,
  hit refresh, until i refresh, until refresh, between steps, across pages, between pages, across routes,
  route change, web app state,
  状态管理, 全局状态, 共享状态, 状态共享, 共享数据, 组件共享, 组件之间, 组件间, 跨组件, 兄弟组件, 层层传, 本地存储,
  本地缓存, 浏览器缓存, 前端缓存, 刷新后, 刷新就, 一刷新, 刷新页面, 刷新丢失, 响应式丢失, 失去响应式, 存到全局,
  多个页面, 各个页面, 别的页面, 其他页面, 其它页面, 多个组件, 别的组件, 其他组件, 多个标签页, 没同步, 不同步,
  保留查询条件, 保留筛选, 一层层, 打开浏览器, 关掉浏览器, 关闭浏览器, 数据放哪, 状态放哪, 切换页面, 切页面, 切换路由,
  手动刷新, 各自请求, 重复请求, 传值, 组件通信, pc端状态, 前端状态, 接口数据缓存
hints: >
  store, state, persist, getter, action, mutation, selector, slice, context, reactive, reactivity, refresh, reload,
  remember, survive, stale, sync, hydrate, cookie, global, shared, props, current user, logout, refetch, browser,
  globally, everywhere, keep, in sync, still shows, old value, doesnt update, selected, current, preference,
  navigating back, go back, come back, tabs, in memory, single source, storage, local, components, shared between,
  both, stick around, lingers, cleared, reset, draft, unread, count, settings, theme choice, filters, cached,
  invalidate, derived, computed, subscribe,
  持久化, 全局, 状态, 共享, 同步, 刷新, 记住, 丢失, 缓存, 用户信息, 响应式, 登录态, 退出登录, 保留, 还是旧, 没更新,
  没变, 当前, 选中, 返回, 都要用, 存哪, 存入, 前端, 下次, 记忆, 清空, 残留, 偏好, 草稿, 未读, 设置, 每个页面都,
  存起来
against: >
  mobile app, in app, phone, ios, android, react native, rn, expo, flutter, uniapp, uni app, mini program,
  miniprogram, app,
  小程序, 移动端, 手机端, app端, app里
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
  the selected workspace resets every time I reload the browser
  three components each fetch the current user on their own
  after logging out the previous person's menus are still there
  keep the collapsed sidebar preference between visits
  I switch company in the header and other pages keep showing the old one
  log out in one tab and the others should follow
  the same object is handed down through five components
  filters are gone when I come back from a detail page
  after saving, the list elsewhere still shows the old name
  load the dictionaries once and let every page read them
  the wizard forgets step one when you reach step three
  where should the signed-in user's permissions live on the web client
  the cart empties when you reload the site
  I change the company in the header and the other pages still show the old one
  two browser tabs, log out in one, the other should follow
  we pass user down through six layers of props
  notifications count is fetched separately by the bell and the inbox, and they drift
  after switching tenant the old permissions stick around until I hit refresh
  everything rerenders when one field in the context changes
  should this be local state or global
  cache the fetched list so going back doesn't load it again
  destructuring the store lost reactivity
  clear everything on sign out
  keep the token and the profile in one place on the front end
  tick the box instantly and roll back if the request fails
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
  update 用户信息改为从 store 获取
  改完昵称右上角还是旧的
  从详情返回列表，筛选条件要还在
  好几个页面都要用当前项目，不想来回传
  按一下刷新登录信息就丢了
  一个地方改了，别的地方要跟着变
  字典只请求一次，全站共用
  切换账号后还残留上个人的数据
  父子孙三层传值太麻烦
  多个页面都要用当前选中的项目，别每次都传
  按F5之后购物车就空了
  主题设置选完，下次打开浏览器还得是那个
  这个 store 太大了，按业务拆开
  多步表单每一步的数据放哪
  登录后的权限和菜单存一份，各处都能取
  退出时把所有状态清干净

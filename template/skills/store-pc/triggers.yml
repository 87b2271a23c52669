part: web
paths:
  - only: {parts: [web]}
    paths:
      - "%{web_root}**/{store,stores}/**/*.{ts,js}"
      - "%{web_root}**/*store.{ts,js}"
keywords: >
  pinia, vuex, redux, zustand, mobx, jotai, recoil, redux toolkit, rtk query, react query, tanstack query, swr,
  useQuery, query cache, query key, react context, context provider, useContext, useReducer, reducer, defineStore,
  storeToRefs, useUserStore, userStore, state management, global state, shared state, client state, server state,
  lift state, prop drilling, global store, user store, auth store, in store, into store, localStorage, local storage,
  sessionStorage, session storage, useStorage, indexeddb, persist state, optimistic update, across tabs, between tabs,
  browser tabs, across components, between components, after refresh, on refresh, page refresh, page reload,
  after reload, f5, createSlice, createAsyncThunk, useSelector, useDispatch, layers of props, passing props,
  through props, every component, other components, other pages, another tab, other tab, two tabs, mutateAsync,
  useMutation, invalidateQueries, fetched separately, fetched twice, out of sync, drift, source of truth,
  between visits, next visit, reopen browser, close browser, hit refresh, until i refresh, until refresh,
  between steps, across pages, between pages, across routes, route change, web app state, stale data, stale cache,
  until reload, until i reload, without reloading, without refresh, have to refresh, hard refresh, refresh loses,
  lost on refresh, back button, new tab, second tab, previous user, last user, pass down, levels deep,
  sibling components, single source of truth, valtio, xstate, ngrx, apollo cache, vue query, staleTime, setQueryData,
  BroadcastChannel, provide inject, getActivePinia, url state, in the url, search params, optimistic, atoms, one tab,
  each tab, redux store,
  状态管理, 全局状态, 共享状态, 状态共享, 共享数据, 组件共享, 组件之间, 组件间, 跨组件, 兄弟组件, 层层传, 本地存储,
  本地缓存, 浏览器缓存, 前端缓存, 刷新后, 刷新就, 一刷新, 刷新页面, 刷新丢失, 响应式丢失, 失去响应式, 存到全局,
  多个页面, 各个页面, 别的页面, 其他页面, 其它页面, 多个组件, 别的组件, 其他组件, 多个标签页, 没同步, 不同步,
  保留查询条件, 保留筛选, 一层层, 打开浏览器, 关掉浏览器, 关闭浏览器, 数据放哪, 状态放哪, 切换页面, 切页面, 切换路由,
  手动刷新, 各自请求, 重复请求, 传值, 组件通信, pc端状态, 前端状态, 接口数据缓存, 要刷新才, 刷新才, 刷新一下就,
  刷新就没, 刷新以后, 刷新之后, 上一个人, 上个用户, 上一个账号, 退出后, 切换账号, 新开标签, 另一个标签, 两个标签,
  几个页面, 好几个组件, 父子组件, 逐层, 透传, 返回列表, 记住上次, 记住用户, 下次打开, 各存一份, 存了两份, 乐观更新,
  字典缓存
hints: >
  store, state, persist, getter, action, mutation, selector, slice, context, reactive, reactivity, refresh, reload,
  remember, survive, stale, sync, hydrate, cookie, global, shared, props, current user, logout, refetch, browser,
  globally, everywhere, keep, in sync, still shows, old value, doesnt update, selected, current, preference,
  navigating back, go back, come back, tabs, in memory, single source, storage, local, components, shared between,
  both, stick around, lingers, cleared, reset, draft, unread, count, settings, theme choice, filters, cached,
  invalidate, derived, computed, subscribe, header, navbar, widget, wizard, step, loses, lost, forgets, gone, disagree,
  own copy, copies, same data, instantly, immediately, leftover, flash, workspace, selection, old, updated,
  another page, next page, doesnt know, carry over, follow me, site forgets, website, elsewhere, across the site,
  still counts,
  持久化, 全局, 状态, 共享, 同步, 刷新, 记住, 丢失, 缓存, 用户信息, 响应式, 登录态, 退出登录, 保留, 还是旧, 没更新,
  没变, 当前, 选中, 返回, 都要用, 存哪, 存入, 前端, 下次, 记忆, 清空, 残留, 偏好, 草稿, 未读, 设置, 每个页面都, 存起来,
  顶部, 右上角, 没了, 丢, 还在, 旧的, 老的, 上一步, 筛选, 页码, 各自, 同一份, 跟着变, 实时, 网页上, 别的页, 另一个页,
  不知道, 带过去, 来回切, 清掉, 还挂着, 还显示, 顶上, 角标, 红点, 未读数
against: >
  mobile app, in app, phone, ios, android, react native, rn, expo, flutter, uniapp, uni app, mini program, miniprogram,
  app,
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
  reloading the site empties the basket
  the name in the header stays old after the profile is saved
  the bell says 3 while the inbox says 0
  I open an item, come back, and my search is gone
  step one's answers vanish when I return from step two
  the chosen workspace is needed all over the site
  this value is handed through five layers that don't use it
  two panels each keep their own copy and they disagree
  every widget asks the server for the same settings
  the next person at this computer sees the last one's orders
  signing out in one window should sign out the others
  remember the collapsed panels and page size for next time
  a shared link should open with the same filters applied
  tick the box instantly and put it back if the server says no
  a new item only appears after a manual reload
  switching organisation leaves the former one's projects on screen
  keep an unsent reply if the tab is closed by accident
  undo and redo across the editor
  where should the signed-in person and their permissions live on the client
  the value changes but nothing on the page reacts after destructuring
  one giant object holds everything and any change touches all pages
  incoming socket events should update whatever is showing that record
  a slow earlier response overwrites the newer one
  what we saved in the browser last release has a different shape
  compare list that follows you from page to page
  it flashes the signed-out view for a moment on load
  Reset cached queries on sign out
  Persist the selected view between sessions
  Move the sidebar state out of the layout
  Refetch members after an invite is accepted
  Keep filters in the query string
  Update the cached list after a delete
  Share the socket connection through context
  In the web dashboard you pick a date range at the top. Every chart underneath and on the other pages should use it, and it should still be set tomorrow.
  I rename a project and the sidebar keeps the old name
  the modal and the page behind it show different numbers
  what I typed is gone when I switch to another section and back
  two browser windows show different baskets
  the permissions are loaded again on every navigation
  I choose a client on one page and the next page doesn't know about it
  the selection should carry over as I move around the site
  I've read them all but the counter at the top still says four
  the website forgets my choices whenever I come back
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
  网页一刷新购物车就空了
  资料改完了右上角还是老名字
  铃铛上是 3，点进去一条都没有
  看完详情回来，搜的条件和页码都没了
  走到第三步再退回去，前面填的丢了
  当前选的公司全站都要用
  一个值从最外层传到最里层，中间都用不到
  两个地方各存了一份，经常对不上
  每个下拉都去请求一遍同样的字典
  同一台电脑换个人登，看到的是前一个人的
  一个窗口退出了，别的窗口也要退
  每页条数和主题下次来还得是这个
  点赞先变色，失败了再变回去
  新加的那条得手动刷一下才出来
  切了组织，页面上还是原来那家的数据
  写了一半不小心关了网页，回来能接着写
  登录人和他的权限在前端放哪
  解构出来以后值变了页面不动
  按 F5 动态路由就丢了，跳 404
  优化 用户 store 退出时重置
  重构 标签页 状态 持久化
  左边树选中以后右边几个面板都要知道
  网页顶上选了时间范围，下面所有图和别的页面都要跟着，明天打开还得是这个
  项目改了名，左边栏还是旧名字
  弹窗里改完，后面的列表不知道
  切到别的菜单再回来，输入的内容没了
  浏览器开两个窗口，数据各是各的
  每跳一次页面就重新拉一遍权限
  每个页面都要重新选一次门店，网页上能不能记着
  处理完了顶上的待办数还是那么多
  这一页选的东西到下一页就不认了

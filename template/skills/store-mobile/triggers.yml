part: mobile
paths:
  - only: {parts: [mobile]}
    paths:
      - "%{mobile_root}**/{store,stores}/**/*.{ts,tsx,js,dart}"
      - "%{mobile_root}**/{*store,storage}.{ts,tsx,js,dart}"
examples: |
  cart should survive closing the app
  persist pinia with uni.setStorageSync
  login state gone after reopening the mini program
  share the chosen address between app screens
  globalData or a store in uniapp
  AsyncStorage with zustand persist
  keep drafts offline on the phone and sync later
  tab badge count out of sync with the cart state
  clear local storage on app logout
  pass data back to the previous page after navigateBack
  riverpod provider for the session
  MMKV for saved preferences
  restore state on cold start
  uni.$emit bus is messy, centralize it
  remember search history on the device
  store the token on mobile
  getStorageSync returns stale user info
  expire locally cached data in the app
  mobile store for selected city
  rehydrate before onLaunch finishes
  bloc state for favorites
  android kills the process and the form data is lost
  onShow shows old values from the store
  wx.setStorage exceeded the 10MB quota
  switch accounts and reset app state
  reactive member info across tabbar pages
  mobx-miniprogram bindings
  queue changes while offline
  useCartStore in the uniapp project
  keep checkout selections when app goes to background
  小程序购物车状态管理
  App重启后登录态丢失
  uniapp里pinia持久化
  uni.setStorageSync存token
  移动端跨页面共享数据
  globalData换成store
  返回上一页带回选中的地址
  离线草稿保存在手机本地
  退出时清本地缓存
  搜索历史存本地
  tabbar页面之间数据不同步
  冷启动恢复状态
  移动端用户信息全局保存
  本地存储设置过期时间
  切后台再回来数据没了

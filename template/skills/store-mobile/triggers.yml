part: mobile
paths:
  - only: {parts: [mobile]}
    paths:
      - "%{mobile_root}**/{store,stores}/**/*.{ts,tsx,js,dart}"
      - "%{mobile_root}**/{*store,storage}.{ts,tsx,js,dart}"
keywords: >
  AsyncStorage, async storage, mmkv, SecureStore, secure storage, keychain, SharedPreferences, shared preferences,
  hive, riverpod, bloc, cubit, getx, ChangeNotifier, redux persist, setStorage, setStorageSync, getStorage,
  getStorageSync, removeStorageSync, globalData, eventChannel, uni emit, app state, app restart, restart app,
  reopen app, reopening, close app, kill app, app is killed, app is closed, relaunch, cold start, between screens,
  across screens, offline first, offline queue, offline cache, work offline, on device, state management,
  global state, back to app, comes back to app, leaves app, leave app, switch apps, app launch, next launch,
  between launches, between app screens, other screen, previous screen, navigateBack, rehydrate, onLaunch, no signal,
  no connection, back online, process death, kills process, force quit, force quitting, force close, airplane mode,
  still be there, after restart, after restarting, survive restart, next time they open, when they reopen,
  app reopens, two screens, both screens, several screens, multiple screens, across app, throughout app, send later,
  sync later, keystore, watermelondb, realm,
  状态管理, 全局状态, 本地存储, 本地缓存, 存本地, 存到本地, 存在本地, 冷启动, 杀掉, 杀进程, 重新打开, 再打开, 再进来,
  切后台, 切到后台, 页面之间, 页面间, 跨页面, 没网, 断网, 弱网, 有网, 存手机, 手机里, 下次打开, 下次进来, 重启app,
  退出小程序, 关掉小程序, 全局保存, 全局数据, 带回, 飞行模式, 无网, 重进, 再次进入, 再次打开, 换个号, 换账号,
  切换账号, 清缓存, 缓存到本地
hints: >
  store, state, storage, persist, remember, survive, locally, offline, draft, sync, in sync, cart, token, hydrate,
  provider, redux, vuex, background, app, mobile, mini program, uniapp, uni app, react native, rn, flutter,
  stay logged in, keep, lost, gone, forget, saved, save, half filled, restore, count, badge, onShow, screens, share,
  reactive, preference, history, favourites, favorites, basket, session, kept, stored, cached, queue, signed in,
  logged in, logout, recently viewed, every screen, all screens, previous page, pinia, zustand,
  持久化, 缓存, 本地, 记住, 草稿, 同步, 共享, 购物车, 登录态, 登录状态, 搜索历史, 丢失, 小程序, 移动端, 全局, 状态,
  保存, 保留, 用户信息, 存哪, 放哪, 数量, 角标, 更新, 还在, 收藏, 浏览记录, 退出登录, 拿到, 城市, 选的, 每个页面都,
  各个页面, 多个页面, 几个页面, 上一页, 离线
against: >
  admin, browser, web, localStorage,
  后台页面, 管理后台, 浏览器, pc端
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
  people have to sign in again each time they open the app
  a half-written review is lost when you switch apps
  the unread badge on the tab and the inbox screen disagree
  drivers lose signal, keep their scans on the phone until it is back
  refactor: load the saved session from storage on launch
  the cart count on the tab stays the same after adding an item
  pick an address on one screen and use it on the previous one
  remember that the intro was seen so it shows only once
  the signed-in member is needed on every screen of the app
  show the last loaded list when there is no network
  wipe everything saved on the phone at sign out
  keep the half filled form if the user gets a call and comes back to the app
  cart count on the tab doesn't change after adding from the detail screen
  favourites should still be there after force quitting
  where should the auth token be kept in the RN app
  queue up check-ins while in airplane mode and send later
  flutter: two screens need the same basket
  the list behind doesn't refresh after I edit and go back
  token in storage is expired at launch, refresh it quietly
  keep the cart for guests and merge it after sign in on the phone
  storage on the device grows without limit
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
  小程序关掉再开，选好的门店就没了
  详情页点了收藏，回到列表还是没收藏
  小程序里用户信息每个页面都要用，存哪
  选完优惠券回到下单页要带上
  引导页看过一次就别再出来
  填了一半切出去，回来还得在
  加购以后底部的数字不变
  小程序里登录后的用户信息放哪比较合适，每个页面都要用
  没网的时候先记在手机里，有网再传
  小程序里选的城市，各个页面都得拿到
  退出登录换个号，还能看到上个人的购物车，app 里
  返回上个页面时数据还是旧的
  小程序启动时先读本地的登录信息

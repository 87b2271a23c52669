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
  across screens, offline first, offline queue, offline cache, work offline, on device, state management, global state,
  back to app, comes back to app, leaves app, switch apps, app launch, next launch, between launches,
  between app screens, other screen, previous screen, navigateBack, rehydrate, onLaunch, no signal, no connection,
  back online, process death, kills process, force quit, force close, airplane mode, still be there, after restart,
  survive restart, next time they open, when they reopen, app reopens, two screens, both screens, several screens,
  multiple screens, across app, throughout app, send later, sync later, keystore, watermelondb, realm, offline,
  stay logged in, every time they open, each time they open, open the app again, swipe away, first launch, first run,
  no network, no internet, lose signal, poor signal, bad signal, sqflite, drift database, isar, datastore, get it,
  hydrated bloc, notifyListeners, setState, on the phone itself, stay signed in, previous tab, after an update,
  local cache,
  状态管理, 全局状态, 本地存储, 本地缓存, 存本地, 存到本地, 存在本地, 冷启动, 杀掉, 杀进程, 重新打开, 再打开, 再进来,
  切后台, 切到后台, 页面之间, 页面间, 跨页面, 没网, 断网, 弱网, 有网, 存手机, 手机里, 下次打开, 下次进来, 重启app,
  退出小程序, 关掉小程序, 全局保存, 全局数据, 带回, 飞行模式, 无网, 重进, 再次进入, 再次打开, 换个号, 换账号, 切换账号,
  清缓存, 缓存到本地, 离线, 杀掉进程, 划掉, 杀后台, 重新登录, 又要登录, 每次打开, 每次进来, 第一次打开, 首次启动,
  没信号, 地下室, 联网后, 恢复网络, 网络恢复, 退回列表, 返回列表, 回到列表, 返回后, 切出去, 切回来, 退出再进, 关掉再,
  存在手机, 小程序缓存, 页面传参, 页面传值, 本機儲存
hints: >
  store, state, storage, persist, remember, survive, locally, draft, sync, in sync, cart, token, hydrate, provider,
  redux, vuex, background, app, mobile, mini program, uniapp, uni app, react native, rn, flutter, keep, lost, gone,
  forget, saved, half filled, restore, count, badge, onShow, screens, share, reactive, preference, history, favourites,
  favorites, basket, session, kept, cached, queue, signed in, logged in, logout, recently viewed, every screen,
  all screens, previous page, pinia, zustand, restart, kill, launch, signal, tunnel, basement, underground, field,
  connection, going back, come back, still shows, old, resets, empty again, tab, liked, unsent, pending, device,
  reconnect, other tab,
  持久化, 缓存, 本地, 记住, 草稿, 同步, 共享, 购物车, 登录态, 登录状态, 搜索历史, 丢失, 小程序, 移动端, 全局, 状态,
  保存, 保留, 用户信息, 存哪, 放哪, 数量, 角标, 更新, 还在, 收藏, 浏览记录, 退出登录, 拿到, 城市, 选的, 每个页面都,
  各个页面, 多个页面, 几个页面, 上一页, 没了, 丢了, 还是旧, 没变, 没更新, 回来, 退回, 信号, 联网, 补传, 上次, 重启,
  手机, 信号不好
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
  swipe the app away and everything you picked is gone
  it asks for my password on every single launch
  inspectors work in basements, their reports must wait and go up later
  articles should be readable on the subway
  I follow someone on their profile and the previous screen still says follow
  the total on the basket tab lags behind the product screen
  the welcome tour keeps coming back
  a phone call in the middle of the form wipes it
  the three checkout screens all need the same order
  we pass a whole object through route params from screen to screen
  after changing accounts the phone shows the former person's messages
  the same note was edited on the phone offline and on the server
  open with yesterday's feed at once and freshen it behind the scenes
  the sign-in screen flashes before the saved session is read
  after the app update the saved settings no longer load
  keep the last viewed products on the handset
  the player should keep its track and position wherever you navigate
  switching tabs throws away the filters
  remember the chosen language and units on the device
  where do I keep the refresh token on a phone
  the widget doesn't rebuild when the model changes
  Cache the exercise list locally
  Clear saved data when logging out of the app
  Keep the selected server across launches
  Our surveyors fill in long forms on farms with no coverage. At the moment if the phone dies or they leave the app they lose the lot.
  the app forgets which shop I picked
  I mark it read, go back, and it's bold again on the phone
  log out on the phone and the next person sees my addresses
  several screens in the Flutter app each load the profile themselves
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
  把应用划掉再点开，选的东西全没了
  每回进小程序都让我登一遍
  巡检的在地下没信号，先存着出来再传
  坐地铁也要能看已经打开过的文章
  在他主页点了关注，退出来还显示未关注
  底下购物车的数字总慢一拍
  新手引导每次都弹
  填到一半来个电话，回来就空了
  下单那三个页面用的是同一份数据
  跳页面的时候把整个对象拼在地址后面
  换了个人登录，手机上还是前一个人的消息
  先显示上次的数据，后台再悄悄更新
  启动时先闪一下登录页才进首页
  升级以后以前存的设置读不出来了
  最近看过的商品记在手机上
  切个 tab 筛选条件就重置了
  定位到的城市整个小程序都得用
  改完昵称回“我的”还是原来的
  fix 修复 退出后 购物车角标 未清空
  优化 会员信息 缓存 与 刷新时机
  业务员在乡下填很长的表，手机一没电或者切走就全没了
  App 记不住我选的是哪家店
  手机上标成已读，退出来又变未读
  小程序好几个页面各自去拉一遍会员信息
  从地址页选完回来，下单页没换

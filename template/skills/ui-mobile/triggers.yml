part: mobile
keywords: >
  button, modal, dialog, checkbox, component, icon, form, layout, ui, mobile page, mobile screen, mobile ui,
  app screen, mobile app, react native, flatlist, flashlist, sectionlist, scrollview, scroll view, TextInput,
  pressable, TouchableOpacity, SafeAreaView, safe area, notch, status bar, statusbar, bottom sheet, action sheet,
  bottom tab, tab bar, tabbar, bottom navigation, react navigation, expo router, stack navigator, pull to refresh,
  pull down, load more, infinite scroll, swipe, swiper, carousel, long press, gesture, haptic, keyboard covers,
  keyboard hides, soft keyboard, KeyboardAvoidingView, reanimated, nativewind, onboarding screen, splash screen,
  login screen, home screen, settings screen, profile screen, wd, wot, wot design, vant, uview, uni ui, uni popup,
  nutui, showToast, navigateTo, onReachBottom, onPullDownRefresh, listview, StatefulWidget, StatelessWidget, appbar,
  renderflex, keypad, wheel picker, home indicator, floating button, back arrow, screen for app, app page, on phone,
  deeplink, deep link, push notification, edge to edge, handheld, pda, photo gallery, camera roll, take photo,
  chat bubbles, numeric keyboard, segmented control, fab, snackbar, mobile, bottom bar, bottom of the screen, home bar,
  gesture bar, dynamic island, hardware back, android back, swipe back, swipe left, swipe right, pinch to zoom,
  drag down, reach the bottom, scroll to the end, tab screen, new screen, detail screen, chat screen, scaffold widget,
  sliver, gridview, pageview, go router, cupertino, jetpack compose, swiftui, z paging, mescroll, uv ui, tdesign,
  scan a barcode, vibrate, overflowed by, VirtualizedLists, widget tree, on screen keyboard, keyboard pops,
  keyboard opens, keyboard is open, keyboard pushes, behind the keyboard, under the keyboard, ipad, orientation,
  bottomsheet, waterfall, onPress, onLongPress, StyleSheet create, useSafeAreaInsets, BuildContext,
  组件, 按钮, 弹窗, 弹框, 表单, 输入框, 移动端, 手机端, 小程序页面, app页面, h5页面, 下拉刷新, 上拉加载, 触底,
  加载更多, 左滑, 侧滑, 滑动, 长按, 手势, 轮播, 宫格, 金刚区, 瀑布流, 底部导航, 底部弹, 自定义导航, 安全区, 刘海,
  状态栏, 键盘, 吸顶, 角标, 滚动穿透, 装修, 商品详情, 订单详情, 确认页, 我的页面, 小黑条, 上滑, 往上滑, 滑到底, 划到底,
  拉到底, 悬浮按钮, 倒计时, 左右联动, 点餐, 九宫格, 拍照, 相册选, 返回顶部, 回到顶部, 骨架, 手持, 拼团, 分销, 扫一扫,
  砍价, 商城, 底部按钮, 底部栏, 底部菜单, 底部弹出, 从底部, 从下面弹, 右滑, 下滑, 滑动删除, 双指, 捏合, 返回键,
  物理返回, 横屏, 竖屏, 全面屏, 灵动岛, 胶囊, 顶起, 软键盘, 规格选择, sku弹, 小程序首页, 小程序里做, app首页, app里加,
  手机上, 震动, 索引列表, 图片预览, 楼层, 手機版, 行動版, 唤起, 拨打, 可视区
hints: >
  screen, app, phone, ios, android, iphone, rn, expo, flutter, uniapp, uni app, mini program, h5, native, tap, touch,
  sheet, keyboard, navigation, input, picker, select, popup, toast, card, list, feed, tab, header, badge, page, scroll,
  animation, widget, image, svg, text, style, back button, as you scroll, covers, thumb, timeline, navbar, slide, drag,
  pinch, tablet, landscape, navigator, press, overlay, blur, dismiss, splash, gallery, camera, barcode, scan,
  countdown, pinned, bottom, top, bubbles, rating, stars, stepper, finger, flick, pull, slide up, sticky, small phones,
  iphone se, rotate, driver, courier, rider, shopper, permission, photos, map, contacts, chat, profile, checkout,
  onboarding,
  小程序, 手机, 安卓, 苹果, 真机, 界面, 首页, 列表, 详情, 卡片, 底部, 弹出, 弹层, 遮挡, 挡住, 点击, 跳转, 显示, 展示,
  样式, 购物车, 个人中心, 商品, 优惠券, 秒杀, 地址, 滚动, 选择器, 搜索框, 导航栏, 图标, 适配, 页, 盖住, 顶上, 滑, 做个,
  积分, 佣金, 钱包, 客服, 评价, 海报, 团购, 满减, 足迹, 收货, 下单, 营销, 我的, 直播, 收藏, 签到, 售后, 联动, 扫码,
  相册, 登录页, 页面, 步进器, 手指, 划, 拉, 弹起, 骑手, 司机, 小屏, 入口, 头像, 地图, 聊天, 规格, 步骤, 下一页
against: >
  admin, el table, element plus, antd, sidebar, desktop,
  管理后台, 后台页面, pc端, 侧边栏, 页签
examples: |
  pull to refresh and load more on the order list
  wd-popup won't close on mask tap
  bottom tab bar with a badge
  swipe left to delete a cell
  build the phone checkout page with vant
  keyboard covers the input
  picker for address in the app
  scroll-view doesn't reach bottom
  action sheet for share options
  uview form with a code countdown
  sticky tabs on the H5 product page
  swiper carousel on the app home
  custom navbar with back arrow
  FlatList with section headers
  flutter bottom sheet widget
  add a toast after tapping save on mobile
  sku selector popup
  wot design calendar component
  build my profile screen in uniapp
  floating button above the tabbar
  index bar for contacts on the phone
  grid of nine icons on the home screen
  onReachBottom paging with z-paging
  stepper for quantity in the cart screen
  background scrolls through the popup on touch
  long press menu on chat bubbles
  register a new page in pages.json and navigateTo it
  number keypad for entering a pin
  react native search screen
  waterfall list component for the mini program
  on the phone the submit button ends up under the keyboard
  add an address book screen to the app with swipe to delete
  the last row is hidden behind the home indicator
  feat: add a notifications screen
  fix: header overlaps the list on small devices
  the category bar should stick to the top as you scroll the shop
  fetch the next twenty when you reach the bottom
  a sheet slides up to choose size and colour
  build the delivery tracking screen with a timeline
  six boxes for the SMS code that advance on their own
  keyboard covers the comment box
  build the order tracking screen for the app, with a timeline
  add a wheel picker for delivery time in the mini program
  the feed should keep fetching as you scroll on the phone
  add a barcode scan button to the top of the stock screen on the handheld
  list jumps to the top after going back from details on android
  let people take a photo or choose one from the gallery on the report screen
  chat view in the app: bubbles, input pinned to the bottom
  the order list on the phone needs tabs for each status
  a sticky buy bar at the bottom of the product page in the app
  the popup is hidden behind the tab bar
  pass the id to the detail screen and go back with a result
  image preview with pinch to zoom
  form page in the mini program with validation and a date picker
  typing a reply, you can't see the box you're typing in
  the pay bar is half hidden on phones with no home button
  the title runs under the clock and battery
  fetch the next twenty when they get near the end
  drag the list down to get the newest
  slide a row aside to reveal archive
  hold a photo to get save and share
  options should slide up from below
  the page underneath moves while the popup is open
  pressing back twice should exit
  a row of category chips that scrolls sideways and sticks to the top
  two columns of products with uneven heights
  tap a picture to see it full size and zoom
  six boxes for the SMS code that advance by themselves
  an A to Z index down the side of the contacts
  riders need a screen with the map on top and the job below
  three intro slides with dots and a skip link
  a size and colour chooser with a quantity stepper
  stay at the newest message when one arrives
  the header should shrink as you scroll up
  it falls apart when the phone is turned sideways
  on small phones the last field can't be reached
  ask for the camera and explain when it's refused
  tapping the notification should open that order
  a red dot on the messages tab
  point the camera at a label to find the parcel
  taps on the close cross go through to what's behind it
  yellow and black stripes along the edge of the row
  let couriers sign with a finger
  build the order tracking view for the app
  Add a settings screen with a logout row
  Show the streak on the home tab
  Make the list items dismissible
  Use a bottom sheet for the filter options
  switch between pending and done by flicking left and right
  feat(mobile): add a search screen
  Add swipe actions to the inbox
  Move the add button into the app bar
  Show a snackbar after saving
  Add a widget for today's entries
  Our drivers use the app with gloves on in the van. They need one screen with today's stops, tap one to see the details, and a big slider to mark it done.
  in the app, let people pick several photos and reorder them
  the list jumps to the top when I come back to it on the phone
  add a search page to the mini program with hot words under the box
  the popup is taller than the phone and won't scroll
  移动端列表下拉刷新上拉加载
  wd-popup弹层怎么用
  底部tabbar加角标
  左滑删除
  用vant写个手机表单页
  键盘弹起挡住输入框
  首页轮播和宫格组件
  自定义导航栏
  写个小程序的个人中心页面
  商品规格选择弹出层
  scroll-view滚不到底
  uview的picker选地址
  吸顶标签页
  H5加个悬浮按钮
  触底分页加载更多
  app里做个我的收藏，能左滑取消
  小程序订单列表加几个状态切换
  手机上输入的时候底下那栏被顶起来
  滑到底自动加载下一页
  点规格从底下弹出来选
  做个签到页，上面日历下面任务
  苹果手机底下的按钮被横条盖住
  商品页往上滑的时候分类栏要固定在顶上
  iPhone 底部的按钮被小黑条盖住了
  小程序里做个左右联动的点餐菜单
  验证码倒计时 60 秒那个登录页，uniapp 的
  弹层打开后后面的页面还能滚
  手机上的列表滑着滑着就跳回顶部
  详情页底部固定一个购买栏
  打字的时候看不到自己输的那个框
  苹果手机最下面的按钮被横条压住了
  标题顶到电量那一栏去了
  快到底的时候接着出后面二十条
  往下一拉就更新
  一条记录往左划出现删除
  按住图片弹出保存
  按两次返回才退出
  分类横着一排能滑，滚上去就贴在顶上
  商品两列，高矮不一那种
  点图片放大，能左右翻
  验证码六个格子自动跳下一个
  通讯录右边加一排字母
  骑手端上面地图下面订单
  选颜色尺码和数量的那个弹层
  来新消息自动滚到最下面
  往上推的时候头部慢慢变色
  小屏手机最后一项点不着
  点通知直接进那一单
  消息那个 tab 上加个小红点
  让客户用手指签个名
  做一个物流进度的时间轴
  待付款、待发货几个页签能左右切
  【功能完善】售后列表 增加空状态
  fix 修复 领券中心 按钮状态不对
  商城：会员中心 接入签到入口
  小程序加一个预约页，选日期和时间段
  司机在车上用，要一屏看到今天所有站点，点进去看详情，滑一下就算完成
  小程序加个搜索页，下面放热门词
  弹出来的东西比屏幕还高，滚不动
  App 里做个签到日历
  手机上那个筛选从侧边滑出来
  订单卡片下面的按钮按状态显示

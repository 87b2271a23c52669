part: mobile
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

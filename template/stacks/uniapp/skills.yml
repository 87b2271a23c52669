ui-mobile:
  reference:
    - en: >-
        `pages.json` lists every page; put the new one beside its nearest relative, in a subpackage if the first screen
        does not need it.
      zh: '`pages.json` 列出了所有页面；新页面放在最相近的页面旁边，首屏用不到的放进分包。'
  traps:
    - id: navigation
      en: >-
        A page must be in `pages.json`. Tab pages open only with `uni.switchTab`, which takes no query. Mini programs
        stack ten pages at most, and parameters arrive as strings.
      zh: 页面必须登记在 `pages.json` 中。tab 页只能用 `uni.switchTab` 打开，且不能带参数。小程序的页面栈最多十层，页面参数都是字符串。
    - id: lifecycle
      en: >-
        Going back does not run `onLoad` again, only `onShow`, and a covered page keeps running.
      zh: 返回页面时不会再执行 `onLoad`，只执行 `onShow`；被盖住的页面仍在运行。
    - id: refresh
      en: >-
        A pull-down refresh needs `enablePullDownRefresh`, and does not end by itself. Inside a `scroll-view`,
        `onReachBottom` never fires.
      zh: 下拉刷新需要开启 `enablePullDownRefresh`，而且不会自己结束。在 `scroll-view` 里 `onReachBottom` 不会触发。
    - id: status
      en: >-
        `uni.request` calls `success` for a 401 or 500 too. In mini programs, a toast and the loading mask share one
        slot.
      zh: 遇到 401 或 500，`uni.request` 同样会调用 `success`。小程序里 toast 和 loading 共用一个位置。
    - id: library
      only: {libraries: [z-paging]}
      en: >-
        Let `z-paging` own the page number. Call `complete(rows)` after each query and `complete(false)` on failure, or
        it loads for ever.
      zh: 页码交给 `z-paging` 管理。每次查询结束都要调用 `complete(rows)`，失败时调用 `complete(false)`，否则会一直处于加载中。
  advice:
    - id: paging
      example:
        javascript: |
          if (list.loading || list.finished) return;
          list.loading = true;
          try {
            append(await listOrders(list.page + 1));
            list.page += 1;
          } finally {
            list.loading = false;
          }
ui-design-mobile:
  traps:
    - id: images
      en: An `<image>` with no size or `mode` is stretched to 320 by 240.
      zh: 没有设置尺寸和 `mode` 的 `<image>` 会被拉伸成 320 × 240。
  advice:
    - id: tokens
      en: >-
        Take colour and spacing from `uni.scss` or the UI library's theme. Size in `rpx`, 750 to the screen's width; it
        grows on tablets, so hairlines use `px`.
      zh: 颜色和间距取自 `uni.scss` 或组件库主题。尺寸用 `rpx`，屏幕宽度是 750；它在平板上会等比放大，所以细线用 `px`。
    - id: safe
      en: >-
        Read the safe area. Fixed bars add `--window-bottom`, since on H5 the tab bar covers the page. A custom
        navigation bar must clear the status bar and the capsule, from `uni.getMenuButtonBoundingClientRect()` on mini
        programs.
      zh: 读取实际的安全区。固定栏要加上 `--window-bottom`，因为 H5 的 tabBar 会盖在页面上。自定义导航栏要避开状态栏和胶囊按钮，小程序里用 `uni.getMenuButtonBoundingClientRect()` 获取位置。
      example:
        css: |
          .action-bar {
            position: fixed;
            bottom: var(--window-bottom);
            padding-bottom: env(safe-area-inset-bottom);
          }
store-mobile:
  traps:
    - id: restore
      en: >-
        An async `onLaunch` does not hold back the first page's `onLoad`, so that page's request can leave without a
        token.
      zh: 异步的 `onLaunch` 不会推迟首页的 `onLoad`，首页的请求可能不带令牌就发出去了。
    - id: storage
      en: >-
        `uni.getStorageSync` gives `""` for a missing key. WeChat allows 1 MB a key and 10 MB in all, and may clear it.
      zh: 键不存在时 `uni.getStorageSync` 返回 `""`。微信限制单个键 1 MB、总共 10 MB，而且可能清理。
    - id: library
      only: {libraries: [pinia]}
      en: >-
        `localStorage`, the default of Pinia's persistence, exists only on H5.
      zh: Pinia 持久化默认使用的 `localStorage` 只在 H5 上存在。
payment-integration:
  traps:
    - id: app
      en: >-
        Ask your server after `uni.requestPayment`. Its parameters are signed on the server, and its `success` proves
        nothing; a cancel leaves the order payable.
      zh: '`uni.requestPayment` 结束后向自己的服务端查单。支付参数由服务端签名，`success` 回调不能作为依据；用户取消后订单仍可继续支付。'
wechat-integration:
  traps:
    - id: app
      en: >-
        Call `uni.login` for each attempt. Ask for subscriptions straight from a tap or a finished payment, since
        `uni.requestSubscribeMessage` fails otherwise.
      zh: 每次登录都重新调用 `uni.login`。订阅消息要在点击事件或支付回调里直接发起，否则 `uni.requestSubscribeMessage` 会失败。
file-oss-management:
  traps:
    - id: app
      en: >-
        Parse `uni.uploadFile`'s answer yourself. Its `data` is a string, and it needs its own token header. A temporary
        path does not last.
      zh: '`uni.uploadFile` 的响应要自己解析。它的 `data` 是字符串，令牌请求头也要单独加。临时文件路径不能长期保存。'
ai-integration:
  traps:
    - id: app
      en: >-
        Stream with `enableChunked` on WeChat. There is no `EventSource`; join the bytes from `onChunkReceived` before
        decoding.
      zh: 微信小程序用 `enableChunked` 接收流。那里没有 `EventSource`；`onChunkReceived` 收到的字节要先拼接再解码。
i18n-development:
  traps:
    - id: app
      en: >-
        Translate titles and tabs separately. Mini programs ignore `%key%` in `pages.json`; call
        `uni.setNavigationBarTitle` and `uni.setTabBarItem`.
      zh: 标题栏和 tabBar 要单独处理。小程序不支持 `pages.json` 里的 `%key%`，要调用 `uni.setNavigationBarTitle` 和 `uni.setTabBarItem`。
bug-detective:
  traps:
    - id: app
      en: >-
        Reproduce on the platform that fails. If only real phones do, check registered domains, privacy declarations,
        the base library's version and date parsing.
      zh: 在出问题的那一端复现。只有真机出错时，检查合法域名、隐私声明、基础库版本和日期解析。
performance-doctor:
  traps:
    - id: app
      en: >-
        In uni-app, send less to the view. Each update crosses a bridge: append pages, and change no state in
        `onPageScroll`.
      zh: uni-app 里要少向视图层传数据。每次更新都要跨层通信：分页用追加，不要在 `onPageScroll` 里改状态。
security-guard:
  advice:
    - id: app
      en: >-
        Treat page options and scanned codes as input. Open only listed hosts in a `web-view`, with no token in its URL.
      zh: 页面参数和扫码内容都是外部输入。`web-view` 只打开白名单里的域名，地址里不要带令牌。
code-patterns:
  traps:
    - id: app
      versions: {vue: <3}
      en: >-
        Vue 2 does not notice a property that is added later, unless `$set` adds it.
      zh: Vue 2 察觉不到后来新增的属性，除非用 `$set` 添加。
test-development:
  advice:
    - id: app
      en: >-
        Keep uni-app logic in plain modules. Node has no `uni`, so stub it; without the compiler, both sides of an
        `#ifdef` run.
      zh: uni-app 的逻辑放进普通模块里测。Node 里没有 `uni`，要打桩；不经过编译器时，`#ifdef` 的两个分支都会执行。
project-navigator:
  steps:
    - id: app
      en: >-
        Follow uni-app from `pages.json`. In %{mobile_dir}, it lists pages, subpackages and tabs. `easycom` loads
        components with no import, and `#ifdef` hides code from other platforms.
      zh: uni-app 从 `pages.json` 看起。在 %{mobile_dir} 里，它列出了页面、分包和 tabBar。`easycom` 组件不需要 import，`#ifdef` 里的代码只在对应平台存在。
tech-decision:
  steps:
    - id: app
      en: >-
        For uni-app, check every target. A library that needs the DOM fails on mini programs, and its size counts
        against the package limit.
      zh: uni-app 要逐个平台确认。依赖 DOM 的库在小程序里不能用，体积还会占用包大小的额度。

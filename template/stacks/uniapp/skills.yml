ui-mobile:
  rules:
    - id: navigation
      en: >-
        Register pages in `pages.json` and pick the right jump. Tab pages open with `uni.switchTab`, which takes no
        query. Mini programs stack ten pages at most, so use `redirectTo` in long flows. Pass ids; they arrive as
        strings.
      zh: 页面要注册到 `pages.json`，并选对跳转方式。tabBar 页面用 `uni.switchTab` 打开，且不能带参数。小程序页面栈最多十层，长流程要用 `redirectTo`。页面间只传 id，收到的都是字符串。
      example:
        javascript: |
          uni.navigateTo({ url: "/pages/tabs/cart?from=order" }); // ✗
          uni.switchTab({ url: "/pages/tabs/cart" }); // ✓
    - id: lifecycle
      en: >-
        Load in `onLoad`, refresh in `onShow`. Going back does not reload a page, and tab pages load only once. Stop
        polling in `onHide` as well as `onUnload`, since a covered page keeps running.
      zh: 在 `onLoad` 里加载，在 `onShow` 里刷新。返回上一页不会重新加载，tabBar 页面也只加载一次。轮询在 `onHide` 和 `onUnload` 里都要停掉，被盖住的页面仍在运行。
    - id: refresh
      en: >-
        End a pull-down refresh yourself. It needs `enablePullDownRefresh` on the page. Inside a `scroll-view`,
        `onReachBottom` never fires: give it a height and use `@scrolltolower`.
      zh: 下拉刷新要自己结束。页面需要开启 `enablePullDownRefresh`。在 `scroll-view` 里滚动不会触发 `onReachBottom`，要给它定高并用 `@scrolltolower`。
      example:
        javascript: |
          onPullDownRefresh(() => reload().finally(() => uni.stopPullDownRefresh()));
    - id: status
      en: >-
        Check `statusCode` after `uni.request`. Its `success` also runs for a 401 or 500. Hide the loading mask before
        showing a toast, since mini programs share one slot for both.
      zh: >-
        `uni.request` 返回后要检查 `statusCode`。401 和 500 同样会走 `success`。先关闭 loading 再弹 toast，小程序里两者共用同一个提示框。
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
    - id: library
      only: {libraries: [z-paging]}
      en: >-
        Let `z-paging` own the page number. Call `complete(rows)` after each query and `complete(false)` on failure, or
        it loads for ever.
      zh: 页码交给 `z-paging` 管理。每次查询结束都要调用 `complete(rows)`，失败时调用 `complete(false)`，否则会一直处于加载中。
  reference:
    - en: >-
        `pages.json` lists every page; put the new one beside its nearest relative, in a subpackage if the first screen
        does not need it.
      zh: >-
        `pages.json` 列出了所有页面；新页面放在最相近的页面旁边，首屏用不到的放进分包。

ui-design-mobile:
  rules:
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
    - id: images
      en: >-
        Give every `<image>` a size and a `mode`. The default stretches it to 320 by 240; `aspectFill` crops, and
        `widthFix` keeps the ratio.
      zh: 每个 `<image>` 都要设尺寸和 `mode`。默认会拉伸到 320×240；`aspectFill` 是裁剪填满，`widthFix` 是按宽度保持比例。

store-mobile:
  rules:
    - id: restore
      en: >-
        Let pages await one login promise. An async `onLaunch` does not hold back the first page's `onLoad`, so its
        request leaves without a token.
      zh: 让页面等待同一个登录 Promise。异步的 `onLaunch` 不会阻塞首页的 `onLoad`，请求会不带令牌就发出去。
      example:
        javascript: |
          let session;
          export const ensureSession = () =>
            (session ??= login().catch((error) => {
              session = undefined;
              throw error;
            }));
    - id: storage
      en: >-
        Persist through `uni.setStorageSync`, in one helper. A missing key reads as `""`. WeChat allows 1 MB a key and
        10 MB in all, and may clear it. Treat it as readable: keep only a short-lived token.
      zh: 持久化统一封装 `uni.setStorageSync`。不存在的键读出来是 `""`。微信限制单个键 1 MB、总共 10 MB，而且可能被清理。要当作明文看待，只存短期令牌。
    - id: library
      only: {libraries: [pinia]}
      en: >-
        Give Pinia's persistence a `uni` storage adapter. Its default, `localStorage`, exists only on H5. Destructure
        state with `storeToRefs`, or it stops updating.
      zh: Pinia 持久化要配 `uni` 的存储适配器。默认的 `localStorage` 只有 H5 才有。解构状态要用 `storeToRefs`，否则不会更新。

payment-integration:
  rules:
    - id: app
      en: >-
        Ask your server after `uni.requestPayment`. Its parameters are signed on the server, and its `success` proves
        nothing; a cancel leaves the order payable.
      zh: >-
        `uni.requestPayment` 结束后向自己的服务端查单。支付参数由服务端签名，`success` 回调不能作为依据；用户取消后订单仍可继续支付。

wechat-integration:
  rules:
    - id: app
      en: >-
        Call `uni.login` for each attempt. Ask for subscriptions straight from a tap or a finished payment, since
        `uni.requestSubscribeMessage` fails otherwise.
      zh: 每次登录都重新调用 `uni.login`。订阅消息要在点击事件或支付回调里直接发起，否则 `uni.requestSubscribeMessage` 会失败。

file-oss-management:
  rules:
    - id: app
      en: >-
        Parse `uni.uploadFile`'s answer yourself. Its `data` is a string, and it needs its own token header. A temporary
        path does not last.
      zh: >-
        `uni.uploadFile` 的响应要自己解析。它的 `data` 是字符串，令牌请求头也要单独加。临时文件路径不能长期保存。

ai-integration:
  rules:
    - id: app
      en: >-
        Stream with `enableChunked` on WeChat. There is no `EventSource`; join the bytes from `onChunkReceived` before
        decoding.
      zh: 微信小程序用 `enableChunked` 接收流。那里没有 `EventSource`；`onChunkReceived` 收到的字节要先拼接再解码。

i18n-development:
  rules:
    - id: app
      en: >-
        Translate titles and tabs separately. Mini programs ignore `%key%` in `pages.json`; call
        `uni.setNavigationBarTitle` and `uni.setTabBarItem`.
      zh: 标题栏和 tabBar 要单独处理。小程序不支持 `pages.json` 里的 `%key%`，要调用 `uni.setNavigationBarTitle` 和 `uni.setTabBarItem`。

bug-detective:
  rules:
    - id: app
      en: >-
        Reproduce on the platform that fails. If only real phones do, check registered domains, privacy declarations,
        the base library's version and date parsing.
      zh: 在出问题的那一端复现。只有真机出错时，检查合法域名、隐私声明、基础库版本和日期解析。

performance-doctor:
  rules:
    - id: app
      en: >-
        In uni-app, send less to the view. Each update crosses a bridge: append pages, and change no state in
        `onPageScroll`.
      zh: uni-app 里要少向视图层传数据。每次更新都要跨层通信：分页用追加，不要在 `onPageScroll` 里改状态。

security-guard:
  rules:
    - id: app
      en: >-
        Treat page options and scanned codes as input. Open only listed hosts in a `web-view`, with no token in its URL.
      zh: 页面参数和扫码内容都是外部输入。`web-view` 只打开白名单里的域名，地址里不要带令牌。

code-patterns:
  rules:
    - id: app
      en: >-
        In uni-app, check the Vue version first. `vueVersion` in `manifest.json` decides which syntax compiles, and Vue
        2 misses added properties without `$set`.
      zh: uni-app 里先确认 Vue 版本。`manifest.json` 的 `vueVersion` 决定能用哪些语法；Vue 2 新增属性不用 `$set` 就不会更新。

test-development:
  rules:
    - id: app
      en: >-
        Keep uni-app logic in plain modules. Node has no `uni`, so stub it; without the compiler, both sides of an
        `#ifdef` run.
      zh: uni-app 的逻辑放进普通模块里测。Node 里没有 `uni`，要打桩；不经过编译器时，`#ifdef` 的两个分支都会执行。

project-navigator:
  rules:
    - id: app
      en: >-
        Follow uni-app from `pages.json`. In %{mobile_dir}, it lists pages, subpackages and tabs. `easycom` loads
        components with no import, and `#ifdef` hides code from other platforms.
      zh: uni-app 从 `pages.json` 看起。在 %{mobile_dir} 里，它列出了页面、分包和 tabBar。`easycom` 组件不需要 import，`#ifdef` 里的代码只在对应平台存在。

tech-decision:
  rules:
    - id: app
      en: >-
        For uni-app, check every target. A library that needs the DOM fails on mini programs, and its size counts
        against the package limit.
      zh: uni-app 要逐个平台确认。依赖 DOM 的库在小程序里不能用，体积还会占用包大小的额度。

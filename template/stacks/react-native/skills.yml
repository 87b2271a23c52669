ui-mobile:
  traps:
    - id: text
      en: >-
        A string outside `<Text>` is an error, and a stray `0` from `&&` counts as one.
      zh: '`<Text>` 之外的字符串会报错，`&&` 漏出的 `0` 也算。'
    - id: lifecycle
      en: >-
        Screens in a stack stay mounted, so a mount effect does not run again on return.
      zh: 栈里的页面一直处于挂载状态，返回时不会再次执行挂载时的 effect。
    - id: native
      en: >-
        Rebuild after a native change. A new native module or permission needs a new binary; sent as a JavaScript
        update, it crashes installed apps.
      zh: 改了原生部分就要重新打包。新增原生模块或权限需要新的安装包；只推 JavaScript 热更新会让已安装的应用崩溃。
  advice:
    - id: lists
      en: >-
        Render long lists with `FlatList` or another virtualised list. Inside a `ScrollView` of the same direction it
        renders every row; use `ListHeaderComponent`. Off-screen rows unmount, so keep their state outside them.
      zh: 长列表要用虚拟列表。`FlatList` 套在同方向的 `ScrollView` 里会渲染所有行，头部内容改用 `ListHeaderComponent`。滚出屏幕的行会被卸载，状态要放在行外。
ui-design-mobile:
  advice:
    - id: safe
      en: >-
        Read insets with `useSafeAreaInsets`. React Native's own `SafeAreaView` is deprecated, and does nothing on
        Android. A navigator's header already covers the top, so do not add it twice.
      zh: 用 `useSafeAreaInsets` 读取安全区。React Native 自带的 `SafeAreaView` 已废弃，在 Android 上也不起作用。导航头已经处理了顶部，不要重复添加。
      example:
        tsx: |
          const insets = useSafeAreaInsets();
          const bar = <View style={{ paddingBottom: Math.max(insets.bottom, 16) }} />;
    - id: layout
      en: >-
        Lay out with flex and `useWindowDimensions`. A size read at import misses rotation and folding. Text in a row
        needs `flexShrink: 1`, and Android ignores `shadowOffset`: check both systems.
      zh: '布局用 flex 和 `useWindowDimensions`。导入时读取的尺寸跟不上旋转和折叠。横排里的文字要加 `flexShrink: 1`；Android 不认 `shadowOffset`，两个系统都要看。'
    - id: touch
      example:
        tsx: |
          <Pressable hitSlop={12} accessibilityRole="button" accessibilityLabel={closeLabel} onPress={close}>
            <CloseIcon size={24} />
          </Pressable>
store-mobile:
  traps:
    - id: library
      only: {libraries: [zustand]}
      en: >-
        Wait for Zustand's `persist` to hydrate. With async storage the first render has the defaults; check
        `persist.hasHydrated()`, and pick the saved fields with `partialize`.
      zh: 等 Zustand 的 `persist` 恢复完成。使用异步存储时，首次渲染拿到的是默认值；用 `persist.hasHydrated()` 判断，用 `partialize` 挑选要保存的字段。
  advice:
    - id: storage
      en: >-
        Keep tokens in the Keychain or Keystore. `AsyncStorage` is unencrypted, so use `expo-secure-store` or
        `react-native-keychain`. On iOS such items can survive an uninstall.
      zh: 令牌放进 Keychain 或 Keystore。`AsyncStorage` 不加密，要用 `expo-secure-store` 或 `react-native-keychain`。在 iOS 上这些数据卸载后可能还在。
    - id: resume
      en: >-
        Refetch when the app comes back. Timers stop in the background, so listen to `AppState` and compute countdowns
        from a deadline.
      zh: 应用回到前台时重新取数。定时器在后台会暂停，所以要监听 `AppState`，倒计时按截止时间来算。
      example:
        javascript: |
          useEffect(() => {
            const listener = AppState.addEventListener("change", (state) => state === "active" && reload());
            return () => listener.remove();
          }, [reload]);
    - id: resume
      only: {libraries: ['@tanstack/react-query']}
      en: >-
        Tell the query cache about focus and network. Wire `focusManager` to `AppState` and `onlineManager` to the
        connection, or nothing refetches on return. Leave server data there, not in a store.
      zh: 把前后台和网络状态告诉查询缓存。`focusManager` 接到 `AppState`，`onlineManager` 接到网络状态，否则回到应用时不会重新取数。接口数据留在缓存里，不要复制到 store。
      example:
        javascript: |
          AppState.addEventListener("change", (state) => focusManager.setFocused(state === "active"));
payment-integration:
  traps:
    - id: app
      en: >-
        Check store rules before selling digital goods. They usually require in-app purchase; verify it on the server
        before finishing the transaction.
      zh: 销售虚拟商品前先看应用商店的规则。通常必须走应用内购买；服务端验证通过后再结束交易。
file-oss-management:
  advice:
    - id: app
      en: >-
        Upload by file URI, as `{ uri, name, type }` in `FormData`. Base64 holds the whole file in memory; resize photos
        first.
      zh: 按文件 URI 上传，在 `FormData` 里传 `{ uri, name, type }`。Base64 会把整个文件放进内存；照片先压缩。
ai-integration:
  traps:
    - id: app
      en: Use a client that can stream. React Native's own `fetch` waits for the whole body; `expo/fetch` does not.
      zh: 要用支持流式读取的客户端。React Native 自带的 `fetch` 会等完整的响应体，`expo/fetch` 不会。
i18n-development:
  advice:
    - id: app
      en: >-
        Use `start` and `end`, not left and right. A change of direction through `I18nManager` needs a restart.
        Permission prompts are translated in native files.
      zh: 用 `start`、`end` 代替左右。通过 `I18nManager` 改变方向后要重启才生效。权限弹窗的文案在原生文件里翻译。
bug-detective:
  traps:
    - id: app
      en: >-
        For a silent app crash, read the native log. Use `adb logcat` or Xcode, on a release build. On a device,
        `localhost` is the phone itself.
      zh: 应用无提示闪退时看原生日志。用 `adb logcat` 或 Xcode，并在发布版上复现。真机上的 `localhost` 是手机自己。
performance-doctor:
  traps:
    - id: app
      en: >-
        In React Native, keep the JavaScript thread free. Animate with `useNativeDriver`, memoise list rows, and load
        images at their shown size.
      zh: React Native 里别让 JavaScript 线程太忙。动画开启 `useNativeDriver`，列表项用 memo 包起来，图片按显示尺寸加载。
security-guard:
  advice:
    - id: app
      en: >-
        Treat deep links and WebView messages as input. Any app can send a link, so confirm before acting. Use PKCE for
        OAuth.
      zh: 深层链接和 WebView 消息都是外部输入。任何应用都能发起链接，执行操作前要确认。OAuth 要用 PKCE。
code-patterns:
  advice:
    - id: app
      en: >-
        Keep platform differences in one place. Use `Platform.select` for a value, and `.ios` and `.android` files with
        the same exports for more.
      zh: 平台差异集中处理。单个值用 `Platform.select`，差异更大时拆成导出一致的 `.ios` 和 `.android` 文件。
test-development:
  advice:
    - id: app
      en: >-
        Mock native modules once, in the set-up file. Jest runs no native code, so layout, gestures and permissions
        still need a device.
      zh: 原生模块在初始化文件里统一 mock。Jest 不执行原生代码，布局、手势和权限仍要上设备验证。
project-navigator:
  steps:
    - id: app
      en: >-
        Follow React Native from its root navigator. In %{mobile_dir}, screens are registered by name, or by file under
        Expo Router. An import may resolve to an `.ios` or `.android` file.
      zh: React Native 从根导航看起。在 %{mobile_dir} 里，页面按名字注册，使用 Expo Router 时则按文件注册。一个 import 可能对应 `.ios` 或 `.android` 文件。
tech-decision:
  steps:
    - id: app
      en: >-
        For React Native, check the native side. It must support the New Architecture and any Expo SDK in use, and needs
        a store release.
      zh: React Native 要看原生部分。它必须支持新架构和所用的 Expo SDK，而且需要重新上架。

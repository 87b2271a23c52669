ui-mobile:
  traps:
    - id: build
      en: >-
        `build` can run on every frame, so a future made there fetches again each time.
      zh: '`build` 可能每帧都执行，在其中创建的 future 每次都会重新请求。'
    - id: mounted
      en: >-
        After an `await` the user may have left, and `setState` or `context` then throws unless `mounted` is checked.
      zh: '`await` 之后用户可能已经离开，不检查 `mounted` 就调用 `setState` 或使用 `context` 会抛异常。'
    - id: routes
      only: {libraries: [go_router]}
      en: >-
        go_router: `go` replaces the stack and `push` adds to it; `extra` is absent from a deep link.
      zh: go_router：`go` 替换整个栈，`push` 压入一层；通过深链接打开时没有 `extra`。
  advice:
    - id: lists
      en: >-
        Build long lists lazily, inside bounds. Use `ListView.builder` in an `Expanded`; `shrinkWrap` in another scroll
        view builds every row. Stateful rows need a `ValueKey` of their id.
      zh: 长列表要懒加载，并有明确的边界。用 `Expanded` 包住 `ListView.builder`；在另一个滚动视图里用 `shrinkWrap` 会构建所有行。有状态的行要用 id 作 `ValueKey`。
ui-design-mobile:
  advice:
    - id: tokens
      en: >-
        Take colour and type from `Theme.of(context)`. Pair each `colorScheme` colour with its `on` colour, so that dark
        mode stays readable. Space in steps of 4.
      zh: 颜色和字体取自 `Theme.of(context)`。`colorScheme` 的每种颜色都搭配对应的 `on` 色，深色模式下才看得清。间距取 4 的倍数。
      example:
        dart: |
          Widget badge(ColorScheme colors) => ColoredBox(
            color: colors.primary,
            child: Text(label, style: TextStyle(color: colors.onPrimary)),
          );
    - id: safe
      en: >-
        Wrap edge content in `SafeArea`. Notches and the home indicator differ by phone. A bottom sheet must also add
        `MediaQuery.viewInsetsOf(context).bottom` to clear the keyboard.
      zh: 贴边的内容用 `SafeArea` 包住。刘海和底部横条因机型而异。底部弹层还要加上 `MediaQuery.viewInsetsOf(context).bottom` 才能避开键盘。
    - id: text
      en: >-
        Let text grow. Large system fonts break fixed heights, and `Text` in a `Row` overflows unless it is `Expanded`
        or `Flexible`. Never cut an amount.
      zh: 给文字留出变大的余地。系统大字体会撑破固定高度；`Row` 里的 `Text` 不包 `Expanded` 或 `Flexible` 就会溢出。金额不能省略。
      example:
        dart: |
          final row = Row(children: [
            Expanded(child: Text(name, overflow: TextOverflow.ellipsis)),
            Text(price),
          ]);
store-mobile:
  traps:
    - id: notify
      en: >-
        A `ValueNotifier` or selector compares with `==`, so a list changed in place rebuilds nothing.
        `SharedPreferences` is plain text.
      zh: '`ValueNotifier` 和 selector 用 `==` 比较，原地修改列表不会触发重建。`SharedPreferences` 是明文存储。'
    - id: library
      only: {libraries: [provider]}
      en: >-
        Watch in `build`, read in callbacks. `context.read` in `build` never updates. Pass an existing object with
        `.value`, since `create` disposes it.
      zh: '`build` 里用 watch，回调里用 read。在 `build` 里用 `context.read` 不会更新。已有的对象用 `.value` 传入，`create` 会把它释放掉。'
    - id: library
      only: {libraries: [flutter_riverpod]}
      en: >-
        Use `ref.watch` in `build` and `ref.read` in callbacks. Make each user's providers watch the session, so that
        sign-out resets them.
      zh: '`build` 里用 `ref.watch`，回调里用 `ref.read`。与用户相关的 provider 都要 watch 登录态，退出时才会自动重置。'
    - id: library
      only: {libraries: [flutter_bloc]}
      en: >-
        Navigate and show messages from `BlocListener`. A builder may run many times. List every field in an `Equatable`
        state's `props`, or changes are dropped as equal.
      zh: 跳转和提示放在 `BlocListener` 里。builder 可能执行多次。`Equatable` 状态的 `props` 要列全字段，否则变化会被当成相等而丢弃。
    - id: library
      only: {libraries: [get]}
      en: >-
        Register a GetX controller in its route's binding. Two open copies of a screen share one unless each has a
        `tag`, and `permanent` ones survive sign-out.
      zh: GetX 控制器在对应路由的 Binding 里注册。同一页面打开两份时，不加 `tag` 就会共用一个控制器；`permanent` 的控制器退出登录后仍然存在。
  advice:
    - id: storage
      en: Keep tokens in `flutter_secure_storage`. `SharedPreferences` is plain text and suits only small settings.
      zh: 令牌放进 `flutter_secure_storage`。`SharedPreferences` 是明文，只适合少量设置项。
payment-integration:
  traps:
    - id: app
      en: >-
        Check store rules before selling digital goods. They usually require in-app purchase; verify it on the server,
        then call `completePurchase`.
      zh: 销售虚拟商品前先看应用商店的规则。通常必须走应用内购买；服务端验证通过后再调用 `completePurchase`。
file-oss-management:
  advice:
    - id: app
      en: Stream uploads from the file's path. `readAsBytes` holds it all in memory; resize photos first.
      zh: 按文件路径流式上传。`readAsBytes` 会把整个文件读进内存；照片先压缩。
ai-integration:
  traps:
    - id: app
      en: Decode through `utf8.decoder` and `LineSplitter`. Decoding chunk by chunk breaks characters that span two.
      zh: 用 `utf8.decoder` 加 `LineSplitter` 解码。逐块解码会破坏跨块的字符。
i18n-development:
  advice:
    - id: app
      en: >-
        Look text up in `build`. `initState` is too early for localisations. Edit the ARB files, not the generated Dart,
        and use `EdgeInsetsDirectional`.
      zh: 在 `build` 里取文案。`initState` 时还不能读取本地化资源。修改 ARB 文件而不是生成的 Dart 代码，边距用 `EdgeInsetsDirectional`。
bug-detective:
  traps:
    - id: app
      en: >-
        In Flutter, restart fully before trusting a result. Hot reload keeps state and skips `initState`. Of many layout
        errors, only the first matters.
      zh: Flutter 里先完全重启再下结论。热重载会保留状态，也不会重新执行 `initState`。一连串布局错误只看第一个。
performance-doctor:
  traps:
    - id: app
      en: >-
        Time Flutter with `--profile` on a device. Narrow what rebuilds, decode images with `cacheWidth`, and move big
        parsing to `compute`.
      zh: Flutter 要在真机上用 `--profile` 测。缩小重建范围，图片用 `cacheWidth` 解码，大数据解析交给 `compute`。
security-guard:
  advice:
    - id: app
      en: >-
        Treat deep links and WebView messages as input. Any app can send a link, so confirm before acting.
        `--dart-define` values can be read from the binary.
      zh: 深层链接和 WebView 消息都是外部输入。任何应用都能发起链接，执行操作前要确认。`--dart-define` 的值可以从安装包里读出来。
code-patterns:
  advice:
    - id: app
      en: >-
        Extract widgets as `const` classes, not methods. Only a widget can skip a rebuild. Parse JSON into types at the
        edge, reading decimals as `num`.
      zh: 界面片段抽成 `const` 组件类，而不是方法。只有组件才能跳过重建。JSON 在入口处转成类型，小数按 `num` 读取。
test-development:
  advice:
    - id: app
      en: >-
        Pump after each action in a widget test. `pumpAndSettle` times out on a spinner, and real HTTP answers 400
        there, so inject a fake.
      zh: 组件测试里每次操作之后都要 pump。界面上有加载动画时 `pumpAndSettle` 会超时；真实的 HTTP 请求一律返回 400，所以要注入 mock。
project-navigator:
  steps:
    - id: app
      en: >-
        Follow Flutter from `runApp`. In %{mobile_dir}, the router leads to screens and their state. Files ending
        `.g.dart` or `.freezed.dart` are generated: read their source.
      zh: Flutter 从 `runApp` 看起。在 %{mobile_dir} 里，由路由找到页面及其状态。以 `.g.dart`、`.freezed.dart` 结尾的是生成文件，要看它们的源文件。
tech-decision:
  steps:
    - id: app
      en: >-
        For Flutter, check each platform. A plugin can raise the minimum OS version, and add permissions that stores ask
        about.
      zh: Flutter 要逐个平台确认。插件可能抬高最低系统版本，还可能带来应用商店要审核的权限。

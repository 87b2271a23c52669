order: 11
group: mobile
default: {only: {mobile: [uniapp]}}
title:
  en: uni-app platforms
  zh: uni-app 跨平台
description:
  en: >-
    Use when uni-app code must differ between H5, App and mini programs, or for conditional compilation, subpackages,
    manifest settings and releases.
  zh: 处理 uni-app 在 H5、App 和小程序之间的差异，以及条件编译、分包、manifest 配置和打包发布时使用。
when:
  - en: >-
      Calling a platform's own API, changing `pages.json` or `manifest.json`, or code that works on one target and fails
      on another.
    zh: 调用某个平台独有的 API、修改 `pages.json` 或 `manifest.json`，或者代码在一端正常、另一端出错。
traps:
  - id: conditional
    en: >-
      Split platforms at compile time. A run-time `if` ships every platform's code to all of them. Write `#ifdef` in
      each block's own comment style, and in `pages.json` too; the code must be valid with the block and without it.
      `MP` means every mini program.
    zh: 平台差异在编译期区分。用运行时的 `if` 判断，各端的代码都会打进包里。`#ifdef` 要用所在区块的注释语法来写，`pages.json` 里也能用；无论这段代码保留还是去掉，语法都必须正确。`MP` 指所有小程序。
    example:
      javascript: |
        // #ifdef MP-WEIXIN
        await loginWithWeChat();
        // #endif
        // #ifndef MP-WEIXIN
        await loginWithPassword();
        // #endif
  - id: api
    en: >-
      Check each `uni` API's support on each target. Mini programs and App pages have no DOM, so libraries that need one
      fail there; measure with `uni.createSelectorQuery().in(component)`.
    zh: 每个 `uni` API 都要确认目标平台是否支持。小程序和 App 的逻辑层没有 DOM，依赖 DOM 的库会报错；测量节点用 `uni.createSelectorQuery().in(component)`。
  - id: size
    en: >-
      Keep WeChat's main package under 2 MB. Each subpackage has the same limit. Tab pages stay in the main one,
      subpackages cannot import each other, and everything in `static` ships whether used or not.
    zh: 微信小程序主包不能超过 2 MB。每个分包的上限相同。tabBar 页面必须在主包，分包之间不能直接互相引用，`static` 里的文件不管用没用都会打进去。
  - id: domains
    en: >-
      Register every HTTPS host in the mini program's console. Request, upload, download and socket have separate lists,
      and the developer tool can skip the check. H5 needs CORS or a proxy instead.
    zh: 用到的 HTTPS 域名都要在小程序后台登记。请求、上传、下载和 socket 各有一份名单，而开发者工具可以跳过这项校验。H5 则需要跨域配置或代理。
  - id: privacy
    en: >-
      Declare what the app uses. On WeChat, location APIs go in `requiredPrivateInfos`, and personal data in the privacy
      guide, or calls fail. A new App module or permission needs a full build, not a `wgt` update.
    zh: 用到的能力都要声明。微信的定位接口要写进 `requiredPrivateInfos`，收集的个人信息要写进隐私保护指引，否则调用会失败。App 新增模块或权限必须整包更新，`wgt` 热更新不行。
  - id: portable
    en: >-
      Write styles and dates that work everywhere. Use class selectors, since mini programs lack `*` and isolate
      components' styles. Some iOS versions cannot parse `2025-01-31 08:00`; use ISO 8601.
    zh: 样式和日期要写成各端通用的。用类选择器，小程序不支持 `*`，组件样式也是隔离的。部分 iOS 版本解析不了 `2025-01-31 08:00`，要用 ISO 8601 格式。
    example:
      javascript: |
        new Date("2025-01-31 08:00:00"); // ✗
        new Date("2025-01-31T08:00:00+08:00"); // ✓
  - id: release
    en: >-
      Expect old versions to keep running. A mini program updates on a later cold start, so offer a restart through
      `uni.getUpdateManager()`. Guard newer APIs with `uni.canIUse`.
    zh: 旧版本会继续运行一段时间。小程序要到之后的冷启动才更新，可以通过 `uni.getUpdateManager()` 提示重启。较新的 API 先用 `uni.canIUse` 判断。
forbidden:
  - en: >-
      Editing build output or vendored `uni_modules`, which the next build or update replaces
    zh: 修改构建产物或第三方 `uni_modules`，下次构建或升级就会被覆盖
  - en: Calling a mini program or App change tested after running only H5
    zh: 只跑了 H5，就说小程序或 App 已经验证过
reference:
  - en: Search for `#ifdef` to see how platforms are told apart; keep each difference inside one helper function.
    zh: 搜索 `#ifdef`，看现有代码怎样区分平台；每处差异都收进一个工具函数。
checklist:
  - en: Every target that ships still builds; each branch has a counterpart.
    zh: 要发布的每个平台都能构建，每个条件分支在其他平台都有对应处理。
  - en: Package sizes were read from a release build.
    zh: 包体积是按发行版构建查看的。
  - en: Console settings that a person must change are listed for them.
    zh: 需要人工在后台修改的配置已经列出。

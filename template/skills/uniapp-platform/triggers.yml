part: mobile
keywords: >
  ifdef, ifndef, endif, conditional compilation, conditional compile, app plus, mp weixin, mp alipay, mp toutiao,
  manifest json, pages json, hbuilder, hbuilderx, nvue, uts, uvue, renderjs, easycom, uni modules, unipush, subpackage,
  main package, native plugin, cross platform, platform specific, per platform, each platform, only on h5, on h5,
  in h5, h5 build, alipay mini program, douyin, harmonyos, wgt, hot update, cloud packaging, getSystemInfo,
  plus runtime, taro, uni app build, over 2mb, 2mb limit, works on h5, ok on h5, fine on h5, same code,
  getSystemInfoSync, getWindowInfo, onBackPress, apk, ipa, real device, real phone, on a real, in the simulator,
  in devtools, only on ios, only on android, app build, web build, mini program build, size limit, package size,
  app store review, store review, privacy popup, privacy prompt, over the air, ota, without the store, bytedance,
  tiktok mini, baidu mini, quick app, dcloud, unicloud, uni app x, plus android, legal domain, domain whitelist,
  ios only, android only, uniapp to, kuaishou, xiaohongshu,
  条件编译, 跨端, 多端, 跨平台, 各端, 三端, 两端, 平台差异, 平台判断, 平台兼容, 分包, 主包, 云打包, 离线打包, 打包app,
  打包h5, 打包成, 自定义基座, 基座, 原生插件, 热更新, 整包更新, 抖音小程序, 支付宝小程序, 百度小程序, 头条小程序,
  快手小程序, 鸿蒙, h5端, app端, h5正常, h5上, 应用市场, 隐私弹窗, 开发者工具, 超过2m, 超2m, 2m限制, 安卓包, 苹果包,
  ios包, 发到抖音, 同一份代码, 一套代码, 微信端, 只在app, 只在小程序, 只在h5, 权限声明, 申请权限, 子包, 审核被拒,
  权限描述, 隐私协议, 隐私合规, 苹果审核, 包体积超, 小程序不支持, 小程序里不, 平台不同, 不同平台, 每个平台, 各个平台,
  各平台, 真机, 模拟器, 上架, 基础库, 只在安卓, 只在苹果, 只有安卓, 只有苹果, 只有ios, 只在微信, 网页版, 浏览器里正常,
  小程序不行, 小程序上不, 小程序端不, 包太大, 体积超, 超过限制, 传不上去, 上传代码, 提审, 过审, 审核不通过, 被拒,
  应用商店, 合法域名, 启动图, 应用图标, 在线升级, 强制更新, 版本更新, 不发版, 体验版, 多平台, 其他平台, 编译到, 发布到,
  安卓和苹果, 安卓正常, 苹果正常, 跨平台差異, uniapp 打包, 各端表现, 快手, 小红书小程序, 京东小程序, 钉钉小程序,
  打成app, 苹果商店
hints: >
  uniapp, uni app, uni, h5, mini program, miniprogram, platform, ios, android, native, app store, simulator, webview,
  web view, bluetooth, camera, compatibility, devtools, manifest, target, build, packaged, only on, differs, different,
  unsupported, not supported, permission, usage description, review, rejected, bundle id, app id, signing, plist,
  gradle, splash, browser, three, both, everywhere else, alipay, wechat, huawei, xiaomi, publish, release, limit,
  window, document, dom, skip,
  小程序, 兼容, 平台, 安卓, 苹果, 原生, 打包, 适配, 蓝牙, 定位权限, 相机, 小程序端, 微信小程序, 抖音, 不支持, 不一样,
  差异, 审核, 证书, 端, 签名, 包名, 编译, 运行到, 浏览器, 支付宝, 华为, 小米, 正常, 好好的, 发布, 包, 隐私, 权限, 跳过,
  升级
examples: |
  works on H5 but not in the mini program
  #ifdef for APP-PLUS only
  window is not defined on mp-weixin
  main package exceeds 2MB, split subpackages
  different behavior on iOS and Android builds
  manifest.json permissions for camera
  conditional compilation in css
  also ship to Alipay and Douyin mini programs
  detect the platform at runtime
  HBuilderX cloud packaging fails
  plus.runtime is undefined in the browser
  hide this feature on H5 only
  status bar height differs per platform
  call a native plugin from uniapp
  nvue versus vue page limits
  wgt hot update for the app
  v-html unsupported on the mini program target
  #ifndef MP block
  Taro process.env.TARO_ENV branches
  port the app to HarmonyOS
  scan code needs a fallback on web
  uni.getLocation compatibility across targets
  one codebase, separate config per platform
  renderjs for DOM access in the app
  build apk and ipa from uni-app
  Platform.OS specific files
  devtools fine, real device differs
  safe area inset on iOS vs android webview
  UTS plugin for bluetooth
  cross-platform wrapper for clipboard
  fine in the browser build but blank once packaged as an app
  the mini program is over the 2MB upload limit
  hide this entry everywhere except the Android build
  window is not defined when running as a mini program
  dates parse on Android and H5 but not on iOS in the mini program
  use native sharing in the app and copy a link on the web
  ship the same code to the Alipay and Douyin mini programs
  the store rejected our build for a missing permission description
  push a small update without going through the app store
  the date shows NaN on iOS in the mini program but ok on H5
  use the native share on App and copy the link on H5
  this API doesn't exist in the Alipay mini program, need a fallback
  different app id and base url per platform in uni-app
  nav bar is doubled on H5 but fine in WeChat
  document and window are missing outside the browser build
  getLocation needs declaring before review passes
  styles apply on H5 but get ignored in the mini program
  one build needs a different base URL than the others
  fine in the browser, broken once it's inside WeChat
  the simulator shows it but an actual handset doesn't
  dates come out as NaN on iPhones only in the mini program
  hide this entry everywhere except the native build
  use one way of sharing in the app and another on the web version
  the mini program is too big to submit
  move the rarely used pages out so the first download is smaller
  the boss wants it on Douyin as well by Friday
  what will break if we also publish to Alipay
  Huawei's store turned us down for asking permissions at startup
  Apple wants a reason string for the camera
  get a small fix onto installed phones with no new review
  prompt people to install the newer version
  make an installable Android package with our certificate
  this library touches document, which doesn't exist there
  requests are blocked on the phone because the domain isn't listed
  styles leak into components on one target but not the other
  call the vendor's native printer SDK from our Vue code
  the web version 404s when served from a subfolder
  different server addresses for each target
  the video sits above everything in the packaged app
  talk to a bluetooth scale from both the app and the mini program
  embed a web page and pass messages to it
  Guard the share call so that it only compiles for WeChat
  Configure the dev proxy for the H5 target
  We ship one uni-app project as a website, a WeChat mini program and an Android app. Scanning works in two of them and the third has no such thing.
  it looks right on Android and shifted on iOS and in the mini program
  WeChat's reviewers bounced the new version
  only load this SDK in the native build
  H5正常小程序不行
  条件编译怎么写
  只在App端执行这段
  主包超过2M要分包
  安卓和iOS表现不一致
  manifest配置权限
  兼容支付宝和抖音小程序
  判断当前运行平台
  HBuilderX云打包失败
  小程序里没有window对象
  调用原生插件
  多端适配差异
  鸿蒙端适配
  App热更新wgt
  ifdef区分各端样式
  浏览器里好好的，到小程序里就不行
  这个入口只想在微信端出现
  安卓包要申请定位权限
  代码包太大传不上去
  安卓正常，苹果上样式不一样
  不同的端要走不同的登录方式
  安卓包要申请蓝牙权限，在哪配
  小程序上传提示超过2M了
  同一份代码要发到抖音上
  打出来的 apk 白屏，浏览器里正常
  把活动相关的页面挪到子包里
  iOS 审核被拒，说缺少相册权限描述
  小程序里不能用 DOM，这个库怎么办
  App 和小程序的导航栏高度不一样
  浏览器里没事，一到微信里就不对
  电脑上预览正常，拿手机一扫就白屏
  苹果上日期显示 NaN，安卓没事
  这个入口只给 App 看，别的端藏起来
  分享在 App 和网页上要走两套
  小程序提示代码包超了
  不常用的页面挪出去，让第一次加载小点
  老板说抖音上也要有一个
  再发一份到支付宝要改哪些
  华为那边说一启动就要权限，不给过
  改个小问题不想重新走商店
  有新版的时候弹窗让用户装
  用我们自己的证书出一个安装包
  这个库用了 document，那边没有
  手机上请求发不出去，说域名不在列表里
  样式在一个端生效另一个端不生效
  要调厂家给的原生打印 SDK
  网页版放到子目录下就打不开
  视频层级太高把弹窗盖住了
  fix 兼容 支付宝端 导航栏高度
  feat 配置 分包预下载
  build 调整 manifest 权限 与 appid
  一套代码出网页、小程序和安卓，扫码在其中两个能用，另一个没有
  同一个页面三个端长得不一样
  这个 API 在 H5 上没有
  打包以后和调试的时候表现不一样
  小程序里不能用 v-html 怎么办

part: mobile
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

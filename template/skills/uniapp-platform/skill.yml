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
reference:
  - en: Search for `#ifdef` to see how platforms are told apart; keep each difference inside one helper function.
    zh: 搜索 `#ifdef`，看现有代码怎样区分平台；每处差异都收进一个工具函数。

# An HBuilderX project has no package.json: there, pages.json beside manifest.json counts as this dependency.
ecosystem: npm
evidence:
  - tool: ["@dcloudio/uni-app", "@dcloudio/uni-h5", "@dcloudio/uni-mp-weixin", "@dcloudio/vite-plugin-uni"]
replaces: [vue]
usual: {package_manager: npm, build: "npm run build:h5"}
libraries: [pinia, vuex, wot-design-uni, uview-ui, uview-plus, "@dcloudio/uni-ui", vue-i18n, z-paging]
references:
  ui-mobile: ["**/pages/**/*vue", "**/components/**/*vue"]
  ui-design-mobile: [uni.scss, "*theme*", "**/style*/*"]
  store-mobile: ["**/store*/**/user*", "**/store*/**"]
  uniapp-platform: [pages.json, App.vue, "request.*", "*platform*"]

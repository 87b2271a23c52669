ecosystem: npm
evidence:
  # A bundler takes it from either list, so components decide.
  - {tool: [vue, nuxt, "nuxt-*", nuxt3, quasar, "@vitejs/plugin-vue*"], source: [.vue], without: [vitepress, vuepress]}
  - {dependency: [vue, nuxt], source: [App.vue, app.vue]}
  - {dependency: [vue, nuxt], without: [vitepress, vuepress, react]}
usual: {package_manager: npm, libraries: [pinia], test: npx vitest run, build: npm run build}
libraries: [element-plus: ["@element-plus/nuxt"], element-ui, ant-design-vue, naive-ui, vuetify, quasar, primevue, vant,
  "@arco-design/web-vue", tdesign-vue-next, "@nuxt/ui", nuxt, pinia: ["@pinia/nuxt"], vuex, vue-router,
  vue-i18n: ["@nuxtjs/i18n"], "@tanstack/vue-query", "@vueuse/core"]
references:
  ui-pc: ["**/views/**/index.vue", "**/view*/**/*.vue", "**/pages/**/*.vue", "**/components/**/*.vue", "**/api/**"]
  store-pc: ["**/store*/**/user*", "**/store*/modules/*", "**/store*/**"]

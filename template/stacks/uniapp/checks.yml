uniapp-platform:
  rules:
    - id: browser-global
      severity: warning
      reason: {en: Mini programs and the app have no such object., zh: 小程序和 App 里没有这些对象。}
      fix: {en: "Use the uni API, or wrap it in #ifdef H5.", zh: "改用 uni 的 API，或用 #ifdef H5 包起来。"}
      match:
        - files: &pages ["**/{pages,pages*,components}/**/*.{vue,nvue}"]
          needs: [window., document., localStorage., sessionStorage.]
          pattern: '(?<![.\w$])(?:window|document|(?:local|session)Storage)\.\w%{on_every_platform}'
          file_lacks: renderjs|typeof (?:window|document)
          bad: |
            <script setup>localStorage.setItem('city', city)</script>
          good: |
            <script setup>
            // #ifdef H5
            document.title = title
            // #endif
            </script>
    - id: wx-on-every-platform
      severity: warning
      reason: {en: Other platforms have no wx object., zh: 其他平台没有 wx 对象。}
      fix: {en: "Use uni.*, or wrap it in #ifdef MP-WEIXIN.", zh: "改用 uni.*，或用 #ifdef MP-WEIXIN 包起来。"}
      match:
        - files: *pages
          needs: [wx.]
          pattern: '(?<![.\w$])wx\.\w+\(%{on_every_platform}'
          bad: |
            <script setup>wx.showToast({ title })</script>
          good: |
            <script setup>uni.showToast({ title })</script>
    - id: unknown-platform
      severity: error
      forbids: {en: A misspelt platform in `#ifdef`, zh: "`#ifdef` 的平台名写错"}
      reason: {en: "No platform has this name, so the condition never holds.", zh: 没有这个平台名，条件永远不成立。}
      fix: {en: "Write MP-WEIXIN, MP-ALIPAY, APP-PLUS or H5.", zh: 写成 MP-WEIXIN、MP-ALIPAY、APP-PLUS 或 H5。}
      match:
        - files: &sources ["*.{vue,nvue,js,ts,scss,css,json}"]
          needs: ["#if"]
          pattern: '#ifn?def (?:[\w-]+ *\|\| *)*(?:WEIXIN|WECHAT|MP-WECHAT|MP-WX|WX|ALIPAY|ANDROID|IOS)(?![\w-])'
          bad: |
            <!-- #ifdef MP-WECHAT --><button open-type="share" /><!-- #endif -->
          good: |
            <!-- #ifdef MP-WEIXIN --><button open-type="share" /><!-- #endif -->
    - id: unclosed-ifdef
      severity: error
      forbids: {en: "`#ifdef` without `#endif`", zh: "`#ifdef` 缺少 `#endif`"}
      reason: {en: "The build fails, or the code reaches platforms that it was not meant for.", zh: 构建会失败，或者代码被编进不该有它的平台。}
      fix: {en: "Close it with #endif.", zh: "补上 #endif。"}
      match:
        - files: *sources
          needs: ["#if"]
          in: anywhere # the compiler also takes an #endif that is commented out
          pattern: '(?://|/\*|<!--)\s*#ifn?def \w(?![\s\S]*#endif)'
          bad: |
            <!-- #ifdef H5 --><web-share />
          good: |
            <!-- #ifdef H5 --><web-share /><!-- #endif -->
    - id: vue-router-in-uniapp
      severity: warning
      reason: {en: "Pages come from pages.json; only the H5 build has a router.", zh: 页面由 pages.json 管理，只有 H5 端才有 router。}
      fix: {en: Use uni.navigateTo or uni.switchTab., zh: 改用 uni.navigateTo 或 uni.switchTab。}
      match:
        - files: *pages
          needs: [vue-router, this.$router.push]
          pattern: '(?:from [''"]vue-router[''"]|this\.\$router\.push\()%{on_every_platform}'
          bad: |
            <script setup>import { useRouter } from 'vue-router'</script>
          good: |
            <script setup>uni.navigateTo({ url: '/pages/order/list' })</script>
    - id: json-in-page-url
      severity: warning
      reason: {en: "An & or = in the data cuts it short, and long URLs are truncated.", zh: 数据里的 & 或 = 会把它截断，URL 过长也会被截断。}
      fix: {en: "Pass an id, or use encodeURIComponent.", zh: 只传 ID，或先 encodeURIComponent。}
      match:
        - files: *sources
          needs: [JSON.stringify]
          pattern: '\burl:\s*%{quote}[^\n]*?=(?:[''"]\s*\+\s*|\$\{)JSON\.stringify\('
          bad: |
            <script setup>uni.navigateTo({ url: '/pages/order/edit?order=' + JSON.stringify(order) })</script>
          good: |
            <script setup>uni.navigateTo({ url: '/pages/order/edit?id=' + order.id })</script>

ui-mobile:
  rules:
    - id: loading-never-hidden
      severity: warning
      reason: {en: The spinner stays until something hides it., zh: 不主动关闭，加载提示就一直在。}
      fix: {en: Call uni.hideLoading in a finally block., zh: 在 finally 里调用 uni.hideLoading。}
      match:
        - files: *pages
          needs: [uni.showLoading(]
          pattern: '\buni\.showLoading\('
          file_lacks: hideLoading|showToast
          bad: |
            <script setup>uni.showLoading(); await save()</script>
          good: |
            <script setup>uni.showLoading(); await save().finally(uni.hideLoading)</script>

store-mobile:
  rules:
    - id: event-never-removed
      severity: warning
      reason: {en: "Each visit adds a listener, so one event is handled many times.", zh: 每进一次页面就多一个监听，同一个事件会被处理多次。}
      fix: {en: Call uni.$off when the page unloads., zh: 在页面卸载时调用 uni.$off。}
      match:
        - files: *pages
          needs: [uni.$on(]
          pattern: '\buni\.\$on\('
          file_lacks: uni\.\$off
          bad: |
            <script setup>onLoad(() => uni.$on('paid', reload))</script>
          good: |
            <script setup>onLoad(() => uni.$on('paid', reload)); onUnload(() => uni.$off('paid', reload))</script>

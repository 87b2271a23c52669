ui-pc:
  reference:
    - en: >-
        Add the page beside the one most like it, then register it in the router, or in the server's menu if routes come
        from there.
      zh: 新页面放在最相近的页面旁边，再注册到路由；如果路由由后端菜单下发，就添加菜单。
  traps:
    - id: copy
      en: A form bound to a table's row object changes the table even on cancel.
      zh: 把表格的行对象直接绑定到表单，即使取消，表格也已经被改了。
    - id: lifecycle
      en: >-
        When only a route's param changes, the component is reused and is not mounted again.
      zh: 只有路由参数变化时，组件会被复用，不会重新挂载。
    - id: library
      only: {libraries: [element-plus]}
      en: >-
        Element Plus: `resetFields()` restores the values at mount, which may be the first row edited. A field validates
        only if its `prop` matches the model.
      zh: Element Plus：`resetFields()` 恢复的是挂载时的值，那可能是第一次编辑的那一行。`prop` 与模型字段一致时才会校验。
    - id: library
      only: {libraries: [element-ui]}
      en: >-
        Element UI on Vue 2: a form field that is not declared in `data` does not update, and `resetFields()` restores
        the values at mount, which may be the first row edited.
      zh: Vue 2 的 Element UI：没在 `data` 里声明的表单字段不会更新；`resetFields()` 恢复的是挂载时的值，那可能是第一次编辑的那一行。
    - id: library
      only: {libraries: [ant-design-vue]}
      versions: {vue: '>=3'}
      en: >-
        Ant Design Vue: inputs take `v-model:value` and checkboxes `v-model:checked`; a bare `v-model` does nothing.
      zh: Ant Design Vue：输入框用 `v-model:value`，复选框用 `v-model:checked`，只写 `v-model` 不起作用。
    - id: library
      only: {libraries: [naive-ui]}
      en: >-
        Naive UI: without `remote`, a table pages the server's one page again. Inputs take `v-model:value`.
      zh: Naive UI：不设 `remote` 的表格会对服务端返回的那一页再分页。输入框用 `v-model:value`。
    - id: server
      only: {libraries: [nuxt]}
      versions: {nuxt: '>=3'}
      en: >-
        Nuxt: a bare `$fetch` in setup runs on the server and again in the browser.
      zh: Nuxt：在 setup 里直接调用 `$fetch`，会在服务端和浏览器各执行一次。
store-pc:
  traps:
    - id: reactive
      versions: {vue: '>=3'}
      en: >-
        Destructuring a reactive object copies its current values, which then stop updating.
      zh: 解构响应式对象得到的只是当前值，之后不再更新。
    - id: reactive
      only: {libraries: [vuex]}
      en: A Vuex value copied into `data` stops updating.
      zh: 复制到 `data` 里的 Vuex 值不会再更新。
    - id: reactive
      only: {libraries: [pinia]}
      en: >-
        Pinia state that is destructured without `storeToRefs` stops updating. A setup store has no `$reset` of its own.
      zh: 不用 `storeToRefs` 直接解构的 Pinia 状态不会再更新。setup 写法的 store 没有自带的 `$reset`。
  advice:
    - id: derive
      example:
        javascript: |
          const selected = computed(() => orders.value.find((order) => order.id === selectedId.value));
file-oss-management:
  traps:
    - id: browser
      en: >-
        An upload widget's own request skips the shared client, and so its token.
      zh: 上传组件自己发出的请求不经过公共请求封装，也就不带令牌。
ai-integration:
  traps:
    - id: browser
      en: >-
        Reassemble the stream in the browser. Chunks split events and characters: use `TextDecoderStream`, and parse
        only whole events.
      zh: 浏览器端要缓冲数据流。分块会切断事件和字符：用 `TextDecoderStream` 解码，只解析完整的事件。
i18n-development:
  traps:
    - id: web
      en: >-
        Columns and form rules that are built once keep the old language after a switch. In Vue I18n messages, `@` is
        syntax, as is the vertical bar.
      zh: 只构造一次的表格列和校验规则，切换语言后不会更新。在 Vue I18n 的文案里，`@` 和竖线是语法符号。
bug-detective:
  traps:
    - id: web
      en: >-
        In the browser, read the network response first. If it is right and the view stale, look for lost reactivity, a
        reused `key` or a kept-alive page.
      zh: 浏览器端先看接口响应。响应正确而界面没更新，就查响应式丢失、`key` 重复或页面被缓存。
performance-doctor:
  traps:
    - id: web
      versions: {vue: '>=2.7'}
      en: >-
        In Vue, load routes lazily and virtualise long lists. Hold big data and chart instances in `shallowRef`, since
        deep reactivity tracks every field.
      zh: Vue 里路由要懒加载，长列表要虚拟化。大数据和图表实例用 `shallowRef` 保存，深层响应式会追踪每个字段。
security-guard:
  advice:
    - id: web
      en: >-
        Check what Vue does not escape. A bound `href` can be `javascript:`, and rich text needs a sanitiser. Route
        guards protect no data.
      zh: 留意 Vue 不会转义的地方。绑定的 `href` 可能是 `javascript:`，富文本必须做 XSS 过滤。路由守卫保护不了数据。
code-patterns:
  advice:
    - id: web
      versions: {vue: '>=2.7'}
      en: >-
        In Vue, derive with `computed` and keep `watch` for effects. Share logic as composables, called before any
        `await` in setup. Match the file's API style.
      zh: Vue 里派生值用 `computed`，`watch` 只处理副作用。公共逻辑写成组合式函数，在 setup 的 `await` 之前调用。沿用所在文件的 API 风格。
test-development:
  advice:
    - id: web
      versions: {vue: '>=3'}
      en: >-
        In Vue tests, await each interaction. The DOM updates a tick later, and requests need `flushPromises()`. Dialogs
        may be teleported out of the wrapper.
      zh: Vue 测试里每次交互都要 await。DOM 在下一个 tick 才更新，请求还需要 `flushPromises()`。弹窗可能被 Teleport 到 wrapper 之外。
      example:
        javascript: |
          await wrapper.get("form").trigger("submit");
          await flushPromises();
          expect(wrapper.text()).toContain("Name is required");
project-navigator:
  steps:
    - id: web
      versions: {vue: '>=3'}
      en: >-
        Follow Vue from its router. In %{web_dir}, `addRoute` means that pages may come from a server menu. A name with
        no import is global or auto-imported; search both `OrderList` and `order-list`.
      zh: Vue 从路由看起。在 %{web_dir} 里，出现 `addRoute` 说明页面可能由后端菜单下发。没有 import 的名字是全局注册或自动导入的；`OrderList` 和 `order-list` 两种写法都要搜。
tech-decision:
  steps:
    - id: web
      en: >-
        For the web, weigh the bundle. Measure the built size, and check this Vue major and the present component
        library.
      zh: 前端选型要看包体积。实测构建后的大小，确认支持当前的 Vue 大版本，并先看现有组件库有没有。

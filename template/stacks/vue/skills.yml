ui-pc:
  rules:
    - id: copy
      en: >-
        Edit a copy of the row. Binding the table's object to a form changes the table even on cancel. Props are
        read-only too: emit the change.
      zh: 编辑的是行数据的副本。把表格里的对象直接绑到表单，即使取消，表格也已经被改了。props 同样只读，修改要通过事件通知。
      example:
        javascript: |
          form.value = row; // ✗
          form.value = { ...row, tags: [...row.tags] }; // ✓
    - id: lifecycle
      en: >-
        Reload when the route changes, not only on mount. When only a param changes, the component is reused and keeps
        the last record. Under `KeepAlive`, refresh in `onActivated` and stop timers in `onDeactivated`; `include`
        matches the component's name.
      zh: 不能只在挂载时取数，还要监听路由。如果只是参数变了，组件会被复用，显示的还是上一条数据。在 `KeepAlive` 里，用 `onActivated` 刷新、`onDeactivated` 停掉定时器；`include` 匹配的是组件名。
      example:
        javascript: |
          onMounted(() => load(route.params.id)); // ✗
          watch(() => route.params.id, (id) => id && load(id), { immediate: true }); // ✓
    - id: library
      only: {libraries: [element-plus]}
      en: >-
        Reset Element Plus forms from your own defaults. `resetFields()` restores the values at mount, which may be the
        first row edited. A field validates only if its `prop` matches the model.
      zh: Element Plus 表单用自己的默认值来重置。`resetFields()` 恢复的是挂载时的值，可能正是第一次编辑的那一行。表单项的 `prop` 与模型对得上才会校验。
    - id: library
      only: {libraries: [element-ui]}
      en: >-
        Write Vue 2 for Element UI. Declare every form field in `data`, since one added later does not update. Dialogs
        take `:visible.sync`, and `resetFields()` restores the values at mount, which may be the first row edited.
      zh: Element UI 要按 Vue 2 来写。表单字段都要在 `data` 里声明，后加的属性不会更新。弹窗用 `:visible.sync`；`resetFields()` 恢复的是挂载时的值，可能正是第一次编辑的那一行。
    - id: library
      only: {libraries: [ant-design-vue]}
      en: >-
        Bind Ant Design Vue inputs with `v-model:value`. A bare `v-model` does nothing, and checkboxes take
        `v-model:checked`. A field validates only if its `name` matches the model.
      zh: Ant Design Vue 的输入框用 `v-model:value` 绑定。只写 `v-model` 不起作用，复选框用 `v-model:checked`。表单项的 `name` 与模型对得上才会校验。
    - id: library
      only: {libraries: [naive-ui]}
      en: >-
        Set `remote` on a Naive UI table that the server pages. Otherwise it pages the one page again. Inputs take
        `v-model:value`, and a field validates only if its `path` matches the model.
      zh: Naive UI 表格走服务端分页时要加 `remote`。否则它会把这一页数据再分页。输入框用 `v-model:value`；表单项的 `path` 与模型对得上才会校验。
    - id: server
      only: {libraries: [nuxt]}
      en: >-
        Load a Nuxt page's data with `useFetch` or `useAsyncData`. A bare `$fetch` in setup runs on the server and again
        in the browser. Touch `window` only after mount.
      zh: Nuxt 页面用 `useFetch` 或 `useAsyncData` 取数。在 setup 里直接 `$fetch`，服务端和浏览器会各请求一次。挂载之后才能访问 `window`。
  reference:
    - en: >-
        Add the page beside the one most like it, then register it in the router, or in the server's menu if routes come
        from there.
      zh: 新页面放在最相近的页面旁边，再注册到路由；如果路由由后端菜单下发，就添加菜单。

store-pc:
  rules:
    - id: reactive
      en: >-
        Keep store values reactive when you read them. Destructuring a reactive object copies its current values, and
        reassigning it strands its watchers; read through `computed` or `toRefs`.
      zh: 不要切断响应式。解构响应式对象得到的只是当前值，整体重新赋值会让原有的侦听失效；通过 `computed` 或 `toRefs` 读取。
    - id: reactive
      only: {libraries: [vuex]}
      en: >-
        Change Vuex state only in synchronous mutations. Requests go in actions. Read through `computed`, since a value
        copied into `data` stops updating.
      zh: Vuex 状态只在同步的 mutation 里修改。请求放在 action 中。读取要通过 `computed`，复制到 `data` 里的值不会再更新。
    - id: reactive
      only: {libraries: [pinia]}
      en: >-
        Destructure Pinia state with `storeToRefs`. Plain destructuring freezes the value. Call `useStore()` inside
        functions, since Pinia may not be installed at import time. A setup store needs its own `$reset`.
      zh: 解构 Pinia 状态要用 `storeToRefs`。直接解构会失去响应式。`useStore()` 放在函数里调用，模块导入时 Pinia 可能还没安装。setup 写法的 store 要自己实现 `$reset`。
      example:
        javascript: |
          const { total } = useCartStore(); // ✗
          const { total } = storeToRefs(useCartStore()); // ✓
    - id: derive
      example:
        javascript: |
          const selected = computed(() => orders.value.find((order) => order.id === selectedId.value));

file-oss-management:
  rules:
    - id: browser
      en: >-
        Let the browser set a `FormData`'s content type. It adds the boundary. An upload widget's own request skips your
        client's token.
      zh: >-
        `FormData` 的 Content-Type 交给浏览器设置。它会补上 boundary。上传组件自己发的请求不经过请求封装，不会带令牌。

ai-integration:
  rules:
    - id: browser
      en: >-
        Reassemble the stream in the browser. Chunks split events and characters: use `TextDecoderStream`, and parse
        only whole events.
      zh: 浏览器端要缓冲数据流。分块会切断事件和字符：用 `TextDecoderStream` 解码，只解析完整的事件。

i18n-development:
  rules:
    - id: web
      en: >-
        Call `t()` in the template or a `computed`. Columns and form rules built once keep the old language. Switch the
        component library's locale too. In Vue I18n messages, `@` and `|` are syntax.
      zh: >-
        `t()` 放在模板或 `computed` 里调用。只构造一次的表格列和校验规则不会跟着切换语言。组件库的语言也要同步切换。Vue I18n 的文案里 `@` 和 `|` 是语法符号。
      example:
        javascript: |
          const columns = computed(() => [{ prop: "total", label: t("order.total") }]);

bug-detective:
  rules:
    - id: web
      en: >-
        In the browser, read the network response first. If it is right and the view stale, look for lost reactivity, a
        reused `key` or a kept-alive page.
      zh: 浏览器端先看接口响应。响应正确而界面没更新，就查响应式丢失、`key` 重复或页面被缓存。

performance-doctor:
  rules:
    - id: web
      en: >-
        In Vue, load routes lazily and virtualise long lists. Hold big data and chart instances in `shallowRef`, since
        deep reactivity tracks every field.
      zh: Vue 里路由要懒加载，长列表要虚拟化。大数据和图表实例用 `shallowRef` 保存，深层响应式会追踪每个字段。
      example:
        javascript: |
          const chart = ref(echarts.init(element)); // ✗
          const chart = shallowRef(echarts.init(element)); // ✓

security-guard:
  rules:
    - id: web
      en: >-
        Check what Vue does not escape. A bound `href` can be `javascript:`, and rich text needs a sanitiser. Route
        guards protect no data.
      zh: 留意 Vue 不会转义的地方。绑定的 `href` 可能是 `javascript:`，富文本必须做 XSS 过滤。路由守卫保护不了数据。

code-patterns:
  rules:
    - id: web
      en: >-
        In Vue, derive with `computed` and keep `watch` for effects. Share logic as composables, called before any
        `await` in setup. Match the file's API style.
      zh: Vue 里派生值用 `computed`，`watch` 只处理副作用。公共逻辑写成组合式函数，在 setup 的 `await` 之前调用。沿用所在文件的 API 风格。

test-development:
  rules:
    - id: web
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
  rules:
    - id: web
      en: >-
        Follow Vue from its router. In %{web_dir}, `addRoute` means that pages may come from a server menu. A name with
        no import is global or auto-imported; search both `OrderList` and `order-list`.
      zh: Vue 从路由看起。在 %{web_dir} 里，出现 `addRoute` 说明页面可能由后端菜单下发。没有 import 的名字是全局注册或自动导入的；`OrderList` 和 `order-list` 两种写法都要搜。

tech-decision:
  rules:
    - id: web
      en: >-
        For the web, weigh the bundle. Measure the built size, and check this Vue major and the present component
        library.
      zh: 前端选型要看包体积。实测构建后的大小，确认支持当前的 Vue 大版本，并先看现有组件库有没有。

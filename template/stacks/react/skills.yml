ui-pc:
  traps:
    - id: library
      only: {libraries: [antd]}
      versions: {antd: '>=4'}
      en: >-
        Ant Design reads a form's `initialValues` once, and a `Form.Item` with a `name` ignores its child's `value`.
      zh: Ant Design 的表单只读取一次 `initialValues`；带 `name` 的 `Form.Item` 会忽略子组件的 `value`。
    - id: server
      only: {libraries: [next]}
      versions: {next: '>=14'}
      en: >-
        Everything that a `"use client"` file imports ships to the browser, and a server action is a public endpoint.
      zh: '`"use client"` 文件导入的一切都会发到浏览器；server action 是公开的接口。'
    - id: form
      only: {libraries: [react-hook-form]}
      en: >-
        React Hook Form reads `defaultValues` once, so data that arrives later needs `reset`.
      zh: React Hook Form 只读取一次 `defaultValues`，之后才到的数据要用 `reset` 填入。
  advice:
    - id: derive
      en: >-
        Compute derived values during render. Copying them into state with an effect shows a stale frame. To reset a
        form for another record, change its `key`.
      zh: 能由 props 和 state 算出的值，直接在渲染时计算。用 effect 把它复制进 state，会先渲染出一帧旧值。切换记录时要重置表单，改它的 `key` 即可。
      example:
        tsx: |
          useEffect(() => setDraft(order), [order]); // ✗
          <OrderForm key={order.id} defaultValues={order} />; // ✓
    - id: effects
      en: >-
        Clean up every effect. Cancel its request, timer or listener, or a late answer overwrites a newer one. Strict
        Mode runs effects twice in development, so writes belong in event handlers.
      zh: 每个 effect 都要清理。取消其中的请求、定时器和监听，否则迟到的响应会覆盖新结果。严格模式在开发时会执行两次 effect，所以写操作要放在事件处理函数里。
      example:
        javascript: |
          useEffect(() => {
            let current = true;
            getOrder(id).then((order) => current && setOrder(order), setError);
            return () => { current = false; };
          }, [id]);
store-pc:
  traps:
    - id: select
      only: {libraries: ['@reduxjs/toolkit']}
      en: A dispatched Redux Toolkit thunk rejects only through `.unwrap()`.
      zh: Redux Toolkit 的 thunk 只有通过 `.unwrap()` 才会抛出失败。
    - id: select
      only: {libraries: [zustand]}
      versions: {zustand: '>=5'}
      en: >-
        Zustand: a selector that builds a new object renders for ever without `useShallow`, and `set` merges only the
        top level.
      zh: Zustand：返回新对象的 selector 不用 `useShallow` 会无限渲染；`set` 只合并第一层。
  advice:
    - id: updates
      en: >-
        Replace state, and update from the previous value. A mutated object keeps its identity, so nothing renders;
        after an `await`, the variable in scope is stale.
      zh: 用新对象替换状态，并基于上一个值更新。原地修改不改变引用，不会触发渲染；`await` 之后，闭包里的变量已经是旧值。
      example:
        javascript: |
          const saved = await save(draft);
          setItems([...items, saved]); // ✗
          setItems((items) => [...items, saved]); // ✓
    - id: select
      en: >-
        Split contexts by how often they change. Every consumer renders when the value's identity changes, so memoise
        it.
      zh: 按变化频率拆分 Context。value 的引用一变，所有使用方都会重新渲染，所以要缓存它。
file-oss-management:
  traps:
    - id: browser
      en: A `FormData` request whose content type is set by hand lacks its boundary.
      zh: 手动设置 `FormData` 请求的 Content-Type 会丢掉 boundary。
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
      en: Text translated into a module constant or into state keeps the old language after a switch.
      zh: 存进模块常量或 state 的译文，切换语言后不会更新。
bug-detective:
  traps:
    - id: web
      en: >-
        In the browser, read the network response first. If it is right and the view stale, look for mutated state, a
        stale closure or an unstable `key`.
      zh: 浏览器端先看接口响应。响应正确而界面没更新，就查原地修改的状态、过期的闭包或不稳定的 `key`。
performance-doctor:
  traps:
    - id: web
      en: >-
        In React, move state down before adding `memo`. One fresh object prop defeats it. Load routes lazily, and
        virtualise long lists.
      zh: React 里先把状态下移，再考虑 `memo`。只要有一个每次新建的对象属性，它就失效。路由要懒加载，长列表要虚拟化。
security-guard:
  advice:
    - id: web
      en: >-
        Check what React does not escape. Allow only known schemes in a user's link, and sanitise rich text. Route
        guards protect no data.
      zh: 留意 React 不会转义的地方。用户提供的链接只允许已知协议，富文本必须做 XSS 过滤。路由守卫保护不了数据。
code-patterns:
  advice:
    - id: web
      en: >-
        In React, declare components at the top level. One declared inside another remounts on each render and loses its
        state. Share logic as hooks.
      zh: React 组件要声明在顶层。写在另一个组件内部，每次渲染都会重新挂载并丢失状态。公共逻辑写成 Hook。
test-development:
  advice:
    - id: web
      en: >-
        In React tests, find by role and await the result. Use `findByRole`, and give each test a fresh store and query
        cache.
      zh: React 测试按角色查找元素，并等待结果。用 `findByRole`，每个测试都新建 store 和查询缓存。
      example:
        javascript: |
          await user.click(screen.getByRole("button", { name: "Save" }));
          expect(await screen.findByRole("alert")).toHaveTextContent("Name is required");
project-navigator:
  steps:
    - id: web
      en: >-
        Follow React from its routes. In %{web_dir}, they are a table or the file tree; go from page to hook to request.
        Providers at the root supply the user and caches.
      zh: React 从路由看起。在 %{web_dir} 里，路由可能是配置表，也可能是文件目录；由页面找到 Hook，再找到请求。用户信息和缓存由根部的 Provider 提供。
tech-decision:
  steps:
    - id: web
      en: >-
        For the web, weigh the bundle. Measure the built size, and check this React major and the present component
        library.
      zh: 前端选型要看包体积。实测构建后的大小，确认支持当前的 React 大版本，并先看现有组件库有没有。

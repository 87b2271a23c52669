order: 7
group: web
default: {only: {parts: [web]}}
narrow: true
title:
  en: Web state
  zh: PC 端状态管理
description:
  en: >-
    Use when working on the web app's state, such as stores, state shared between pages, cached server data,
    persistence, or the signed-in user.
  zh: 处理 PC 端状态时使用，包括 store、跨页面共享状态、接口数据缓存、持久化和登录用户信息。
when:
  - en: >-
      Data that outlives one component, or a page that shows stale data or loses it on reload.
    zh: 数据要跨组件使用，或者页面出现数据过期、刷新后丢失。
traps:
  - id: ssr
    only: {libraries: [next, nuxt]}
    en: >-
      On the server, state at module level is shared by every visitor, and reading browser storage in the first render
      breaks hydration.
    zh: 在服务端，模块级的状态由所有访客共用；首次渲染时读取浏览器存储会破坏水合。
advice:
  - id: place
    en: >-
      Keep state in the narrowest place that works. Global state outlives the page that set it. Form input stays in its
      component, filters and page go in the URL, and a store holds only what distant components share.
    zh: 状态放在够用的最小范围里。全局状态在离开页面后还会残留。表单输入留在组件内，筛选条件和页码放进 URL，store 只存相距较远的组件共用的数据。
  - id: derive
    en: >-
      Store each fact once. Keep the selected id, not a copy of its row, and compute totals; copies drift apart.
    zh: 同一份数据只存一处。存选中项的 id，而不是整行的副本；合计用计算得出，副本迟早会不一致。
  - id: server
    en: >-
      Treat server data as a cache. Others change it too. Refetch it after a write, share a request that is in flight,
      and drop an answer that a newer request has overtaken.
    zh: 把接口数据当作缓存。别人也会修改它。写操作之后重新获取，进行中的请求要复用，被新请求取代的响应要丢弃。
  - id: logout
    en: >-
      Reset everything on sign-out or tenant switch. Stores, cached queries and added routes otherwise show the next
      user the last one's data.
    zh: 退出登录或切换租户时全部重置。否则 store、查询缓存和动态路由会把上一个用户的数据留给下一个人。
  - id: persist
    en: >-
      Persist a short, versioned list of fields. Stored data outlives releases, and any script on the page can read it.
      Fall back to defaults if it will not parse; reload permissions from the server.
    zh: 只持久化少数指定字段，并带上版本号。存下的数据会跨版本保留，页面上的任何脚本都能读到。解析失败就用默认值；权限每次从服务端获取。
  - id: refresh
    en: >-
      Refresh an expired token once. Let concurrent 401s await the same promise, and retry each once; parallel refreshes
      invalidate one another.
    zh: 令牌过期只刷新一次。并发的 401 共同等待同一个 Promise，各自只重试一次；同时刷新会互相作废。
    example:
      javascript: |
        let pending;
        const refreshOnce = () => (pending ??= refresh().finally(() => (pending = undefined)));
  - id: server
    only: {libraries: ['@tanstack/react-query', '@tanstack/vue-query']}
    en: >-
      Leave server data in the query cache. A copy in a store goes stale. Put every input of the fetch in `queryKey`,
      invalidate after a write, and call `queryClient.clear()` on sign-out.
    zh: 接口数据留在查询缓存里。复制到 store 就会过期。请求用到的每个参数都要进 `queryKey`，写操作之后让缓存失效，退出时调用 `queryClient.clear()`。
    example:
      javascript: |
        useMutation({
          mutationFn: saveOrder,
          onSuccess: () => queryClient.invalidateQueries({ queryKey: ["orders"] }),
        });
  - id: server
    only: {libraries: [swr]}
    en: >-
      Leave server data in SWR's cache. A copy in a store goes stale. Put every input of the fetch in its key, pass
      `null` until they are ready, and `mutate` the key after a write.
    zh: 接口数据留在 SWR 的缓存里。复制到 store 就会过期。请求用到的每个参数都要进 key，参数没准备好就传 `null`，写操作之后 `mutate` 对应的 key。
forbidden:
  - en: >-
      Two stores that each hold, and update, the same data
    zh: 两个 store 各自保存并修改同一份数据
  - en: An optimistic update with no rollback on failure
    zh: 乐观更新却没有失败回滚
reference:
  - en: >-
      Find where the signed-in user is kept, and put new shared state beside it, one file for each domain.
    zh: 先找到保存登录用户的地方，新的共享状态放在它旁边，一个业务领域一个文件。
checklist:
  - en: Reloading a deep link restores the page.
    zh: 在深层链接上刷新，页面能恢复。
  - en: Signing in as someone else shows nothing of the first user.
    zh: 换账号登录后，看不到上一个用户的任何数据。
  - en: >-
      After a write, every view of that data updates.
    zh: 写操作之后，用到这份数据的地方都会更新。

order: 10
group: mobile
default: {only: {parts: [mobile]}}
narrow: true
title:
  en: Mobile state
  zh: 移动端状态管理
description:
  en: >-
    Use when working on a mobile app's state, such as stores, local storage, the login session, offline data or data
    shared between screens.
  zh: 处理移动端状态时使用，包括 store、本地缓存、登录态、离线数据和页面间共享数据。
when:
  - en: >-
      Data that must survive leaving a screen, losing the network or restarting the app.
    zh: 数据需要在离开页面、断网或重启应用之后继续可用。
advice:
  - id: place
    en: >-
      Share only what several screens need. Keep the rest in its screen, and store each fact once: an id, not a second
      copy of its record.
    zh: 只共享多个页面都要用的状态。其余的留在页面内；同一份数据只存一处，存 id 而不是记录的副本。
  - id: restore
    en: >-
      Restore the session before routing. Model it as unknown, signed in or signed out; treating unknown as signed out
      flashes the login screen and loses deep links.
    zh: 先恢复登录态，再决定去哪个页面。状态分为未知、已登录、未登录三种；把未知当成未登录，会闪一下登录页，还会丢掉深层链接。
  - id: persist
    en: >-
      Save drafts as they change, with a version. The system kills background apps without notice, and people skip
      releases; migrate old data, and use defaults if it will not parse.
    zh: 草稿随改随存，并带上版本号。系统会不打招呼地结束后台应用，用户也会跳版本升级；旧数据要迁移，解析失败就用默认值。
  - id: storage
    en: Keep tokens in the platform's secure storage. Ordinary app storage is plain text and may be backed up.
    zh: 令牌放进系统的安全存储。普通的本地存储是明文，还可能被备份。
  - id: refresh
    en: >-
      Refresh an expired token once. Concurrent 401s wait for the same attempt and retry once. A network failure is not
      a reason to sign the user out.
    zh: 令牌过期只刷新一次。并发的 401 共同等待同一次刷新，各自只重试一次。网络失败不是让用户退出登录的理由。
  - id: logout
    en: >-
      Clear the user's data on sign-out. That means memory, storage and queued writes, or the next account sees or sends
      them. Give each queued write an id, so that replays apply once.
    zh: 退出登录时清掉该用户的数据。内存、本地存储和待发送队列都要清，否则下一个账号会看到甚至发出它们。排队的写操作要带 id，重发时才只生效一次。
forbidden:
  - en: >-
      Trusting a cached price, balance or permission when submitting
    zh: 提交时相信本地缓存的价格、余额或权限
  - en: A local cache with no size limit or expiry
    zh: 本地缓存既没有容量上限，也不会过期
reference:
  - en: >-
      Find where the login token is kept, and put new shared state beside it, behind the same storage helper.
    zh: 先找到保存登录令牌的地方，新的共享状态放在它旁边，并共用同一个存储封装。
checklist:
  - en: >-
      Killing and reopening the app, also offline, restores the right state.
    zh: 杀掉应用再打开，包括断网时，状态都能正确恢复。
  - en: Data saved by the previous release still loads.
    zh: 上一个版本存下的数据仍能读取。
  - en: A second account sees nothing of the first.
    zh: 换账号后看不到上一个账号的任何数据。

order: 19
group: quality
default: {}
title:
  en: Security
  zh: 安全
description:
  en: >-
    Use when working on login, permissions, tokens, passwords, secrets or personal data, or reviewing code for
    injection, XSS, CSRF and SSRF.
  zh: 涉及登录认证、权限、令牌、密码、密钥和个人信息，或排查注入、XSS、CSRF、SSRF 等漏洞时使用。
when:
  - en: >-
      Code that decides who may do what, or passes outside input to a query, page, path, URL or shell.
    zh: 代码要判断谁能做什么，或把外部输入传给查询、页面、路径、URL、命令行。
advice:
  - id: authorise
    en: >-
      Authorise each object on the server. Being signed in is not permission, and ids can be guessed. Take user and
      tenant from the session, put them in the query, and deny by default; exports, downloads and batch actions are the
      usual gaps.
    zh: 在服务端对每个对象鉴权。登录不等于有权限，id 也是可以猜的。用户和租户取自登录态，写进查询条件，默认拒绝；导出、下载和批量操作最容易漏。
  - id: input
    en: >-
      Keep input as data. Text joined into a query, command or page becomes code. Bind query values, pass commands as
      argument lists and escape HTML. Sort columns, paths and redirects cannot be bound, so take them from an allow
      list.
    zh: 输入只能当数据用。拼进查询、命令或页面的文本会变成代码。查询用参数绑定，命令用参数列表，输出到 HTML 要转义。排序字段、路径和跳转地址没法绑定，只能走白名单。
  - id: fetch
    only: {parts: [backend]}
    en: >-
      Distrust any URL that you fetch. A user's webhook or image address can point at your internal network. Allow only
      listed hosts, or refuse private addresses when connecting, after each redirect too.
    zh: 服务端要访问的 URL 不可轻信。用户填的回调或图片地址可能指向内网。只允许白名单里的主机，或在建立连接时拒绝内网地址，每次重定向之后也要检查。
  - id: credentials
    only: {parts: [backend]}
    en: >-
      Use proven code for credentials. Hash passwords with Argon2id, bcrypt or the framework's hasher. Reset codes are
      random, single-use, short-lived and limited in attempts. Verify a token's algorithm and expiry.
    zh: 凭证相关的逻辑用成熟的实现。密码用 Argon2id、bcrypt 或框架自带的算法。重置码要随机、一次性、短时有效，并限制尝试次数。令牌要校验算法和有效期。
  - id: secrets
    en: >-
      Replace a secret that has leaked. Deleting it leaves it in history, so tell the user. Whatever ships to a client,
      build-time variables included, is public.
    zh: 泄露的密钥必须更换。删掉之后历史里还有，所以要告知用户。发到客户端的一切都是公开的，构建时注入的环境变量也不例外。
  - id: authorise
    only: {parts: [backend]}
    unless: {persistence: [mongoose]}
    example:
      sql: |
        SELECT total FROM invoice WHERE id = :id; -- ✗
        SELECT total FROM invoice WHERE id = :id AND tenant_id = :session_tenant; -- ✓
  - id: cookies
    only: {parts: [backend]}
    en: >-
      Protect cookie sessions from other sites. The browser sends the cookie whoever asks, so changes need a CSRF token
      or an origin check, and credentialed CORS needs a list of origins.
    zh: 基于 Cookie 的会话要防跨站请求。不管是哪个网站发起的，浏览器都可能带上 Cookie，所以写操作要校验 CSRF 令牌或来源，带凭证的跨域要列出允许的来源。
  - id: abuse
    only: {parts: [backend]}
    en: >-
      Limit what can be guessed or costs money. Rate-limit login, code checks and SMS by account as well as by address,
      and answer alike whether or not the account exists.
    zh: 能被猜测或要花钱的操作都要限流。登录、验证码校验和短信发送既按地址也按账号限制；无论账号是否存在，返回的提示都一样。
  - id: token
    only: {parts: [web, mobile]}
    en: >-
      Send the login token only to your own API. A shared client that adds it to every URL hands it to third parties,
      and a token in a query string ends up in logs and history.
    zh: 登录令牌只发给自己的接口。请求封装如果对所有地址都附加令牌，就会把它交给第三方；放在查询参数里，则会留在日志和历史记录中。
  - id: redirect
    only: {parts: [web]}
    en: >-
      Check the origin of redirects and messages. A `redirect` parameter after login can lead to any site, and any
      window can call `postMessage`.
    zh: 跳转地址和跨窗口消息都要校验来源。登录后的 `redirect` 参数可以指向任何网站，任何窗口都能调用 `postMessage`。
    example:
      javascript: |
        const target = new URL(redirect, location.origin);
        location.assign(target.origin === location.origin ? target.href : "/");
forbidden:
  - en: Switching off a protection to make something work
    zh: 为了跑通功能而关掉安全防护
  - en: Returning or exporting more personal data than the task needs
    zh: 返回或导出超出业务需要的个人信息
reference:
  - en: >-
      Trace one protected request from login to its permission check, and reuse that mechanism.
    zh: 跟踪一个受保护的请求，从登录看到权限校验，然后复用这套机制。
checklist:
  - en: >-
      Tests refuse a signed-out caller, a lower role and another user's id.
    zh: 有测试证明未登录、低权限和他人的 id 都会被拒绝。
  - en: Each new input was traced to where it is used.
    zh: 每个新的输入都追查到了它被使用的位置。

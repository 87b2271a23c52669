order: 13
group: integrations
default: {only: {integrations: [wechat-integration]}}
title:
  en: WeChat
  zh: 微信对接
description:
  en: >-
    Use when integrating WeChat, including mini-program login, official-account OAuth, access tokens, phone numbers,
    subscription messages and JS-SDK sharing.
  zh: 对接微信时使用，包括小程序登录、公众号网页授权、access_token、获取手机号、订阅消息和 JS-SDK 分享。
when:
  - en: >-
      Calling WeChat's server API or receiving its pushes, or handling `openid`, `unionid` or `session_key`.
    zh: 调用微信服务端接口、接收微信推送，或处理 `openid`、`unionid`、`session_key`。
traps:
  - id: token
    en: >-
      Share one `access_token` for each app id. A new one from `cgi-bin/token` soon voids the last, so instances and
      environments knock each other out. Use `stable_token`, cache it centrally, and renew under a lock just before
      `expires_in`.
    zh: 每个 appid 只维护一份 `access_token`。通过 `cgi-bin/token` 取新令牌会让旧的很快失效，多个实例、多套环境会互相顶掉。改用 `stable_token`，集中缓存，在 `expires_in` 到期前加锁刷新。
    example:
      text: |
        POST https://api.weixin.qq.com/cgi-bin/stable_token
        {"grant_type": "client_credential", "appid": "...", "secret": "...", "force_refresh": false}
  - id: errcode
    en: >-
      Read `errcode` on every answer. Failures come as HTTP 200. On 40001, 40014 or 42001, renew the token and retry
      once; 40164 means that the server's IP is not on the allow list.
    zh: 每个响应都要检查 `errcode`。失败时 HTTP 状态也是 200。遇到 40001、40014 或 42001，刷新令牌后重试一次；40164 表示服务器 IP 不在白名单里。
  - id: login
    en: >-
      Exchange the login code on the server. It works once, within five minutes; call `jscode2session`, keep
      `session_key` there, and issue your own session. A phone number needs its own code, from the user's tap.
    zh: 登录 code 交给服务端处理。它五分钟内有效，且只能用一次；调用 `jscode2session`，`session_key` 留在服务端，再签发自己的登录态。获取手机号用的是用户点击后得到的另一个 code。
  - id: identity
    en: >-
      Identify users by app id and `openid` together. Each app gives the same person a different one. `unionid` links
      apps on one Open Platform account and may be absent, so never match on an empty one.
    zh: 用 appid 加 `openid` 标识用户。同一个人在不同应用里的 `openid` 不同。`unionid` 只在同一开放平台账号下通用，而且可能没有，绝不能拿空值去匹配。
    example:
      sql: |
        CREATE UNIQUE INDEX wechat_identity_key ON wechat_identity (app_id, openid);
  - id: web
    en: >-
      Bind web OAuth's `state` to the session. Otherwise a login can be forged. Its token belongs to one user and is not
      the app's. For the JS-SDK, cache `jsapi_ticket` and sign the page's exact URL, up to `#`.
    zh: 网页授权的 `state` 要和会话绑定。否则登录可以被伪造。网页授权令牌属于单个用户，与应用的令牌不是一回事。JS-SDK 要缓存 `jsapi_ticket`，并对 `#` 之前的完整页面地址签名。
  - id: pushes
    en: >-
      Verify pushes and answer within five seconds. WeChat retries slower ones, so drop repeats by `MsgId`, or by sender
      and time for events. A one-time subscription allows one message; 43101 means no consent, so do not retry.
    zh: 推送消息要验签，并在五秒内应答。超时微信会重试，所以按 `MsgId` 去重，事件则按发送者加时间。一次性订阅只能发一条消息；43101 表示用户未订阅，不要重试。
  - id: identity
    only: {persistence: [mongoose]}
    example:
      javascript: |
        identitySchema.index({ appId: 1, openid: 1 }, { unique: true });
forbidden:
  - en: Trusting an `openid` or phone number that the client sends
    zh: 相信客户端传来的 `openid` 或手机号
  - en: >-
      Logging WeChat request URLs, which carry the secret or token
    zh: 把微信接口的请求地址写进日志，其中带有密钥或令牌
reference:
  - en: >-
      Search for `api.weixin.qq.com` or a WeChat SDK; every call belongs in the one server-side client that owns the
      token.
    zh: 先搜索 `api.weixin.qq.com` 或微信 SDK；所有调用都放进持有令牌的那一个服务端客户端。
checklist:
  - en: Two instances with a cold cache end up with one valid token.
    zh: 两个实例同时冷启动，最终共用一个有效令牌。
  - en: >-
      A used code, refused consent and a missing `unionid` are handled.
    zh: code 已使用、用户拒绝授权、没有 `unionid` 都有处理。
  - en: Domains and IPs to register in the console are listed for the user.
    zh: 需要在后台登记的域名和 IP 已经列给用户。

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
  - en: Calling WeChat's server API or receiving its pushes, or handling `openid`, `unionid` or `session_key`.
    zh: 调用微信服务端接口、接收微信推送，或处理 `openid`、`unionid`、`session_key`。
reference:
  - en: >-
      Search for `api.weixin.qq.com` or a WeChat SDK; every call belongs in the one server-side client that owns the
      token.
    zh: 先搜索 `api.weixin.qq.com` 或微信 SDK；所有调用都放进持有令牌的那一个服务端客户端。

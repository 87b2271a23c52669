order: 13
group: integrations
default: {only: {integrations: [wechat-integration]}}
title:
  en: WeChat
  zh: 微信对接

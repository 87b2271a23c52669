order: 12
group: integrations
default: {only: {integrations: [payment-integration]}}
title:
  en: Payments
  zh: 支付对接
description:
  en: >-
    Use when working on payments, including checkout, payment callbacks and webhooks, refunds and reconciliation with
    Stripe, WeChat Pay, Alipay or others.
  zh: 对接微信支付、支付宝、Stripe 等渠道时使用，包括下单、支付回调、退款和对账。
when:
  - en: Any code that charges, refunds or records money, or that changes an order because of a payment.
    zh: 凡是收款、退款、记账，或因支付结果改变订单状态的代码。
reference:
  - en: Search for the provider's SDK; keep its calls in one server-side module, apart from the order logic.
    zh: 先搜索支付渠道的 SDK；对它的调用集中在服务端的一个模块里，与订单逻辑分开。

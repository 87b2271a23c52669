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
  - en: >-
      Any code that charges, refunds or records money, or that changes an order because of a payment.
    zh: 凡是收款、退款、记账，或因支付结果改变订单状态的代码。
traps:
  - id: amount
    en: >-
      Price the order on the server. A price from the client can be edited, and floats lose cents: keep integer minor
      units or exact decimals, with the currency. Stripe and WeChat Pay take minor units (yen are not multiplied by
      100); Alipay takes yuan as a string.
    zh: 金额由服务端计算。客户端传来的价格可以被篡改，浮点数会算丢分，所以用最小货币单位的整数或精确小数保存，并带上币种。微信支付以分为单位，Stripe 用各币种的最小单位（日元不乘 100），支付宝是以元为单位的字符串。
  - id: signature
    en: >-
      Verify a callback's signature before reading it. Anyone can post to that URL. Give the provider's SDK exactly what
      was sent, since re-serialised JSON no longer matches. Then check that the status means paid, and that merchant,
      order, amount and currency match your record.
    zh: 回调先验签，再读内容。回调地址任何人都能请求。用渠道的 SDK 校验原始报文，重新序列化的 JSON 是对不上的。然后确认状态确实是支付成功，并逐项核对商户号、订单号、金额和币种。
    example:
      text: |
        Stripe Checkout  ✗ checkout.session.completed   ✓ payment_status = paid
        WeChat Pay v3    ✓ trade_state = SUCCESS
        Alipay           ✓ trade_status = TRADE_SUCCESS | TRADE_FINISHED
  - id: once
    en: >-
      Apply each payment once. Callbacks repeat, overlap and arrive out of order. Change the status conditionally, and
      only if a row changed, record the fulfilment in the same transaction. Acknowledge after the commit, and
      acknowledge repeats too; Alipay wants the bare word `success`.
    zh: 每笔支付只入账一次。回调会重复、并发、乱序。用条件更新推进状态，确实改到了行才在同一事务里记录发货；提交之后再应答成功，重复通知也要应答，支付宝要求返回纯文本 `success`。
    example:
      sql: |
        UPDATE payment SET status = 'paid', trade_no = :trade_no
        WHERE order_no = :order_no AND status = 'pending' AND amount = :amount;
  - id: refund
    en: >-
      Save the refund before sending it. Reserve its amount against what was paid, and reuse its number on every retry
      (`out_refund_no`, `out_request_no` or `Idempotency-Key`); a new number refunds again. Stripe may forget a key
      after 24 hours, so look the refund up before a later retry. An accepted refund can still fail, so wait for its
      final status.
    zh: 退款先落库，再请求渠道。先从已付金额里占用这笔额度，每次重试都用同一个退款单号（`out_refund_no`、`out_request_no` 或 `Idempotency-Key`），换单号就会再退一次。Stripe 的幂等键只保证保留 24 小时，之后重试要先查退款记录。受理成功不等于退款到账，要等最终状态。
    example:
      sql: |
        UPDATE payment SET refunded = refunded + :amount
        WHERE id = :id AND :amount > 0 AND refunded + :amount <= amount;
  - id: unknown
    en: >-
      Treat a timeout as unknown. Query the provider before retrying or failing. Close its order before cancelling
      yours, refund a payment that still arrives, and reconcile daily, because callbacks get lost.
    zh: 超时意味着结果未知。先向渠道查单，再决定重试还是判失败。取消订单前先关闭渠道订单，之后仍到账的要退回；回调可能丢失，所以每天对账。
  - id: once
    only: {persistence: [mongoose]}
    example:
      javascript: |
        const { modifiedCount } = await Payment.updateOne(
          { orderNo, amount, status: "pending" }, { status: "paid", tradeNo }, { session });
  - id: refund
    only: {persistence: [mongoose]}
    example:
      javascript: |
        await Refund.updateOne({ refundNo }, { $setOnInsert: { orderNo, amount } }, { upsert: true });
forbidden:
  - en: Marking an order paid because the client or a return page says so
    zh: 凭客户端回调或支付返回页就把订单标为已支付
  - en: >-
      Storing card numbers, or testing with live keys
    zh: 保存银行卡号，或用正式密钥做测试
reference:
  - en: >-
      Search for the provider's SDK; keep its calls in one server-side module, apart from the order logic.
    zh: 先搜索支付渠道的 SDK；对它的调用集中在服务端的一个模块里，与订单逻辑分开。
checklist:
  - en: A forged signature and a wrong amount are both refused.
    zh: 伪造签名和金额不符的回调都会被拒绝。
  - en: >-
      The same callback, twice at once, fulfils once.
    zh: 同一回调并发到达两次，只发货一次。
  - en: Retried and partial refunds never exceed the payment.
    zh: 重试退款和多次部分退款的总额不会超过实付。

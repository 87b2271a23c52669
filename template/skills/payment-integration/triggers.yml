paths:
  - "**/{pay,payment,payments,billing}/"
  - "*{payment,alipay,wxpay,wechatpay,stripe,paypal,refund}*"
  - "pay{.,_,-,order,service,controller,notify,client,config}*"
keywords: >
  payment, pay, refund, stripe, paypal, alipay, braintree, adyen, paddle, razorpay, klarna, unionpay, wechat pay,
  wxpay, apple pay, google pay, in app purchase, revenuecat, billing, chargeback, payout, credit card, debit card,
  card declined, charged, overcharged, double charge, charge card, charge customer, checkout session, PaymentIntent,
  3d secure, 3ds, pci, merchant, reconciliation, reconcile, settlement, proration, prorate, dunning,
  subscription plan, paid plan, paid tier, annual plan, recurring, auto renew, paywall, money back, top up, prepay,
  out trade no, mch id, unpaid, buy credits, with their card, saved card, save card, renewal fails, failed renewal,
  free trial, installment, instalment, sepa, ach, bank transfer, direct debit, wire transfer, afterpay, square,
  mollie, worldpay, chargebee, lemon squeezy, venmo, gift card, store credit, pre authorize, preauth, hold amount,
  authorize and capture, subscribers cancel, cancel subscription, cancel their subscription, unused months,
  monthly fee, metered, usage based, per seat, sales tax, amount due, marked paid, marking paid,
  支付, 付款, 退款, 退钱, 退费, 收款, 扣款, 扣费, 扣钱, 钱扣, 付钱, 付费, 支付宝, 微信支付, 银联, 收银台, 商户号,
  对账, 分账, 提现, 充值, 打款, 转账, 续费, 代扣, 统一下单, 原路退, 到账, 账单, 内购, 手续费, 掉单, 待付款, 已付,
  钱付, 付了钱, 付过钱, 分期, 结算给, 抽成, 退一部分, 预授权, 冻结金额, 免密, 花呗, 云闪付, 数字人民币, 服务商模式,
  异步通知, 资金, 实付, 应付, 退货退款, 退差价, 包月, 包年, 收费, 计费
hints: >
  checkout, invoice, subscription, plan, pricing, price, charge, card, paid, money, bank, wallet, balance, order,
  transaction, receipt, purchase, trial, gateway, currency, cents, tax, vat, fee, deposit, renewal, dispute, upgrade,
  downgrade, callback, webhook, sandbox, buy, customer paid, seller, commission, statement, grace period, downgrading,
  tip, donation, amount, annual, monthly, cancel, accept, owe, credit, credits, cash, funds, billed, buyer, coupon,
  discount, premium, paying,
  订单, 金额, 钱, 余额, 钱包, 回调, 交易, 结算, 流水, 发票, 押金, 验签, 沙箱, 商户, 下单, 订阅, 银行卡, 会员, 财务,
  核对, 渠道, 买家, 商家, 佣金, 费用, 价格, 优惠, 抵扣, 退
examples: |
  hook up Stripe checkout
  customer was charged but order still unpaid
  partial refunds
  Alipay async notify signature fails
  WeChat Pay v3 JSAPI prepay_id
  reconcile the daily settlement bill
  close unpaid orders after 30 minutes
  monthly subscription billing with proration
  PayPal sandbox capture
  payment_intent.succeeded fires twice
  let people pay with wallet balance
  split the money between merchants
  Apple in-app purchase receipt verification
  card declined 3DS flow
  merchant id and certificate setup
  amount in cents is off at the cashier
  payouts to sellers' bank accounts
  handle chargebacks and disputes
  QR code to collect money
  poll the trade status from the gateway
  add UnionPay as a channel
  top up credits by credit card
  requestPayment fails with invalid total_fee
  out_trade_no already used
  give the buyer their money back on cancel
  Adyen or Paddle webhook to mark invoice paid
  auto renew membership deduction
  take a deposit and capture later
  Google Pay button at checkout
  withdrawal to account with fees
  the money left their account but the order still says pending
  let people split the total over three instalments
  our totals don't match the provider's daily statement
  cancel the order and release stock if nobody pays within 30 minutes
  Show past invoices on the account page
  take a deposit now and the rest on delivery
  sellers should receive their share minus our commission
  upgrade mid-month and only owe the difference
  the provider notifies us more than once for one transaction
  let people buy credits with their card
  partial money back when one item of the order is returned
  when a renewal fails give them 3 days before downgrading
  annual customers who cancel should get the unused months back
  we need to accept iDEAL and SEPA
  verify that the callback really comes from the gateway before marking paid
  hold the amount at booking and only take it at check-in
  rounding leaves a cent over when we split an amount
  never trust the price that the client sends at checkout
  the callback arrives before our own order is saved
  poll the provider for orders stuck in pending
  对接支付宝
  微信支付回调验签失败
  钱扣了订单还是待付款
  支持部分退款
  每日对账单核对
  超时未支付自动关单
  商户号和证书配置
  余额充值和提现
  分账给商家
  收银台加银联渠道
  会员自动续费扣款
  扫码收款
  统一下单返回签名错误
  苹果内购票据校验
  Stripe订阅扣费
  买家取消后把钱退回去
  每天跟渠道的流水核对一遍
  用户说钱已经付了，订单还没变
  平台抽一成，剩下的结给商家
  半小时不付就自动关单
  用户说钱付了，订单还是没变
  月底财务要核对支付宝和我们系统的差异
  小程序里调起付款
  同一笔订单回调来了两次，加了两次余额
  给商家做个 T+1 结算
  金额用分还是元，精度老出问题
  回调没收到，主动去查一下单

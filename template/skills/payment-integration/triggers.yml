paths:
  - "**/{pay,payment,payments,billing}/"
  - "*{payment,alipay,wxpay,wechatpay,stripe,paypal,refund}*"
  - "pay{.,_,-,order,service,controller,notify,client,config}*"
keywords: >
  payment, pay, refund, stripe, paypal, alipay, braintree, adyen, paddle, razorpay, klarna, unionpay, wechat pay,
  wxpay, apple pay, google pay, in app purchase, revenuecat, billing, chargeback, payout, credit card, debit card,
  card declined, overcharged, double charge, charge card, charge customer, checkout session, PaymentIntent, 3d secure,
  3ds, pci, merchant, reconciliation, reconcile, settlement, proration, dunning, subscription plan, paid plan,
  paid tier, annual plan, recurring, auto renew, paywall, money back, top up, prepay, out trade no, mch id, unpaid,
  buy credits, with their card, saved card, renewal fails, failed renewal, free trial, installment, instalment, sepa,
  ach, bank transfer, direct debit, wire transfer, afterpay, mollie, worldpay, chargebee, lemon squeezy, venmo,
  gift card, store credit, pre authorize, preauth, hold amount, authorize and capture, subscribers cancel,
  cancel subscription, cancel their subscription, unused months, monthly fee, metered, usage based, per seat,
  sales tax, amount due, marked paid, checkout, money, wallet, dispute, downgrade, commission, billed, charged twice,
  paid but, already paid, has paid, their bank, bank statement, declined, coupon code, promo code, escrow,
  split payment, marketplace fee, withdraw, cash out, upgrade plan, trial ends, past due, pix, upi, paystack,
  mercado pago, storekit, play billing, notify url, trade status, their money, take money, take cards, their card,
  his card, her card, customers card, guests card, card was, card is charged, debited, be charged,
  支付, 付款, 退款, 退钱, 退费, 收款, 扣款, 扣费, 扣钱, 钱扣, 付钱, 付费, 支付宝, 微信支付, 银联, 收银台, 商户号, 对账,
  分账, 提现, 充值, 打款, 转账, 续费, 代扣, 统一下单, 原路退, 到账, 账单, 内购, 手续费, 掉单, 待付款, 已付, 钱付,
  付过钱, 分期, 结算给, 抽成, 退一部分, 预授权, 冻结金额, 免密, 花呗, 云闪付, 数字人民币, 服务商模式, 异步通知, 资金,
  实付, 应付, 退货退款, 退差价, 包月, 包年, 收费, 计费, 余额, 钱包, 结算, 押金, 扣了两次, 多扣, 少扣, 重复扣, 没到账,
  未支付, 已支付, 付完, 付不了, 付成功, 没付, 退多少, 退给, 退回去, 原路, 定金, 尾款, 提到银行卡, 分润, 分成, 关单,
  对不上账, 平账, 差一分, 会员到期, 自动续, 连续包月, 开发票, 收钱, 红包, 代付, 聚合支付, 金流, 刷卡, 付款方式, 代金券,
  零钱, 收付, 退单, 学费, 报名费, 会费, 物业费, 缴费, 交费, 钱要, 钱退, 钱没, 退回给
hints: >
  charge, square, invoice, subscription, plan, pricing, card, paid, bank, balance, order, transaction, receipt,
  purchase, trial, gateway, currency, cents, tax, vat, fee, deposit, renewal, upgrade, callback, webhook, sandbox, buy,
  customer paid, seller, statement, grace period, tip, donation, amount, annual, monthly, cancel, accept, owe, credit,
  cash, funds, buyer, coupon, discount, premium, penny, yearly, seats, hosts, cut, percent, give back, returned,
  partial, pending, expired card, renew, free, finance, books, tuition, rent, fare, dues, full amount, pause, ideal,
  订单, 金额, 钱, 回调, 交易, 流水, 发票, 验签, 沙箱, 商户, 下单, 订阅, 银行卡, 会员, 财务, 核对, 渠道, 买家, 商家,
  佣金, 费用, 价格, 优惠, 抵扣, 退, 付, 扣, 账, 分钱, 块钱, 元, 平台抽, 到期, 涨价, 升级, 退货, 交, 缴, 分三次, 分几次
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
  they were debited but we still show the order as awaiting
  the confirmation from the provider came twice and we shipped twice
  start taking cards on the site
  send back the shipping cost only
  they cancelled within a day, so return everything to the card
  how much do we owe on a return when a voucher was used
  bill yearly with two months off
  adding seats in the middle of the month
  when the card expires, remind them and cut access after a week
  let them cancel but keep access until the period ends
  hosts get their share every Friday, less our cut
  hold the amount at booking and take it at check-out
  finance can't match yesterday's takings to what the bank sent
  splitting 100 three ways loses a penny
  they closed the tab before coming back from the bank's page
  the order timed out and then the money arrived
  European cards need that extra confirmation step
  let customers load a balance and spend it later
  use points for part and a card for the rest
  a buyer told their bank they never ordered it
  sell coins inside the iPhone app
  add VAT according to the buyer's country on the receipt
  try the whole purchase without real money
  Handle the subscription deleted event
  Show the next renewal date on the plan page
  Sync plan changes from the billing provider
  Add a yearly price option
  We're going from free to paid next month: two plans, per person, and companies want to be sent a bill instead of using a card.
  a customer says we took the money twice
  tips should go entirely to the driver
  someone got the goods without the money ever arriving
  people in the Netherlands want to use their bank rather than a card
  her card was run twice for one visit
  let parents spread the fees over the term
  freeze a membership and skip that month's fee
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
  用户说银行都发短信了，我们这还显示没付
  渠道通知来了两遍，发了两次货
  网站上要能扫码给钱
  只把运费还给他
  用了券的单子退一半该给多少
  按年买便宜两个月
  月中升级套餐只补差额
  到期自动从卡里划钱，划不到就提醒
  每周五把钱结给房东，平台留一成
  先冻结，离店的时候再真扣
  先交一部分，发货前补齐
  昨天的流水和银行给的差了几笔
  一百块分三份少了一分
  单子已经取消了钱才进来
  先存钱进来以后慢慢花
  积分抵一部分，剩下的用微信
  苹果里卖金币
  不花真钱怎么把购买流程走一遍
  骑手要把收入取出来
  fix 修复 回调 金额单位 分转元
  新增 渠道 主动查单 补偿
  下个月开始收费，两档，按人头算，企业客户要走对公
  客户说被收了两回钱
  有人没给钱就拿到货了
  小费全部给到骑手
  活动取消了，报名费全部还回去
  业主在线交物业费

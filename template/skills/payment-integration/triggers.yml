paths:
  - "**/{pay,payment,payments,billing}/"
  - "*{payment,alipay,wxpay,wechatpay,stripe,paypal,refund}*"
  - "pay{.,_,-,order,service,controller,notify,client,config}*"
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

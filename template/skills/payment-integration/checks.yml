rules:
  - id: truncated-cents
    severity: error
    forbids: {en: Truncating a float to get cents, zh: 金额转成分时直接截断浮点数}
    reason: {en: "19.99 * 100 is 1998.99…, so the charge is a cent short.", zh: 19.99 * 100 等于 1998.99…，会少收一分钱。}
    fix: {en: "Keep money in whole cents or a decimal type; round, never truncate.", zh: 金额用整数分或定点小数；要四舍五入，不能截断。}
    match:
      - files: ["*.{py,java,go,dart,%{scripts}}"]
        needs: ["* 100)", "*100)"]
        pattern: '(?i)(?:\b(?:parseInt|Math\.(?:floor|trunc)|int64)\(|\((?:int|long)\) ?\(|\bint\(float\()(?:parseFloat\()?[\w.]*(?:%{money}|(?:order|cart)\.total)(?:\(\))?(?:\.doubleValue\(\)|\))? ?\* ?100\)'
        bad: |
          cents = int(float(order.amount) * 100)
        good: |
          cents = int(Decimal(order.amount) * 100)

  - id: unverified-callback
    severity: warning
    reason: {en: Anyone can post this notification and get goods without paying., zh: 任何人都能伪造这条通知，不付钱就拿到商品。}
    fix: {en: Verify the signature over the raw body with the provider's SDK first., zh: 先用支付平台的 SDK 对原始报文验签。}
    match:
      - only: {parts: [backend]}
        part: backend
        files: ["*.{py,java,go,js,ts,rb,php}"]
        needs: [payment_intent.succeeded, checkout.session.completed, TRADE_SUCCESS]
        pattern: '["''](?:payment_intent\.succeeded|checkout\.session\.completed|TRADE_SUCCESS)["'']'
        file_has: '\breq(?:uest)?\.(?:body|json|POST|form|getParameter)|@RequestBody|@Body\(|BindJSON'
        file_lacks: (?i)construct_?event|verify|rsaCheck|check_?(?:notify_?)?sign|signature
        bad: |
          event = await request.json()
          if event["type"] == "payment_intent.succeeded": ship(event)
        good: |
          event = stripe.Webhook.construct_event(await request.body(), header, key)
          if event["type"] == "payment_intent.succeeded": ship(event)

  - id: amount-from-client
    severity: warning
    reason: {en: The buyer can edit the request and pay one cent., zh: 买家改一下请求，就能只付一分钱。}
    fix: {en: Take the amount from the stored order., zh: 金额以数据库里的订单为准。}
    match:
      - only: {parts: [backend]}
        part: backend
        files: ["*.{js,ts,py}"]
        needs: [req.body, request.data, request.POST]
        pattern: '\b(?:amount|unit_amount|total_fee|total_amount)\s*[:=]\s*(?:req\.body|request\.(?:data|POST))\b|\{[\w\s,]*\bamount\b[\w\s,]*\} = req\.body%{soon}(?P<at>paymentIntents|charges)\.create\(\{\s*amount(?:,|: (?:Math\.round\()?amount\b)'
        file_has: (?i)stripe|alipay|wechatpay|wxpay|paypal
        bad: |
          await stripe.paymentIntents.create({ amount: req.body.amount })
        good: |
          await stripe.paymentIntents.create({ amount: order.cents })

paths:
  - "**/{wechat,weixin,wx,wecom}/"
  - "{*wechat,*weixin,wx}*"
keywords: >
  wechat, weixin, wecom, wx login, wx config, wxjava, openid, unionid, code2session, jscode2session, session key,
  jssdk, js sdk, official account, service account message, subscribe message, subscription message, template message,
  mini program login, mini program code, mini program qr, wxacode, getPhoneNumber, getUserProfile, onShareAppMessage,
  appsecret, errcode, msgSecCheck, echostr, gongzhonghao, service account, one tap login, wechat mini program login,
  wechat moments, to moments, 40001, 40029, 40163,
  微信, 公众号, 服务号, 订阅号, 企业微信, 企微, 订阅消息, 模板消息, 客服消息, 服务通知, 小程序码, 太阳码, 小程序登录,
  小程序授权, 网页授权, 静默授权, 一键登录, 获取手机号, 手机号授权, 朋友圈, 分享给好友, 转发给, 分享卡片, 视频号,
  扫码关注, 图文消息, 自动回复, 取关, 绑定手机号, 带参数的码, 带参二维码, 内容安全, 微信登录, 微信分享, 欢迎语,
  关注后, 关注公众号, 自定义菜单, 微信群, 微信用户, 微信号, 微信头像, 发货信息管理, 订阅通知
hints: >
  wx, mini program, miniprogram, appid, qr code, share, follower, access token, scan, follows, unfollow, nickname,
  bind, reminder, redirect uri, one tap,
  小程序, 分享, 授权, 扫码, 关注, 粉丝, 二维码, 好友, 海报, 昵称, 推送, 群, 绑定, 提醒, 通知, 推荐人
examples: |
  wx.login code2session to get openid
  send a subscribe message when shipped
  official account custom menu
  errcode 40001 invalid access_token
  get the user's phone via getPhoneNumber
  share card to Moments
  JS-SDK config invalid signature
  link accounts by unionid
  generate a wxacode with scene param
  scan with WeChat to sign in on the website
  WeCom bot notification
  template message to followers
  auto reply when someone follows us
  snsapi_userinfo oauth redirect
  decrypt encryptedData with session_key
  appid and appsecret config for weixin
  40029 invalid code
  onShareAppMessage title and image
  sync contacts from enterprise wechat
  msgSecCheck for user content
  open the mini program from a URL scheme
  customer service messages in weixin
  WxJava setup for multiple accounts
  verify the server token echostr
  nickname and avatar authorization
  redirect_uri domain mismatch 10003
  push a reminder through the service account
  one tap login in the mini program
  publish articles to the gongzhonghao
  wechat privacy agreement popup
  let shoppers sign in to the mini program without typing anything
  the shared card shows no picture or title in chats
  notify followers when their booking is confirmed
  know who referred a user from the code they scanned
  remind people in WeChat an hour before their appointment
  check user comments with the platform's content safety call
  sign in with one tap in the mini program and bind the phone
  invalid signature when sharing from the H5 page inside WeChat
  access_token keeps expiring because two servers both refresh it, WeChat says 40001
  log in to the website by scanning with WeChat
  小程序一键登录拿openid
  公众号模板消息推送
  获取微信手机号
  分享到朋友圈
  JSSDK签名无效
  access_token过期40001
  生成带参数的小程序码
  企业微信通讯录同步
  订阅消息发不出去
  网页授权回调域名
  关注后自动回复
  unionid打通账号
  微信扫码登录
  公众号自定义菜单
  转发给好友的卡片
  同一个人在公众号和小程序里成了两个账号
  发货后在小程序里给用户发个提醒
  扫码进来要带上是谁邀请的
  分享出去的卡片标题和图不对
  扫带参数的码进来要知道是谁推荐的
  预约前一小时给用户的微信发提醒
  用户关注后发一条欢迎语
  生成一张带小程序二维码的分享海报
  审批通过后通过企微通知申请人

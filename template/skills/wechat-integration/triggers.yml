paths:
  - "**/{wechat,weixin,wx,wecom}/"
  - "{*wechat,*weixin,wx}*"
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

paths:
  - "**/{wechat,weixin,wx,wecom}/"
  - "{*wechat,*weixin,wx}*"
keywords: >
  wechat, weixin, wecom, wx login, wx config, wxjava, openid, unionid, code2session, jscode2session, session key,
  jssdk, js sdk, official account, service account message, subscribe message, subscription message, template message,
  mini program login, mini program code, mini program qr, wxacode, getPhoneNumber, getUserProfile, onShareAppMessage,
  appsecret, errcode, msgSecCheck, echostr, gongzhonghao, service account, one tap login, wechat mini program login,
  wechat moments, to moments, 40001, 40029, 40163, wx, follower, wechat work, work wechat, follows our account,
  scene value, url link, url scheme mini, invalid signature, invalid code, 48001, 43101, 45009, 40164, 47003,
  requestSubscribeMessage, chooseAvatar, weixin java, wechatpy, easywechat,
  微信, 公众号, 服务号, 订阅号, 企业微信, 企微, 订阅消息, 模板消息, 客服消息, 服务通知, 小程序码, 太阳码, 小程序登录,
  小程序授权, 网页授权, 静默授权, 一键登录, 获取手机号, 手机号授权, 朋友圈, 分享给好友, 转发给, 分享卡片, 视频号,
  扫码关注, 图文消息, 自动回复, 取关, 绑定手机号, 带参数的码, 带参二维码, 内容安全, 微信登录, 微信分享, 欢迎语, 关注后,
  关注公众号, 自定义菜单, 微信群, 微信用户, 微信号, 微信头像, 发货信息管理, 订阅通知, 粉丝, 公号, 推文, 群发, 分享到,
  分享出去, 分享给, 微信里, 扫一扫登录, 扫码进, 带参, 场景值, 渠道码, 授权登录, 授权手机号, 头像昵称, 跳小程序,
  打开小程序, 跳转小程序, 群机器人, 客户群, 外部联系人, 微信通知, 微信提醒, 开放平台绑定, 消息推送配置, 小店, 微信小店
hints: >
  mini program, miniprogram, appid, qr code, share, access token, scan, follows, unfollow, nickname, bind, reminder,
  redirect uri, one tap, friends, chat, card, forward, official, notify, china, chinese users, poster, moments,
  小程序, 分享, 授权, 扫码, 关注, 二维码, 好友, 海报, 昵称, 推送, 群, 绑定, 提醒, 通知, 推荐人, 卡片, 标题, 封面, 朋友,
  扫, 码, 菜单, 回复, 消息, 登录, 转发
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
  let Chinese customers get in without a password, using the app they all have
  remind them in WeChat the day before the appointment
  forwarding a product to a friend shows a plain grey card
  each shop needs its own code that opens the mini program on its page
  know who invited whom when a poster is scanned
  greet new followers and answer common keywords
  change the three buttons at the bottom of our official account
  the two servers keep invalidating each other's access token
  open the mini program from a text message
  our page inside WeChat needs to know who is looking at it
  screen what people post with Tencent's content check
  send staff their approvals in WeCom
  the user agreed once but the second notice never arrives
  the mini program should sign people in silently
  link a mini program user to their existing account by phone
  Most of our Chinese buyers arrive from a link in a WeChat chat. They shouldn't have to register, and we want to tell them there when the parcel leaves.
  get the customer's number in the mini program without an SMS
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
  everyone's nickname is now "微信用户" with a grey picture
  不想让用户输密码，进小程序就认出是谁
  预约前一天在微信上提醒一下
  发给朋友的那个卡片没有图
  每家店一个码，扫开就是这家店
  扫海报进来的要知道是谁拉来的
  新粉丝进来打个招呼，发关键词能回
  改一下号底下那三个菜单
  两台服务器的 token 互相顶掉
  拿到的名字全是“微信用户”，头像是灰的
  短信里点链接直接打开小程序
  网页在微信里打开要知道是谁
  用户发的内容先过一遍腾讯的审核
  用户同意过一次，第二条就收不到了
  点一下就把手机号带过来，不用验证码
  号里的人和小程序里的人怎么对上
  电脑上出个二维码，手机一扫就进去
  config 老是提示签名无效
  同步 粉丝 标签 与 素材
  用户基本都是从群里的链接点进来的，不想让他们注册，发货了还要能通知到
  分享出去别人点开要能记到我头上
  取消关注的时候把绑定解掉
  小程序里点一下联系客服

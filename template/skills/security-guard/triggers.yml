paths:
  - "**/{security,auth,auth-*,oauth}/"
  - "*{security,jwt,oauth,password,permission,crypt}*"
  - "auth{.,_,-,entic,oriz,controller,service}*"
  - "*login{service,controller}*"
prior: 0.1
keywords: >
  security, secure, insecure, vulnerability, vulnerable, cve, exploit, attacker, hacker, hacked, pentest, pen test,
  owasp, xss, csrf, ssrf, xxe, idor, injection, sql injection, path traversal, open redirect, clickjacking, cors, csp,
  content security policy, hsts, samesite, httponly, sanitize, sanitise, auth, authentication, unauthenticated,
  authorization, unauthorized, oauth, oauth2, oidc, openid connect, saml, sso, ldap, jwt, refresh token, bearer,
  api key, secret, credential, password, bcrypt, argon2, encrypt, encryption, decrypt, rsa, aes, hmac, private key,
  public key, 2fa, mfa, two factor, totp, otp, webauthn, passkey, captcha, brute force, lockout, rbac, acl,
  access control, permission, privilege, superuser, sudo, casbin, shiro, sa token, satoken, keycloak, social login,
  magic link, login link, without logging in, other users, someone elses, another users, npm audit, snyk, codeql,
  leaked, gdpr, pii, harden, only admins, admins only, only owners, should be able to open, shouldnt be able to,
  anybodys, anyones, others orders, forge, replay, spoof, tamper, stripe key, secret key, access key, keys in repo,
  hardcoded key, strong parameters, mass assignment, allowed hosts, by guessing, brakeman, rmi, jndi, rce,
  remote code execution, reset link, never expire, infosec, personal data, soc2, iso 27001, hipaa, least privilege,
  account takeover, impersonate, enumeration, session fixation, session hijack, script tag, normal users,
  regular users, non admin, logged out users, still get in, still log in, dangerouslySetInnerHTML, v html, innerHTML,
  login, sign in, logout, session, role, malicious, plaintext, sign in with, log in with, login with, single sign on,
  okta, auth0, clerk, nextauth, passport, spring security, helmet, dependabot, trivy, gitleaks, dompurify, recaptcha,
  turnstile, credential stuffing, session timeout, all sessions, all devices, log out everywhere, not logged in,
  without being logged, change the id, other peoples, another customers, other customers, in plain text, in the clear,
  at rest, md5, sha1, phishing, safe to expose, is this safe, is it safe, bypass, escalate, ex employee,
  former employee, fake accounts, spam signups, right to be forgotten, access token, api token, signing key,
  key rotation, rotate keys, signin, crypto, nonce, ghsa, disclosure, vault, dotenv, unescaped, concatenated,
  access check,
  安全, 漏洞, 越权, 注入攻击, sql注入, 防注入, 攻击, 渗透, 等保, 跨域, 跨站, 鉴权, 认证, 授权, 权限, 权限校验,
  权限控制, 权限标识, 访问控制, 匿名, 放行, 白名单, 黑名单, 密码, 密钥, 秘钥, 私钥, 公钥, 加密, 解密, 加解密, 国密,
  明文, 泄露, 泄漏, 令牌, 验证码, 单点登录, 三方登录, 社交登录, 登录校验, 暴力破解, 爆破, 撞库, 篡改, 伪造, 盗用,
  不登录, 未登录, 双因素, 二次验证, 敏感信息, 拼到sql, sql拼接, 拼接sql, 任意文件, 谁都能, 任何人都, 只有管理员, 重放,
  扫描报告, 漏扫, 反序列化漏洞, 反序列化攻击, 超管, 超级管理员, 无限试, 试密码, 弱口令, 弱密码, 离职, 普通用户, 抓包,
  盗号, 提权, 后门, 木马, 个人信息保护, 合规, 没权限, 无权限, 恶意, 绕过, 别人, 他人的, 其他人的, 改一下id, 改个id,
  遍历, 没登录, 不用登录, 免登录, 直接访问, 被盗, 被黑, 被攻击, 注入, 脚本注入, 踢下线, 强制下线, 多端登录, 异地登录,
  其他设备, 登录失败次数, 锁定账号, 滑块, 人机验证, 批量注册, 薅羊毛, 安不安全, 登录认证, 登录逻辑, 短信登录, 扫码登录,
  会话管理, 按钮权限, 菜单权限, 注销账号, 登入, 資安, 金鑰, 加固, 防护, 密文, 转义, 凭证, 帐号
hints: >
  log in, signup, sign up, token, cookie, access, hash, escape, ssl, tls, https, certificate, signature, verify,
  verification, protect, protection, restrict, expose, safe, unsafe, revoke, expire, read only, whitelist, allowlist,
  ban, bots, audit, only, key, trust, untrusted, user input, guess, steal, stolen, vuln, private, username, enforce,
  deny, block, reused, public, compliance, privacy, plain text, attack, abuse, stranger, outsider, anyone can,
  shouldnt see, not allowed, allowed to, viewer, intern, contractor, guessable, sequential, forever, still works,
  in the repo, in the bundle, in the url, script, html, raw, internal address, devices, invite, owner, auditor,
  scanner, scan, registration, anonymous, grant, claim, identity, disallow, exposure, restrictions, cert,
  登录, 登陆, 注册, 登出, 退出, 角色, 会话, 签名, 校验, 过期, 锁定, 暴露, 风险, 非法, 防止, 敏感, 在线用户, 踢, 客户端,
  证书, 拼接, 只有, 屏蔽, 禁止, 解锁, 账号, 账户, 访问, 有效期, 隐私, 改别人, 谁都, 随便, 居然, 也能, 还能, 不该,
  不应该, 外人, 猜, 脚本, 写在代码, 扫描, 整改, 设备, 下线, 机器人, 放开, 核验, 违规, 随机数
examples: |
  is this vulnerable to SQL injection
  users can see others' orders by changing the id
  sanitize comments against XSS
  we committed a secret key
  hash passwords with bcrypt
  JWT refresh and revocation
  CSRF protection for forms
  npm audit reports a critical CVE
  lock the account after failed logins
  pentest findings to fix
  CORS allows any origin, tighten it
  only admins should reach this route
  add two factor auth
  encrypt personal data at rest
  set CSP and HSTS headers
  check for path traversal
  this route works without logging in
  role based access with Sa-Token
  SSRF risk in the url fetcher
  harden before go live
  cookie httpOnly and sameSite
  OWASP review of auth
  privilege escalation possible?
  captcha against brute force
  Spring Security filter chain 403
  hardcoded credentials in config
  SSO with OIDC and PKCE
  can someone forge or replay this request
  session should expire after password change
  is it safe to eval user input
  changing the id in the address bar shows another customer's invoice
  a comment containing a script tag runs for everyone who opens it
  we pushed the AWS keys to a public repo
  people who left the company can still get in
  Require the current password before changing the email
  Only owners may remove team members
  only the finance team may open payroll
  the sort field from the client goes straight into the query
  anyone can pull any receipt by counting up the number
  a stolen token works forever
  the live key is checked into the repo
  is it safe to render what users type as HTML
  I can fetch anybody's invoice by guessing the number
  the stripe key is sitting in the repo
  how long should tokens live and how do we kick someone out
  only finance should be able to open the payroll section
  reset links never expire and can be reused
  someone uploaded an svg with a script in it
  is it ok to keep the JWT in localStorage
  customer's infosec sent a questionnaire, check how we store personal data
  check ownership before returning the record
  secrets end up in the logs
  the server fetches any URL that a user supplies
  the frontend hides the button but the backend doesn't check
  how should we store passwords
  add roles so that viewers cannot edit
  typing another number in the address bar opens a stranger's statement
  a viewer can still delete things by calling the backend directly
  the admin pages open for anyone who knows the address
  interns shouldn't be able to see salaries
  we only hide the button, nothing checks on the server
  the price comes from the browser and we trust it
  someone set their own role through the signup form
  people who left the company can still get at everything
  after a reset the old devices stay signed in
  the link in the email works forever and more than once
  the forgot page reveals which addresses have accounts
  thousands of login attempts overnight from one network
  bots are creating accounts faster than we can ban them
  ask for a code from their phone as well
  staff should use their company Microsoft account to get in
  sign people out after half an hour of doing nothing
  a comment with html in it pops up an alert for everyone
  the search text is glued into the statement as it is
  asking for ../../etc/passwd returns the file
  the importer will fetch any address, even internal ones
  the filename ends up in a shell command
  another site can submit our forms for a signed-in visitor
  after login we redirect to whatever next says
  our mail provider's key is visible in the page source
  the production database login is in the repository
  national ids are readable by anyone with a copy of the backup
  a customer asks us to erase everything we hold on them
  how do we know the callback really came from them
  a researcher emailed us about a hole
  go through this as a bad actor would before we launch
  the scanner flags missing headers and an old library
  debug mode and the actuator are open to the internet
  Require the current password to change email
  Restrict project transfer to owners
  Use a constant time comparison for tokens
  Escape names in notification emails
  give integrations their own revocable keys with limited scope
  the browser blocks our requests from the other domain
  Check ownership before returning a document
  Expire unused invites after a week
  Add a login flow for external providers
  Hash recovery codes
  Block private addresses in link previews
  A customer's IT department sent us a questionnaire and I'm not sure we'd pass. Look at how we keep logins and personal details and tell me what's embarrassing.
  can a logged out visitor get at these
  user input ends up inside the SQL string
  I pasted our live key into a public gist
  guests should look but not touch
  a shared link shows more than the sender meant to
  keep me signed in for thirty days, safely
  有没有SQL注入风险
  改个id就能看别人的订单，越权
  防XSS攻击
  密码加密存储
  密钥泄露了
  登录鉴权和token续期
  等保漏洞扫描整改
  没登录也能访问
  角色权限校验
  防暴力破解加验证码
  依赖有高危漏洞
  跨域配置太宽松
  上线前安全检查
  请求防篡改防重放
  单点登录认证
  update 优化 连续输错后锁定账号
  改一下地址里的id就能看到其他人的订单
  普通员工直接调接口也能删数据
  前端传的参数直接拼进了查询
  不是管理员也能打开这个地址
  接口被人抓包改了金额
  扫描报告说有个任意文件读取
  排序字段是前端传过来直接拼到 SQL 里的
  登录接口能无限试密码
  离职员工的 token 还能用
  用户把请求里的 userId 改一下就能改别人资料
  前端藏了按钮但后端没校验
  日志里把 token 打出来了
  换个编号就能打开别人的账单
  只读账号直接发请求照样能删
  知道地址的人都能进后台
  实习生不应该看到工资
  只是把按钮藏了，后端没判断
  价格是前端传的，改成一分也能下单
  人都走了账号还能用
  重置链接一直有效，还能反复用
  一晚上被试了几万次登录
  连续输错五次就锁一会儿
  一个号同时只能在一个地方登
  半小时不操作自动退出
  用公司的统一账号登进来
  评论里写段代码，别人一打开就弹窗
  搜索词是直接拼进语句里的
  传个 ../ 就能读到服务器上的东西
  填个内网地址它也去请求
  线上库的账号就写在代码里
  拿到备份的人能直接看到证件号
  怎么确认这个请求真是对方发的
  白帽子给我们提了个洞
  上线前帮我看看有没有能被人钻的空子
  监控端点在外网能打开
  fix 修复 普通角色 可修改管理员
  新增 登录 图形验证 开关
  优化 token 续期 与 退出
  不同角色看到的菜单和能做的操作不一样
  有人传了个 jsp 上来还执行了
  客户的信息部门发来一份问卷，帮我看看账号和个人资料这块有没有说不过去的
  我把线上的 key 贴到公开的地方了
  访客只能看不能动
  分享出去的链接能看到不该看的
  有人在群里卖我们的用户数据
  接口被人抓了包反复调

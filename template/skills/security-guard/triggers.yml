paths:
  - "**/{security,auth,oauth}/"
  - "*{security,jwt,oauth,password,permission,crypt}*"
  - "auth{.,_,-,entic,oriz,controller,service}*"
  - "*login{service,controller}*"
prior: 0.15
keywords: >
  security, secure, insecure, vulnerability, vulnerable, cve, exploit, attacker, hacker, hacked, pentest, pen test,
  owasp, xss, csrf, ssrf, xxe, idor, injection, sql injection, path traversal, open redirect, clickjacking, cors, csp,
  content security policy, hsts, samesite, httponly, sanitize, sanitise, auth, authentication, authenticate,
  unauthenticated, authorization, authorize, unauthorized, oauth, oauth2, oidc, openid connect, saml, sso, ldap, jwt,
  refresh token, bearer, api key, secret, credential, password, bcrypt, argon2, encrypt, encryption, decrypt, rsa,
  aes, hmac, private key, public key, 2fa, mfa, two factor, totp, otp, webauthn, passkey, captcha, brute force,
  lockout, rbac, acl, access control, permission, privilege, superuser, sudo, casbin, shiro, sa token, satoken,
  keycloak, social login, magic link, login link, without logging in, other users, someone elses, another users,
  npm audit, snyk, codeql, leaked, gdpr, pii, harden, only admins, admins only, only owners, should be able to open,
  shouldnt be able to, anybodys, anyones, others orders, forge, replay, spoof, tamper, stripe key, secret key,
  access key, keys in repo, hardcoded key, strong parameters, mass assignment, allowed hosts, by guessing, brakeman,
  rmi, jndi, rce, remote code execution, reset link, never expire, never expires, infosec, personal data, soc2,
  iso 27001, hipaa, least privilege, account takeover, impersonate, enumeration, session fixation, session hijack,
  script tag, normal users, regular users, non admin, logged out users, still get in, still log in,
  dangerouslySetInnerHTML, v html, innerHTML,
  安全, 漏洞, 越权, 注入攻击, sql注入, 防注入, 攻击, 渗透, 等保, 跨域, 跨站, 鉴权, 认证, 授权, 权限, 权限校验,
  权限控制, 权限标识, 访问控制, 匿名, 放行, 白名单, 黑名单, 密码, 密钥, 秘钥, 私钥, 公钥, 加密, 解密, 加解密, 国密,
  明文, 泄露, 泄漏, 令牌, 验证码, 单点登录, 三方登录, 社交登录, 登录校验, 暴力破解, 爆破, 撞库, 篡改, 伪造, 盗用,
  不登录, 未登录, 双因素, 二次验证, 敏感信息, 拼到sql, sql拼接, 拼接sql, 任意文件, 谁都能, 任何人都, 只有管理员, 重放,
  扫描报告, 漏扫, 反序列化漏洞, 反序列化攻击, 超管, 超级管理员, 无限试, 试密码, 弱口令, 弱密码, 离职, 普通用户, 抓包,
  盗号, 提权, 后门, 木马, 个人信息保护, 合规, 没权限, 无权限
hints: >
  login, log in, sign in, signup, sign up, logout, token, session, cookie, role, access, hash, escape, escaping, ssl,
  tls, https, certificate, signature, verify, verification, protect, protection, restrict, expose, leak, safe, unsafe,
  anyone, malicious, revoke, expire, read only, admin only, whitelist, allowlist, ban, bots, audit, only, key, trust,
  untrusted, user input, guess, steal, stolen, vuln, private, username, enforce, deny, block, reused, exposed, public,
  compliance, privacy, encrypted, plain text, plaintext, attack, abuse,
  登录, 登陆, 注册, 登出, 退出, 角色, 会话, 签名, 校验, 过期, 锁定, 暴露, 风险, 非法, 恶意, 防止, 敏感, 在线用户, 踢,
  客户端, 证书, 拼接, 只有, 绕过, 屏蔽, 禁止, 解锁, 账号, 账户, 访问, 有效期, 别人, 隐私, 改别人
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

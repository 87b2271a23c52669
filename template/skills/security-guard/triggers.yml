paths:
  - "**/{security,auth,oauth}/"
  - "*{security,jwt,oauth,password,permission,crypt}*"
  - "auth{.,_,-,entic,oriz,controller,service}*"
  - "*login{service,controller}*"
prior: 0.1
keywords: >
  security, secure, insecure, vulnerability, vulnerable, cve, exploit, attacker, hacker, hacked, pentest, pen test,
  owasp, xss, csrf, ssrf, xxe, idor, injection, sql injection, path traversal, open redirect, clickjacking, cors, csp,
  content security policy, hsts, samesite, httponly, sanitize, sanitise, auth, authentication, authenticate,
  unauthenticated, authorization, authorize, unauthorized, oauth, oauth2, oidc, openid connect, saml, sso, ldap, jwt,
  refresh token, bearer, api key, secret, credential, password, bcrypt, argon2, encrypt, encryption, decrypt, rsa,
  aes, hmac, private key, public key, 2fa, mfa, two factor, totp, otp, webauthn, passkey, captcha, brute force,
  lockout, rbac, acl, access control, permission, privilege, superuser, sudo, casbin, shiro, sa token, satoken,
  keycloak, social login, magic link, login link, without logging in, other users, someone elses, another users,
  npm audit, snyk, codeql, leaked, gdpr, pii, harden,
  安全, 漏洞, 越权, 注入攻击, sql注入, 防注入, 攻击, 渗透, 等保, 跨域, 跨站, 鉴权, 认证, 授权, 权限, 权限校验,
  权限控制, 权限标识, 访问控制, 匿名, 放行, 白名单, 黑名单, 密码, 密钥, 秘钥, 私钥, 公钥, 加密, 解密, 加解密, 国密,
  明文, 泄露, 泄漏, 令牌, 验证码, 单点登录, 三方登录, 社交登录, 登录校验, 暴力破解, 爆破, 撞库, 篡改, 伪造, 盗用,
  别人, 不登录, 未登录, 双因素, 二次验证, 敏感信息
hints: >
  login, log in, sign in, signup, sign up, logout, token, session, cookie, role, access, hash, escape, escaping, ssl,
  tls, https, certificate, signature, verify, verification, protect, protection, restrict, expose, leak, safe, unsafe,
  anyone, malicious, revoke, expire, read only, admin only, whitelist, allowlist, ban, bots, audit,
  登录, 登陆, 注册, 登出, 退出, 角色, 会话, 签名, 校验, 过期, 锁定, 暴露, 风险, 非法, 恶意, 防止, 敏感, 在线用户, 踢,
  客户端, 证书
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

paths:
  - "**/{security,auth,oauth}/"
  - "*{security,jwt,oauth,password,permission,crypt}*"
  - "auth{.,_,-,entic,oriz,controller,service}*"
  - "*login{service,controller}*"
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

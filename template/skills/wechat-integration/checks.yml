rules:
  - id: wechat-api-in-client
    severity: error
    secret: true
    forbids: {en: Calling `api.weixin.qq.com` from the client, zh: 在客户端调用 `api.weixin.qq.com`}
    reason: {en: "These calls need the AppSecret, and anyone can unpack a client.", zh: 这些接口要用 AppSecret，而客户端谁都能反编译。}
    fix: {en: Send the login code to your server and call WeChat from there., zh: 把 code 发给自己的服务端，由服务端调用微信接口。}
    match:
      - &client
        only: {parts: [mobile]}
        part: mobile
        files: ["*.{%{scripts},dart}", "!**/{cloudfunctions,uniCloud*,server}/**"]
        needs: [api.weixin.qq.com]
        in: strings
        pattern: 'api\.weixin\.qq\.com/(?:sns/(?:jscode2session|oauth2/access_token)|cgi-bin/(?:stable_)?token)'
        bad: |
          const url = `https://api.weixin.qq.com/sns/jscode2session?js_code=${code}`
        good: |
          const url = '/auth/wechat'
      - {<<: *client, only: {parts: [web]}, part: web, files: ["*.{vue,jsx}"], bad: "<script>get('https://api.weixin.qq.com/cgi-bin/token')</script>"}

  - id: wechat-token-uncached
    severity: warning
    reason: {en: "Each fetch uses up the daily quota and expires the token that other servers hold.", zh: 每次获取都消耗当日额度，还会让其他实例手里的令牌失效。}
    fix: {en: Keep it in a shared cache until shortly before it expires., zh: 放进共享缓存，快过期时再刷新。}
    match:
      - only: {parts: [backend]}
        part: backend
        files: ["*.{py,java,go,js,ts,rb,php}", "!*{const,config,url}*"]
        needs: [cgi-bin/token]
        in: strings
        pattern: 'api\.weixin\.qq\.com/cgi-bin/token'
        file_lacks: (?i)cache|redis|expire
        bad: |
          token = get("https://api.weixin.qq.com/cgi-bin/token", query)
        good: |
          token = cache.get("wechat") or refresh("https://api.weixin.qq.com/cgi-bin/token")

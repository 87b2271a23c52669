rules:
  - id: cleartext-request
    severity: warning
    reason: {en: "Release builds block plain HTTP, and a phone's localhost is the phone.", zh: 正式包会拦截明文 HTTP，而且手机上的 localhost 是手机自己。}
    fix: {en: Use HTTPS and take the base URL from the build's settings., zh: 改用 HTTPS，并从构建配置读取基础地址。}
    match:
      - only: {parts: [mobile]}
        part: mobile
        files: ["*.{%{scripts},dart}", "!*.config.*"]
        needs: ["http://"]
        pattern: '(?:\b(?:fetch|axios\.\w+|dio\.\w+|(?:get|post)\(\s*Uri\.parse)\(|\b(?i:(?:api_?)?base_?url|api_?(?:url|base))\s*[:=]|request\(\{\s*url:)\s*%{quote}http://'
        bad: |
          const baseUrl = 'http://192.168.1.20:8080'
        good: |
          const baseUrl = settings.apiUrl

  - id: unbounded-list
    severity: warning
    reason: {en: "Every row is built at once, so long lists stutter and run out of memory.", zh: 所有行会一次性构建，列表一长就卡顿、爆内存。}
    fix: {en: "Let the list do the scrolling, with the rest as its header and footer.", zh: 让列表自己滚动，其余内容放进它的头部和尾部。}

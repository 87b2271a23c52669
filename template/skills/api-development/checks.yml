rules:
  - id: mass-assignment
    severity: warning
    reason: {en: "A caller can set any column, such as role or owner.", zh: 调用方可以改写任意字段，比如角色或归属人。}
    fix: {en: Name the fields that callers may set., zh: 明确列出允许调用方设置的字段。}
    match:
      - only: {backend_languages: [typescript]}
        part: backend
        files: ["*.{js,mjs,cjs,ts}"]
        needs: [req.body]
        pattern: '(?:\b[A-Z]\w+\.(?:create|update|\w+AndUpdate|updateOne)|\b(?!\w*Service)\w+\.update|new [A-Z]\w+|Object\.assign)\((?:[^()\n]*,\s*)?(?:\{\s*(?:\.\.\.|\$set:\s*))?req\.body\s*[,)}]|\bdata:\s*(?:\{\s*\.\.\.)?req\.body\s*[,}]'
        bad: |
          await User.create(req.body)

          await prisma.user.update({ where: { id }, data: req.body })
        good: |
          await User.create({ name: req.body.name })

  - id: write-by-get
    severity: warning
    reason: {en: "Crawlers and prefetching follow GET links, and CSRF protection skips them.", zh: 爬虫和预加载会访问 GET 链接，CSRF 防护也不管它。}
    fix: {en: "Use POST, PUT or DELETE.", zh: 改用 POST、PUT 或 DELETE。}
    match:
      - only: {parts: [backend]}
        part: backend
        files: ["*.{java,kt,py,go,js,ts}"]
        needs: [/delete, /remove, '"delete', "'delete"]
        pattern: '(?:@GetMapping|@Get|\b(?:app|router)\.get|\.GET)\((?:(?:value|path) ?= ?)?["''](?:[^"''\n]*/)?(?:delete|remove)(?![a-z])'
        bad: |
          @GetMapping("/orders/delete/{id}")
        good: |
          @GetMapping("/orders/deleted")

  - id: shadowed-route
    severity: error
    forbids: {en: A fixed route below a parameter route, zh: 把固定路由写在参数路由之后}
    reason: {en: "Routes match in order, so this one takes the requests of a fixed route further down.", zh: 路由按顺序匹配，这条参数路由会抢走后面固定路由的请求。}
    fix: {en: Move the fixed route above it., zh: 把固定路由移到它前面。}

security-guard:
  rules:
    - id: cors-any-origin
      match:
        - files: &server ["*.{js,mjs,cjs,ts}"]
          needs: ["origin: true", "origin:true"]
          pattern: '\borigin: ?true'
          file_has: 'credentials: ?true'
          warn_in: ['%{samples}', '%{for_development}']
          warn_near: (?i)development|\bis_?dev|\bif .*debug
          bad: |
            app.use(cors({ origin: true, credentials: true }))
          good: |
            app.use(cors({ origin: allowedOrigins, credentials: true }))
        - files: *server
          needs: [Allow-Credentials]
          pattern: '\(%{quote}Access-Control-Allow-Origin%{quote}, req\.(?:headers\.origin|get\()'
          file_lacks: '(?i)\.(?:includes|has|indexOf|test)\([^()]*origin|origins\.some\('
          warn_in: ['%{samples}', '%{for_development}']
          warn_near: (?i)development|\bis_?dev|\bif .*debug
          bad: |
            res.set('Access-Control-Allow-Origin', req.get('origin')).set('Access-Control-Allow-Credentials', 'true')
          good: |
            res.set('Access-Control-Allow-Origin', SHOP).set('Access-Control-Allow-Credentials', 'true')

api-development:
  rules:
    - id: shadowed-route
      match:
        - files: *server
          needs: ["/:"]
          pattern: '\b((?:app|\w*[rR]outer)\.(?:get|post|put|patch|delete))\(\s*[''"]([\w/-]*/):\w+[''"](?=[\s\S]*?\b\1\(\s*[''"]\2[\w-]+[''"])'
          file_lacks: \bnext\((?:\)|.route)
          bad: |
            router.get('/users/:id', read)
            router.get('/users/me', me)
          good: |
            router.get('/users/me', me)
            router.get('/users/:id', read)
    - id: input-echoed-as-html
      severity: error
      forbids: {en: Request values in `res.send` text, zh: 把请求参数拼进 `res.send`}
      reason: {en: "A string is sent as HTML, so a crafted link runs script on your site.", zh: 字符串会按 HTML 发送，一条构造好的链接就能在你的站点执行脚本。}
      fix: {en: "Answer with res.json, or render a template that escapes.", zh: 改用 res.json，或用会转义的模板渲染。}
      match:
        - files: *server
          needs: [.send(]
          pattern: '(?:const (?:\{ *)?(\w+)(?: *\})? = req\.(?:query|params|body)\b%{soon})?\b(?P<at>res)(?:\.status\(\d+\))?\.send\(\s*(?:`[^`]*\$\{|([''"])(?:(?!\2).)*\2\s*\+\s*)(?(1)\1\b(?!\.length)|req\.(?:query|params|body)\b)'
          bad: |
            res.send(`<h1>Hello ${req.query.name}</h1>`)
          good: |
            res.json({ name: req.query.name })
    - id: open-redirect
      severity: warning
      reason: {en: A link to your site can then land on a phishing page., zh: 指向你站点的链接会被用来跳到钓鱼页面。}
      fix: {en: Allow only known paths., zh: 只允许跳转到已知路径。}
      match:
        - files: *server
          needs: [.redirect(]
          pattern: '(?:const (?:\{ *)?(\w+)(?: *\})? = req\.(?:query|body)\b(?:(?!\bif\b)[\s\S]){0,300}?)?(?P<at>\.redirect)\((?(1)\1\)|req\.(?:query|body|params)\b)'
          bad: |
            res.redirect(req.query.next)
          good: |
            res.redirect(pages[req.query.next] ?? '/')

database-ops:
  rules:
    - id: operator-injection
      severity: warning
      reason: {en: 'A caller can send operators such as {"$ne": null} and match any row.', zh: '调用方可以传入 {"$ne": null} 之类的操作符，匹配任意记录。'}
      fix: {en: Build the filter from validated fields., zh: 只用校验过的字段构造条件。}
      match:
        - files: *server
          needs: [req.query, req.body]
          pattern: '(?:\.(?:find|findOne|deleteMany|updateMany)\(|\bwhere:\s*)req\.(?:query|body)\s*[,)}]'
          bad: |
            const user = await User.findOne(req.body)
          good: |
            const user = await User.findOne({ email: String(req.body.email) })

error-handler:
  rules:
    - id: runs-on-after-error
      match:
        - files: *server
          needs: [res.status(4, res.sendStatus(4]
          pattern: '\bif %{parens}\s*(\{\s*(?:(?:console|log\w*)\.\w+%{parens};?\s*)?)?(?P<at>res)\.(?:status\(4\d\d\)\s*\.\w+%{parens}|sendStatus\(4\d\d\));?\s*(?(1)\}\s*)(?!else\b)(?=[a-zA-Z])(?!return;|break\b)'
          bad: |
            if (!req.user) {
              res.status(401).json({ error: 'log in first' })
            }
            await orders.remove(id)
          good: |
            if (!req.user) {
              return res.status(401).json({ error: 'log in first' })
            }
            await orders.remove(id)
    - id: short-error-middleware
      severity: error
      forbids: {en: Error middleware with three parameters, zh: 错误中间件只写三个参数}
      reason: {en: "Express knows an error handler by its four parameters, so this one never gets errors.", zh: Express 靠四个参数识别错误处理器，这个函数永远收不到错误。}
      fix: {en: "Declare (err, req, res, next).", zh: "声明为 (err, req, res, next)。"}
      match:
        - files: *server
          needs: [(err]
          pattern: '\.use\(\s*(?:async )?(?:function ?\w*)?\(err(?:or)?\b[^,()]*,[^,()]+,[^,()]+\)|\b(?:function |const )(\w+)(?: = (?:async )?)?\(err(?:or)?\b[^,()]*,[^,()]+,[^,()]+\)(?=[\s\S]*\.use\(\1\))'
          bad: |
            app.use((err, req, res) => res.sendStatus(500))
          good: |
            app.use((err, req, res, next) => res.sendStatus(500))

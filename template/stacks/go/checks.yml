security-guard:
  rules:
    - id: sql-from-strings
      match:
        - files: ["*.go"]
          needs: [.where(]
          pattern: '(?i)\.Where\((?:"[^"\n]*%{sql_value}"\s*\+\s*%{variable}|fmt\.Sprintf\("[^"\n]*%{sql_value}%[sv][^"\n]*",(?!\s*(?:\w*models?|const\w*|enums?|common|global)\.))'
          trace_after: '%{sql_slot}'
          bad: |
            err := db.Where("name = '" + name + "'").Find(&users).Error
          good: |
            err := db.Where("name LIKE ?", "%"+name+"%").Find(&users).Error
        - files: ["*.go"]
          needs: [.Order(, .First(]
          pattern: '\.(?:Order\(|First\(&\w+, )(?:c|ctx)\.(?:Query|DefaultQuery|Param)\('
          bad: |
            err := db.First(&user, c.Param("id")).Error
          good: |
            err := db.First(&user, "id = ?", c.Param("id")).Error
    - id: cors-any-origin
      match:
        - files: ["*.go"]
          needs: [AllowOriginFunc]
          pattern: 'AllowOriginFunc:\s*func%{parens} bool \{\s*return true'
          file_has: 'AllowCredentials:\s*true'
          warn_in: ['%{samples}', '%{for_development}']
          warn_near: (?i)development|\bis_?dev|\bif .*debug
          bad: |
            cors.Config{AllowCredentials: true, AllowOriginFunc: func(origin string) bool { return true }}
          good: |
            cors.Config{AllowCredentials: true, AllowOrigins: origins}

api-development:
  rules:
    - id: bind-error-dropped
      severity: error
      forbids: {en: Dropping the error of binding a body, zh: 丢弃绑定请求体时的错误}
      reason: {en: "A malformed request goes on with zero values, and its binding rules are skipped.", zh: 格式错误的请求会带着零值继续执行，binding 规则也形同虚设。}
      fix: {en: Answer 400 and return., zh: 返回 400 并 return。}
      match:
        - files: ["*.go"]
          needs: [Bind, .Body).Decode]
          pattern: '^[ \t]*(?:_ = )?(?P<at>\w+\.(?:ShouldBind(?:JSON|Query|Uri)?|BindJSON)|json\.NewDecoder\((?:r|req)\.Body\)\.Decode)\(&'
          warn_near: _ = \w+\.(?:ShouldBind|Bind|NewDecoder) # on purpose, often for an optional body
          bad: |
            c.ShouldBindJSON(&form)
          good: |
            if err := c.ShouldBindJSON(&form); err != nil { return err }

backend-annotations:
  rules:
    - id: middleware-without-abort
      severity: error
      forbids: {en: Refusing in Gin middleware without `Abort`, zh: Gin 中间件拒绝请求却不 `Abort`}
      reason: {en: "A plain return does not stop the chain, so the handler still runs.", zh: 只 return 不会中断调用链，后面的处理函数照样执行。}
      fix: {en: Use c.AbortWithStatusJSON., zh: 改用 c.AbortWithStatusJSON。}
      match:
        - files: ["*.go"]
          needs: [.Next()]
          pattern: 'func ?\w*\(\w+ \*gin\.Context\) \{'
          body_has: '\w+\.JSON\((?:40[13]|429|http\.Status(?:Unauthorized|Forbidden|TooManyRequests))(?=[\s\S]*\b(?:c|ctx)\.Next\(\))'
          body_lacks: Abort
          bad: |
            func Auth(c *gin.Context) {
              if !valid(c) { c.JSON(401, nil); return }
              c.Next()
            }
          good: |
            func Auth(c *gin.Context) {
              if !valid(c) { c.AbortWithStatusJSON(401, nil); return }
              c.Next()
            }

error-handler:
  rules:
    - id: runs-on-after-error
      match:
        - files: ["*.go"]
          needs: [http.Error(, .JSON(, .AbortWith]
          pattern: '\bif [^\n]*\{\s*(?:[\w.]*[lL]og\w*\.(?!Fatal|Panic)\w+%{parens}\s*)?(?P<at>http\.Error|\w+\.(?:JSON|AbortWith\w+)(?=\((?:[45]\d\d|http\.Status(?:Bad|Unauth|Forb|NotF|Internal|Conflict|Unproc|TooMany))))%{parens}\s*\}\s*(?!else\b|return\b|\w+\.Next\(\)\s*\})(?=[a-zA-Z])'
          bad: |
            if err != nil {
              http.Error(w, "bad request", 400)
            }
            save(order)
          good: |
            if err != nil {
              http.Error(w, "bad request", 400)
              return
            }
            save(order)
    - id: exit-in-handler
      severity: error
      forbids: {en: "`log.Fatal` or `os.Exit` in a handler", zh: 在处理函数里 `log.Fatal` 或 `os.Exit`}
      reason: {en: One failed request ends the whole server., zh: 一个请求失败就会让整个服务退出。}
      fix: {en: "Log it, answer 500 and return.", zh: 记录日志，返回 500 并 return。}
      match:
        - files: ["*.go"]
          needs: [log.Fatal, os.Exit(]
          pattern: '\(\w+ (?:\*gin\.Context|echo\.Context|\*fiber\.Ctx|http\.ResponseWriter, \w+ \*http\.Request)\)(?: error)? \{'
          body_has: '\b(?:log\.Fatal\w*\(|os\.Exit\((?!0))'
          bad: |
            func List(c *gin.Context) { log.Fatal(err) }
          good: |
            func main() { log.Fatal(serve()) }

database-ops:
  rules:
    - id: gorm-error-dropped
      severity: warning
      reason: {en: "The write can fail unseen; linters miss it, as the call returns no error.", zh: 写入失败也无人知晓；它不直接返回 error，linter 查不出来。}
      fix: {en: Check .Error., zh: 检查 .Error。}
      match:
        - only: {persistence: [gorm]}
          files: ["*.go"]
          needs: [.Create(, .Save(, .Delete(, .Update]
          pattern: '^[ \t]*(?P<at>(?:\w+\.)*(?:db|tx|\w*DB))(?:\.\w+%{parens})*\.(?:Create|Save|Delete|Updates?)%{parens}[ \t\f]*$'
          bad: |
            db.Model(&order).Update("state", 2)
          good: |
            err := db.Model(&order).Update("state", 2).Error
    - id: write-outside-transaction
      severity: error
      forbids: {en: Writing through `db` inside a transaction, zh: 在事务里用 `db` 而不是 `tx` 写入}
      reason: {en: "It uses another connection, so it is not rolled back and can deadlock.", zh: 它走的是另一条连接，不会回滚，还可能死锁。}
      fix: {en: Use tx., zh: 改用 tx。}
      match:
        - only: {persistence: [gorm]}
          files: ["*.go"]
          needs: [.Transaction(func(tx]
          pattern: '\.Transaction\(func\(tx \*gorm\.DB\) error \{'
          body_has: '\b(?:db|\w*DB)(?:\.\w+%{parens})*\.(?:Create|Save|Delete|Updates?)\('
          body_lacks: '(?:db|DB) :?= '
          bad: |
            db.Transaction(func(tx *gorm.DB) error { return db.Create(&order).Error })
          good: |
            db.Transaction(func(tx *gorm.DB) error { return tx.Create(&order).Error })

code-patterns:
  rules:
    - id: context-outlives-request
      severity: warning
      reason: {en: Gin reuses it for another request once the handler returns., zh: 处理函数返回后，Gin 会把它复用给别的请求。}
      fix: {en: "Pass c.Copy(), or just the values.", zh: 改传 c.Copy()，或只传需要的值。}
      match:
        - files: ["*.go"]
          needs: ["\tgo ", " go "]
          pattern: '\bgo (?:[\w.]+\(c[,)]|func\(\) \{[^{}]*?\bc\.(?:Get|Param|Query|JSON|Request)\b)'
          file_has: 'c \*gin\.Context'
          bad: |
            func Pay(c *gin.Context) { go notify(c, order) }
          good: |
            func Pay(c *gin.Context) { go notify(c.Copy(), order) }

rules:
  - id: hardcoded-secret
    severity: error
    secret: true
    forbids: {en: Keys or passwords in code, zh: 把密钥、密码写进代码}
    reason: {en: Everyone who can read the repository or its history has this secret., zh: 能看到仓库或提交历史的人都能拿到这个密钥。}
    fix: {en: Read it from the environment or a secret store. Replace it if it was ever pushed., zh: 改从环境变量或密钥服务读取；只要推送过，就必须更换。}
    match:
      - files: &any_text ["*.{py,java,kt,go,dart,rb,php,cs,rs,swift,%{scripts},json,yml,yaml,toml,properties,xml,html,sh,tf,gradle,pem,key,env}"]
        tests: too
        needs: [AKIA, LTAI, AKID, ghp_, github_pat_, glpat-, xoxb-, xoxp-, k_live_, sk-]
        in: anywhere
        pattern: '(?:AKIA[A-Z0-9]{16}\b|LTAI[A-Za-z0-9]{12,20}\b|AKID[A-Za-z0-9]{32}\b|ghp_\w{36}|github_pat_\w{60}|glpat-[\w-]{20}|xox[bp]-\d{6,}-[\w-]{20}|[sr]k_live_\w{16}|sk-(?<![\w-]sk-)(?:(?:ant|proj)-[\w-]{30}|[A-Za-z0-9]{32}))(?<!EXAMPLE)(?<![xX0*]{6})'
        line_lacks: (?i);base64,|placeholder
        warn_in: ['**/{test,tests,__tests__,testdata,fixtures}/**', '*{.test.,.spec.,_test.}*'] # often made up
        warn_near: (?i)xxxx|\*{4}|x-amz-credential|\bexample\s*[=:]
        bad: |
          ACCESS_ID = "LTAI0a1b2c3d4e5f"
        good: |
          ACCESS_ID = "AKIAIOSFODNN7EXAMPLE"

          style = "task-0123456789abcdef0123456789abcdef"
      - files: *any_text
        needs: [PRIVATE KEY--]
        in: anywhere
        pattern: '-{5}BEGIN [A-Z ]*PRIVATE KEY-{5}[\s\\nr"''+]*[A-Za-z0-9+/]{40}'
        warn_in: ['%{samples}', '%{for_development}', '*.{json,yml,yaml}']
        bad: |
          KEY = "-----BEGIN SHOP PRIVATE KEY-----\n0123456789abcdef0123456789abcdef01234567"
        good: |
          body = text.removeprefix("-----BEGIN SHOP PRIVATE KEY-----")
      - files: &any_code ["*.{py,java,kt,go,dart,rb,php,cs,rs,swift,%{scripts}}", "!**/{locale,locales,lang,i18n,seed,seeds}/**", "!{seed*,docusaurus.config.*}", "!*.{example,sample}.*"]
        needs: [passw, "pass:", pwd, secret, token, apikey, _key, accesskey, privatekey]
        pattern: >-
          (?i)(?:password|passwd|pass(?=:)|pwd|secret|token|(?:api|access|secret|private)_?key|app_key)['"]?(?P<at>\s*(?::?\s*(?:str|string)\s*)?(?::?=|:|=>)\s*)(['"`])(?!\S*?(?:example|your|xxx|\*\*\*|change|dummy|sample|placeholder|fake|(?<!k_)test|\$\{|\{\{|%s|://))(?=[^'"\s]*?\d)(?=[^'"\s]*?[a-z])(?![/.<{\[^#]|%{no_secret})[!#-&(-~]{7,}\2
        file_has: '[:=]>?\s*[''"`](?=[^''"\s]{7})[^''"\s\d]*\d' # quick to rule out
        line_lacks: (?i)(?:page|next|cancel|design|csrf|sync|public|contract|device)_?token|0x[0-9a-f]{40}\b|\bexample\b
        warn_in: &not_shipped ['%{samples}', '%{for_development}', '**/login/*.vue', 'login.{vue,jsx,tsx}']
        warn_near: (?i)algolia|docsearch|indexName|firebase|authDomain|posthog|amplitude|mixpanel|bugsnag # keys meant for browsers
        bad: |
          DB_PASSWORD = "h7Kp2mQx9w"

          client = Client({"api_key": "9f8a7b6c5d4e3f2a1b0c"})
        good: |
          DB_PASSWORD = os.environ["DB_PASSWORD"]

          RESET_TOKEN = "reset-token"

          API_KEY = "your-key-123456"

          OAUTH2_SECRET = "OAUTH2_SECRET"

          USER_TOKEN = "user:token:{0}"

          HELP = {"password": "help/01/password.html#id3145273"}

          LIMITS = {"change_password": "1/m/user"}
      # Under these names any literal is a secret, unless it is itself the name of a setting.
      - files: *any_code
        needs: [secret, jwt, _password, dbpassword, adminpassword, signing_key, encryption_key]
        pattern: >-
          (?i)\b(?=[adejmprs])(?:(?:db|database|admin|root|smtp|email_host|redis|mysql|postgres)_?password|jwt_?(?:secret(?:_?key)?|key)|(?:secret|signing|encryption)_key|(?:session|(?:access|refresh)_token)_?secret)(?:\s*:\s*\w+)?\s*:?=\s*(?:\[\]byte\(|Field\((?:default=)?|b)?['"](?!(?:\w*password|\w*token_secret|secret_?key|jwt_?(?:secret|key)|[a-z]+(?:\.[a-z_-]+)+|(?-i:[A-Z_]+))['"]|\$\{|\*\*)[!#-&(-~]{6,}['"]
        file_has: '= ?(?:\[\]byte\(|Field\(|b)?[''"]\S{6}' # quick to rule out
        warn_in: *not_shipped
        warn_near: 'process\.env\.\w+ = ' # a stand-in, so that a tool can load the settings
        bad: |
          DB_PASSWORD = "correct-horse"

          SECRET_KEY = "django-insecure-(abc)"
        good: |
          SECRET_KEY = "SECRET_KEY"
      # A stand-in that works, so that nobody notices when it ships.
      - files: *any_code
        needs: [secret]
        pattern: >-
          (?i)secret(?:_?key|OrKey)?\s*(?::?=|:)\s*(?:\[\]byte\()?['"](?:my|super|top|dev|default|fallback)[\w-]*secret[\w-]*['"]
        warn_in: *not_shipped
        bad: |
          options = {secret: "topSecret"}
        good: |
          options = {secret: "client_secret"}
      # A made-up default for our own secret works, and so ships. One for another service's key only fails.
      - files: *any_code
        needs: [_SECRET, SECRET_KEY, API_KEY]
        pattern: >-
          (?:env[.\[]|(?:getenv|(?:environ|config\w*)\.get(?:<\w+>)?)\(\s*)['"]?(?:(?:\w*(?:JWT|SESSION|APP|AUTH|COOKIE|TOKEN|DJANGO|FLASK)\w*_)?SECRET(?:_KEY)?|\w*(?:SECRET|SECRET_KEY|API_KEY)(?=\W[^\n]{0,9}?['"](?=[\w-]*[1-9])[\w-]{20}))(?:['"],|(?:['"][\])])?\s*(?:\|\||\?\?|or\b))\s*['"](?!\S*?(?i:example|dummy|placeholder|demo))[^'"\n]{6,}['"]
        warn_in: *not_shipped
        bad: |
          key = os.getenv("JWT_SECRET", "superSecret")

          key = os.getenv("MAPS_API_KEY", "9f8a7b6c5d4e3f2a1b0c9d8e")
        good: |
          key = os.getenv("JWT_SECRET", "")

          key = os.getenv("MAPS_API_KEY", "not-set")
      # A default password is mostly that of a developer's own database.
      - files: *any_code
        needs: [_PASSWORD]
        pattern: >-
          (?:env[.\[]|(?:getenv|(?:environ|config\w*)\.get(?:<\w+>)?)\(\s*)['"]?\w*PASSWORD(?:['"],|(?:['"][\])])?\s*(?:\|\||\?\?|or\b))\s*['"](?!\S*?(?i:example|dummy|placeholder|demo))[^'"\n]{6,}['"]
        warn_in: ["*"]
        bad: |
          password = os.getenv("DB_PASSWORD", "shop-local")
        good: |
          password = os.getenv("DB_PASSWORD", "")
      - files: *any_code
        needs: [jwt.sign(, jwt.verify(, jwt.encode(, jwt.decode(, session(, SignedString(, HMAC, signWith(, getConnection(, "secret:", setPassword(", '"Bearer ', "'Bearer "]
        pattern: >-
          (?:jwt\.(?:sign|verify|encode|decode)\((?:[^(),{}]|%{parens}|\{[^{}]*\})+,|(?:session|JwtModule\.register)\(\{[^{}]*?secret:|SignedString\(\[\]byte\(|\.HMAC\d+\(|\.signWith\([\w.]+,|DriverManager\.getConnection\([^,()]+,[^,()]+,)\s*['"][^'"\n]+['"]|@Value\("\$\{[\w.-]*secret:[^}$#"]{6,}\}|\.setPassword\("(?=[^"]*\d)[^"\s$]{6,}"|['"]Bearer (?=[\w.-]*\d)[\w.-]{20,}['"]
        warn_in: *not_shipped
        bad: |
          token = jwt.encode({"sub": user.id, "role": role}, "shhh")
        good: |
          token = jwt.encode({"sub": user.id}, settings.key)
      - files: *any_code
        needs: ["postgres://", "postgresql", "mysql://", "mysql+", "mongodb", "redis://", "amqp", "@tcp(", "dbname="]
        in: strings
        pattern: '(?:\b(?:postgres|mysql|mongodb|redis|amqp)[\w+]*://|(?<=")(?=\S*@tcp\())\w*:(?!(?i:pass|pwd|secret|xxx|your))[^\s@''"{}$%<*]{4,}@(?!(?:tcp\()?(?:localhost|127\.|host|\w+[:/])|\S*example)|(?<=")host=(?!localhost|127\.)[\w.-]+ [^"\n]*?password=(?=\w*\d)\w{6}'
        warn_in: *not_shipped
        bad: |
          url = "postgresql://shop:h7Kp2mQx@db.shop.internal/shop"
        good: |
          url = f"postgresql://shop:{password}@db.shop.internal/shop"

  - id: secret-in-config
    severity: warning
    secret: true
    reason: {en: A committed setting reaches every clone and every build., zh: 提交的配置会进入每个克隆和构建产物。}
    fix: {en: "Refer to an environment variable, such as ${DB_PASSWORD}.", zh: "改为引用环境变量，如 ${DB_PASSWORD}。"}
    match:
      - files: ["*.{yml,yaml,properties,toml,ini,env}", ".env.{production,prod,local}", "!**/{.github,locale,locales,lang,i18n}/**", "!*{example,sample,test,messages,openapi,swagger}*"]
        needs: [passw, secret, key]
        pattern: '(?i)(?:password|passwd|secret|(?:api|access|secret|private|signing)[_-]?key)[ \t]*[:=][ \t]*[''"]?(?!\S*?(?:example|your|xxx|\*\*\*|change|\$|\{\{|<|ENC\())(?=\S*\d)[!#-&(-~]{8,}[''"]?[ \t\f]*$'
        bad: |
          password: h7Kp2mQx9w
        good: |
          password: ${DB_PASSWORD}

  - id: secret-in-client
    severity: error
    forbids: {en: Secrets in client-side variables, zh: 把密钥放进前端环境变量}
    reason: {en: Variables with this prefix are compiled into the bundle that every user downloads., zh: 带这个前缀的变量会被打进每个用户都能下载的包里。}
    fix: {en: Keep the secret on the server and call it through your API., zh: 密钥留在服务端，前端通过接口调用。}
    match:
      - only: {parts: [web, mobile], languages: [typescript]}
        files: ["*.{%{scripts}}"]
        needs: [VITE_, _PUBLIC_, REACT_APP_, VUE_APP_]
        pattern: '(?:env\.|const \{[\w\s,]*?\b)(?:VITE|NEXT_PUBLIC|EXPO_PUBLIC|NUXT_PUBLIC|REACT_APP|VUE_APP)_\w*(?:SECRET|SECRET_KEY|PRIVATE_KEY|SERVICE_ROLE_KEY|(?:OPENAI|ANTHROPIC|DEEPSEEK)_(?:API_)?KEY)\b'
        bad: |
          const key = import.meta.env.VITE_STRIPE_SECRET_KEY
        good: |
          const key = import.meta.env.VITE_STRIPE_PUBLISHABLE_KEY

  # Only a variable where a value belongs is reported: names of tables and columns cannot be bound.
  - id: sql-from-strings
    severity: error
    forbids: {en: Values pasted into SQL, zh: 把值拼接进 SQL}
    reason: {en: A value pasted into SQL can rewrite the query., zh: 拼进 SQL 的值可以改写整条语句，造成注入。}
    fix: {en: Bind it as a parameter. Pick column names from a fixed list., zh: 改用参数绑定；列名只能从固定列表中选。}
    match:
      - only: {languages: [python]}
        files: ["*.py", &no_migrations "!**/{migrations,migration,migrate,versions}/**"]
        needs: &sql_words ["select ", "update ", "delete from", "insert into", "where ", '" and ', "' and ", "` and "]
        pattern: '(?i)(?P<at>\b(?:f|rf|fr)("""|"|''))\s*%{sql_start}(?:(?!\2)[\s\S]){0,600}?%{sql_value}\{%{variable}'
        trace_after: '%{sql_slot}'
        warn_in: ['%{samples}']
        bad: |
          cursor.execute(f"SELECT * FROM orders WHERE id = {order_id}")

          sql += f" AND name LIKE '%{name}%'"
        good: |
          cursor.execute("SELECT * FROM orders WHERE id = %s", [order_id])

          cursor.execute(f"SELECT * FROM {table} WHERE id IN ({placeholders})", ids)

          print(f"Select a size where width = {width}")
      - only: {languages: [python]}
        files: ["*.py", *no_migrations]
        needs: *sql_words
        pattern: '(?i)("""|"|'')\s*%{sql_start}(?:(?!\1)[\s\S]){0,600}?%{sql_value}(?:%[sd(](?:(?!\1)[\s\S]){0,600}\1\s*%|\{\w*\}(?:(?!\1)[\s\S]){0,600}\1\s*\)?\.format\()'
        line_lacks: \bSQL\(
        trace_after: '%{sql_slot}'
        warn_in: ['%{samples}']
        bad: |
          cursor.execute("SELECT * FROM orders WHERE id = %s" % order_id)

          cursor.execute("DELETE FROM orders WHERE code = '{}'".format(code))
        good: |
          cursor.execute("SELECT * FROM orders WHERE id = %s", (order_id,))
      - only: {parts: [backend, mobile]}
        files: ["*.{py,java,kt,go,cs,php,js,mjs,ts,dart}", *no_migrations]
        needs: *sql_words
        pattern: '(?i)(["''`])\s*%{sql_start}(?:\\.|(?!\1)[^\\\n]|\1\s*\+\s*\1){0,600}?%{sql_value}\1\s*(?:\+|\.(?=\s*\$))\s*\$?%{variable}'
        trace_after: '%{sql_slot}'
        warn_in: ['%{samples}']
        bad: |
          run("SELECT * FROM orders WHERE code = '" + code + "'")

          run("select id from orders " +
              "where user_id = " + user)
        good: |
          run("SELECT * FROM orders WHERE state = " + STATE_PAID)

          run("SELECT * FROM " + table + " WHERE id = ?", id)
      - only: {parts: [backend, mobile], languages: [typescript]}
        files: ["*.{js,mjs,cjs,ts,tsx}", *no_migrations]
        needs: *sql_words
        pattern: '(?i)`(?<![\w>)]`)\s*%{sql_start}[^`]{0,600}?%{sql_value}\$\{%{variable}'
        trace_after: '%{sql_slot}'
        warn_in: ['%{samples}']
        bad: |
          db.query(`SELECT * FROM orders WHERE id = ${req.params.id}`)
        good: |
          prisma.$queryRaw`SELECT * FROM orders WHERE id = ${id}`
      - only: {backend_languages: [typescript]}
        files: ["*.{js,mjs,cjs,ts}"]
        needs: [where(, raw(, literal(]
        pattern: '(?i)\.(?:(?:and|or)?(?:where|having)(?:Raw)?|literal)\(\s*(?:`[^`]{0,200}?%{sql_value}\$\{|"[^"\n]*%{sql_value}"\s*\+\s*)%{variable}'
        trace_after: '%{sql_slot}'
        warn_in: ['%{samples}']
        bad: |
          query.andWhere(`user.name LIKE '%${name}%'`)
        good: |
          query.andWhere(`${alias}.name = :name`, { name })
      - only: {languages: [python]}
        files: ["*.py", *no_migrations]
        needs: [text(f, "where=[f"]
        pattern: '(?i)(?:\btext\(|\bwhere=\[)f(["''])[\w.]+ ?%{sql_value}\{%{variable}'
        trace_after: '%{sql_slot}'
        warn_in: ['%{samples}']
        bad: |
          query = query.where(text(f"code = '{code}'"))
        good: |
          query = query.where(text("code = :code").bindparams(code=code))
      - only: {languages: [java]}
        files: ["*.java", *no_migrations]
        needs: [.formatted(, "'\")", "%\")"]
        pattern: '(?i)"(?:"")?\s*%{sql_start}[^"]{0,600}?%{sql_value}(?<!\()%s[^"]*"(?:"")?\.formatted\(|"\s*%{sql_start}[^"\n]*?%{sql_value}"\)\s*\.append\(%{variable}'
        trace_after: '%{sql_slot}'
        warn_in: ['%{samples}']
        bad: |
          sql.append(" AND code = '").append(code).append("'");
        good: |
          sql.append(" AND code = ?");
      - only: {languages: [go, java]}
        files: ["*.{go,java}", *no_migrations]
        needs: ["sprintf(", "string.format("]
        pattern: '(?i)(?:Sprintf|String\.format)\(\s*["`]\s*%{sql_start}[^"`]{0,600}?%{sql_value}(?<!\()%[sv]'
        trace_after: '%{sql_slot}'
        warn_in: ['%{samples}']
        bad: |
          rows, err := db.Query(fmt.Sprintf("SELECT * FROM orders WHERE code = '%s'", code))
        good: |
          rows, err := db.Query(fmt.Sprintf("SELECT * FROM %s WHERE code = ?", table), code)
      - only: {languages: [ruby, php, dart, java]}
        files: ["*.{rb,php,dart,kt}", *no_migrations]
        needs: ["select ", "update ", "delete from", "insert into", "where"]
        pattern: '(?i)(?:\bwhere\((?=")|(?=["'']\s*%{sql_start}))("|'')(?:(?!\1).){0,600}?%{sql_value}(?:#\{(?![\w.]*(?:id|class)\})|\$\{?|\{\$)%{variable}'
        trace_after: '%{sql_slot}'
        warn_in: ['%{samples}']
        bad: |
          Order.where("code = '#{params[:code]}'")
        good: |
          Order.where("code = ?", params[:code])
      - only: {backend_languages: [python, typescript]}
        files: ["*.{py,js,mjs,cjs,ts}", *no_migrations]
        needs: ["= '{", "= '${", "like '"]
        pattern: '(?i)\.(?:append|push)\(\s*(?:f"|`)[\w.]+ (?:=|i?like) ''%?\$?\{%{variable}'
        file_has: '\bWHERE '
        trace_after: '%{sql_slot}'
        warn_in: ['%{samples}']
        bad: |
          conditions.append(f"state = '{state}'")
          sql = "SELECT * FROM orders WHERE " + " AND ".join(conditions)
        good: |
          conditions.append("state = :state")
          sql = "SELECT * FROM orders WHERE " + " AND ".join(conditions)
      - only: {languages: [python]}
        files: ["*.py", *no_migrations]
        needs: ["'{", "'%{"]
        pattern: '(?i)^[ \t]*(\w+) = ("""|")\s*%{sql_start}(?:(?!\2)[\s\S]){0,600}?%{sql_value}(?<=[''%])\{\w*\}(?=[\s\S]*?\b(?P<at>\1)\.format\()'
        bad: |
          query = "SELECT * FROM orders WHERE code = '{}'"
          cursor.execute(query.format(code))
        good: |
          query = "SELECT * FROM orders WHERE tags = '{}'"
          cursor.execute(query)

  - id: shell-from-strings
    severity: error
    forbids: {en: Values pasted into a shell command, zh: 把值拼接进 shell 命令}
    reason: {en: "A value that holds ; or $( ) runs as a command.", zh: "值里只要带 ; 或 $( ) 就会被当成命令执行。"}
    fix: {en: "Pass the program and a list of arguments, with no shell.", zh: 不经过 shell，直接传程序名和参数列表。}
    match:
      - only: {languages: [python]}
        files: ["*.py", &no_tooling "!**/{scripts,script,tools,bin,cli,build,docs,migrations,.*}/**"]
        needs: [os.system, os.popen, shell=True, subprocess_shell]
        pattern: '(?:\b(\w+) = %{pasted}%{soon})?\b(?P<at>os\.(?:system|popen)|asyncio\.create_subprocess_shell|subprocess\.\w+(?=\((?:[^()]|%{parens})*?shell=True))\(\s*(?(1)\1\s*[,)]|%{pasted})'
        file_lacks: quote\(|argparse|sys\.argv
        trace_after: '.'
        warn_in: ['%{samples}', '{cli,manage,setup,build,compile,generate}.*']
        bad: |
          subprocess.run(f"convert {name} out.png", shell=True)

          os.system("ping " + host)
        good: |
          subprocess.run(["convert", name, "out.png"])
      - only: {backend_languages: [typescript]}
        part: backend
        files: ["*.{js,mjs,cjs,ts}", *no_tooling, "!{*.config,build,gulpfile}.*"]
        needs: [child_process]
        pattern: '(?:\b(\w+) = %{pasted}%{soon})?(?:(?<![.\w])|child_process\.|cp\.)(?P<at>exec)(?:Sync|Async|Promise)?\(\s*(?(1)\1\s*[,)]|%{pasted})'
        file_lacks: 'process\.(?:argv|exit)|^#!' # a script's input is the developer's own
        trace_after: '.'
        warn_in: ['%{samples}', '{cli,manage,setup,build,compile,generate}.*']
        bad: |
          import { exec } from 'child_process'
          exec(`convert ${name} out.png`)
        good: |
          import { execFile } from 'child_process'
          execFile('convert', [name, 'out.png'])
      - only: {languages: [java, go]}
        files: ["*.{java,go}", *no_tooling]
        needs: [getRuntime().exec, '"-c"']
        pattern: '(?:\b(\w+) :?= %{pasted}%{soon})?(?P<at>getRuntime\(\)\.exec\(|"(?:/bin/)?(?:ba)?sh",\s*"-c",)\s*(?(1)\1\s*[,)]|%{pasted}(?!\s*[A-Z"]))'
        trace_after: '.'
        warn_in: ['%{samples}', '{cli,manage,setup,build,compile,generate}.*']
        bad: |
          new ProcessBuilder("sh", "-c", "ping " + host).start();
        good: |
          new ProcessBuilder("ping", host).start();

  - id: tls-unverified
    severity: error
    forbids: {en: Turning off certificate checks, zh: 关闭证书校验}
    reason: {en: Anyone on the network can read and change this connection., zh: 网络上的任何人都能窃听、篡改这条连接。}
    fix: {en: Keep the check on and trust your private CA's certificate., zh: 保持校验开启，改为信任私有 CA 的证书。}
    match:
      - only: {languages: [python]}
        files: ["*.py"]
        needs: [verify=False, verify = False, _create_unverified_context, CERT_NONE, ssl=False]
        pattern: '\.(?:get|post|put|patch|delete|request|(?:Async)?Client)\((?:[^()]|%{parens})*?\b(?P<at>verify ?= ?False)|ssl\._create_unverified_context|\.verify = False|\.verify_mode = ssl\.CERT_NONE|TCPConnector\(ssl=False'
        file_lacks: &operators_choice '(?i)\bif\b.*(?:insecure|ssl_?mode|self_?signed|ignore_?(?:tls|ssl)|verify_?(?:cert|ssl|tls)|(?:skip|ssl|tls|no|not )_?verify)|allow_?self_?signed|reject_?unauthorized\W* [=!]=='
        warn_in: *not_shipped
        warn_near: '(?i)localhost|127\.0\.0|self-signed|\bif .*unsafe|nosec|nolint|noqa'
        bad: |
          requests.get(url, timeout=5, verify=False)
        good: |
          requests.get(url, timeout=5, verify="ca.pem")
      - only: {languages: [go, typescript, java, dart]}
        files: ["*.{go,java,kt,dart,%{scripts}}", "!healthcheck.*"] # it calls its own machine
        needs: [InsecureSkipVerify, rejectUnauthorized, NODE_TLS_REJECT, sslVerify, NoopHostnameVerifier, badCertificateCallback]
        pattern: 'InsecureSkipVerify(?::| =)\s*true|(?:rejectUnauthorized|sslVerify):\s*false|(?:env\[.)?NODE_TLS_REJECT_UNAUTHORIZED(?:[''"]\])?\s*=\s*[''"]?0|NoopHostnameVerifier(?:\.INSTANCE|\()|badCertificateCallback\s*=\s*\([^()]*\)\s*(?:=>|\{\s*return)\s*true'
        file_lacks: *operators_choice
        warn_in: *not_shipped
        warn_near: '(?i)localhost|127\.0\.0|self-signed|nosec|nolint|noqa'
        bad: |
          config := &tls.Config{InsecureSkipVerify: true}
        good: |
          config := &tls.Config{RootCAs: pool}

  - id: weak-password-hash
    severity: warning
    reason: {en: A fast hash lets a leaked table be cracked in hours., zh: 快速哈希一旦泄露，几小时就能被破解。}
    fix: {en: "Use bcrypt, scrypt or Argon2.", zh: 改用 bcrypt、scrypt 或 Argon2。}
    match:
      - only: {parts: [backend]}
        part: backend
        files: ["*.{py,java,kt,go,js,ts,php,rb}"]
        needs: [md5, sha1, sha256, sha512, messagedigest]
        pattern: '(?i)(?:\.digest|\b(?:md5|sha1|sha256|sha512)(?:hex|DigestAsHex|\.Sum(?:256)?|\.hexdigest)?|createHash\(.(?:md5|sha\d+).\)\s*\.update)\(\s*(?:\[\]byte\(|\()?(?:salt \+ )?\$?(?:\w+\.)*(?:get|raw_?|plain_?|new_?)?passw(?:or)?d\b'
        line_lacks: (?i)token|param # what another system's protocol asks for
        file_lacks: (?i)pwned|(?:set|make|check)_password|bcrypt|argon2|pbkdf2|scrypt
        warn_near: (?i)token|compare|signature|nonce
        bad: |
          digest = hashlib.md5(password.encode()).hexdigest()
        good: |
          etag = hashlib.md5(content).hexdigest()

  - id: guessable-token
    severity: warning
    reason: {en: This generator's next value can be predicted., zh: 这种随机数的下一个值可以被推算出来。}
    fix: {en: Use the platform's cryptographic generator., zh: 改用平台提供的密码学安全随机数。}
    match:
      - only: {parts: [backend]}
        part: backend
        files: ["*.{py,java,kt,go,js,ts}"]
        needs: [rand.intn(, math.random, random.rand, random.choice, new random(]
        pattern: '(?i)(?:token|otp|secret|password|salt|(?:sms|verify|verification|reset)_?code)(?:\s*:?=|\([^()\n]*\)[^\n]*\s+return\b)[^=\n;]*?\b(?:Math\.random|random\.(?:rand|choice)\w*|new Random|rand\.Intn)\('
        bad: |
          otp = random.randint(100000, 999999)
        good: |
          otp = secrets.randbelow(900000) + 100000

  - id: cors-any-origin
    severity: error
    forbids: {en: Credentials for every CORS origin, zh: CORS 允许任意来源携带凭证}
    reason: {en: Any website can call this API with a visitor's cookies., zh: 任何网站都能带着访客的 Cookie 调用这个接口。}
    fix: {en: List the origins that you trust., zh: 只列出可信的来源。}

  - id: jwt-unverified
    severity: warning
    reason: {en: Anyone can write a token that is only decoded., zh: 只解码不验签，任何人都能伪造令牌。}
    fix: {en: "Verify the signature, algorithm and expiry first.", zh: 先校验签名、算法和有效期。}
    match:
      - only: {parts: [backend]}
        part: backend
        files: ["*.{py,go,js,ts,java}"]
        needs: [verify_signature, ParseUnverified, ignoreExpiration, parseClaimsJwt]
        pattern: '["'']verify_signature["'']:\s*False|\.ParseUnverified\(|ignoreExpiration:\s*true|\.parseClaimsJwt\('
        bad: |
          claims = jwt.decode(token, options={"verify_signature": False})
        good: |
          claims = jwt.decode(token, key, algorithms=["HS256"])
      - only: {backend_languages: [typescript]}
        part: backend
        files: ["*.{js,ts}"]
        needs: [.decode(]
        pattern: '\bjwt(?:Service)?\.decode\('
        file_lacks: \.verify(?:Async)?\(
        bad: |
          req.user = jwt.decode(token)
        good: |
          req.user = jwt.verify(token, key)

  - id: data-as-code
    severity: warning
    reason: {en: Whoever controls this data can run code., zh: 谁能控制这份数据，谁就能执行任意代码。}
    fix: {en: Parse it as JSON or with a safe loader., zh: 改用 JSON 或安全的解析器。}
    match:
      - only: {languages: [python]}
        files: ["*.py"]
        needs: [eval(, exec(, pickle.load, yaml.load(, yaml.unsafe_load]
        pattern: '(?<![.\w])(?<!def )(?:eval|exec|pickle\.loads?|yaml\.(?:unsafe_)?load)\((?!\s*["''])'
        body_lacks: Safe|Base
        bad: |
          total = eval(formula)
        good: |
          settings = yaml.load(text, yaml.SafeLoader)
      - only: {languages: [typescript]}
        files: ["*.{%{scripts}}"]
        needs: [eval(, new Function(]
        pattern: '(?<![.\w$])(?:eval|new Function)\((?!\s*(["''])[^"''\n]*\1\s*\))'
        bad: |
          const options = eval(text)
        good: |
          const options = JSON.parse(text)
      - only: {languages: [java]}
        files: ["*.java"]
        needs: [new ObjectInputStream, setAutoTypeSupport]
        pattern: 'new ObjectInputStream\(|setAutoTypeSupport\(true'
        bad: |
          Object order = new ObjectInputStream(request.getInputStream()).readObject();
        good: |
          Order order = json.readValue(request.getInputStream(), Order.class);

  - id: secret-in-log
    severity: warning
    reason: {en: Logs are kept longer and read more widely than the database., zh: 日志比数据库保存得更久，能看到的人也更多。}
    fix: {en: Log the user's id instead., zh: 只记录用户 ID。}
    match:
      - files: ["*.{py,java,kt,go,dart,%{scripts}}", *no_tooling]
        needs: [password, accesstoken, refreshtoken, _token]
        pattern: '(?i)\b(?:log(?:ger|ging)?|console)\.(?:log|debug|info|warn(?:ing)?|error|print)(?:f|ln)?\((?:(?:[^()\n]*[,+])?\s*(?:\{ )?(?:\w+\.)*(?:get)?%{credential}(?:\(\))?\s*[,)}]|[^()\n]*\{(?:\w+\.)*%{credential}\})'
        bad: |
          logger.info("login %s %s", name, form.password)

          logger.info(f"issued {access_token}")
        good: |
          logger.info("wrong password for %s", user.id)

  - id: path-from-request
    severity: error
    forbids: {en: File paths taken from a request, zh: 直接用请求参数拼文件路径}
    reason: {en: A name with ../ reaches any file on the server., zh: 文件名里带 ../ 就能读写服务器上的任意文件。}
    fix: {en: "Name stored files yourself, and look them up by id.", zh: 存储的文件由服务端命名，按 ID 查找。}
    match:
      - only: {backend_languages: [typescript]}
        part: backend
        files: ["*.{js,mjs,cjs,ts}"]
        needs: [sendFile(, download(, readFile, writeFile, createReadStream(, unlink]
        pattern: '(?:\b(\w+) = (?:path\.\w+\()?[^()\n]*?%{requested}%{soon})?\b(?P<at>sendFile|download|(?:read|write)File(?:Sync)?|createReadStream|unlink(?:Sync)?)\(\s*(?:path\.\w+\([^()]*?|[^(),]*?)\b(?(1)\1\s*[,)]|%{requested})'
        line_lacks: \broot\b\s*[:}]
        file_lacks: basename|startsWith\(|sanitiz
        bad: |
          res.sendFile(path.join(uploads, req.params.name))
        good: |
          res.sendFile(req.params.name, { root: uploads })
      - only: {backend_languages: [python]}
        files: ["*.py"]
        needs: [.filename, request.GET, request.POST]
        pattern: '(?:\b(?:open|FileResponse|os\.path\.join)\([^()\n]*?|[\w)] / |= f["''][^"''\n]*/\{)\b(?:(?:file|upload|upload_file|image)\.filename\b(?![.\[])|request\.(?:GET|POST)\b)'
        file_lacks: secure_filename|basename|is_relative_to|safe_join
        bad: |
          with open(f"uploads/{file.filename}", "wb") as target: ...
        good: |
          with open(f"uploads/{uuid4()}", "wb") as target: ...
      - only: {backend_languages: [java]}
        files: ["*.java"]
        needs: [getOriginalFilename, getParameter(]
        pattern: '(?:String (\w+) = (?:\w+\.getOriginalFilename|req\w*\.getParameter)\([^()]*\);(?:(?!\b\1 = )[\s\S]){0,300}?)?(?P<at>new File|Paths\.get|Path\.of|\.resolve)\([^()\n]*?\b(?(1)\1\)|\w+\.get(?:OriginalFilename|Parameter)\()'
        file_lacks: normalize\(|getCanonical|"\.\.
        bad: |
          file.transferTo(new File(folder, file.getOriginalFilename()));
        good: |
          file.transferTo(new File(folder, UUID.randomUUID().toString()));
      - only: {backend_languages: [go]}
        files: ["*.go"]
        needs: [.Query(, .Param(, .FormValue(]
        pattern: '(?:\b(\w+) := (?:c|ctx|r)\.(?:Query|FormValue)\(%{soon})?\b(?P<at>os\.(?:Open|ReadFile|Remove|Create)|c\.File|filepath\.Join)\([^()\n]*?\b(?(1)\1\)|(?:c|ctx|r)\.(?:Query|Param|FormValue)\()'
        file_lacks: IsLocal|HasPrefix|\.Base\(|"\.\.
        bad: |
          c.File("uploads/" + c.Query("name"))
        good: |
          c.File(filepath.Join("uploads", stored.Key))

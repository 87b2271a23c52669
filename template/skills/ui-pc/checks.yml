rules:
  - id: raw-html
    severity: warning
    reason: {en: Markup from a user runs as script in other people's sessions., zh: 用户提交的内容会在别人的会话里当脚本执行。}
    fix: {en: "Render it as text, or pass it through a sanitizer such as DOMPurify.", zh: 按文本渲染，或先用 DOMPurify 等工具过滤。}
    match:
      - only: {parts: [web]}
        part: web
        files: ["*.{%{scripts}}"]
        needs: [v-html, dangerouslySetInnerHTML, .innerHTML]
        pattern: '\bv-html=|\bdangerouslySetInnerHTML=|\.innerHTML\s*\+?=\s*(?:[a-zA-Z_]|`[^`]*\$\{)'
        file_lacks: (?i)sanitiz|purify|\bxss\b|escapeHtml
        bad: |
          panel.innerHTML = comment.body
        good: |
          panel.innerHTML = DOMPurify.sanitize(comment.body)

  - id: unstable-key
    severity: error
    forbids: {en: A random or clock-based list key, zh: 用随机数或时间作列表 key}
    reason: {en: "Each render makes new keys, so every row is rebuilt and loses its state and focus.", zh: 每次渲染 key 都变，所有行都会重建并丢失状态和焦点。}
    fix: {en: Use the item's id., zh: 改用数据的 ID。}
    match:
      - only: {parts: [web]}
        part: web
        files: ["*.{vue,jsx,tsx}"]
        needs: [Math.random, Date.now, uuid, nanoid, randomUUID]
        pattern: '\bkey=["{](?:`[^`]*?\$\{)?(?:Math\.random|Date\.now|uuid(?:v4)?|nanoid|crypto\.randomUUID)\(\)'
        bad: |
          <li v-for="order in orders" :key="Math.random()" />
        good: |
          <li v-for="order in orders" :key="order.id" />

  - id: local-address
    severity: warning
    reason: {en: It works only on the machine where it was written., zh: 它只在写代码的这台机器上能用。}
    fix: {en: Take the base URL from the build's settings., zh: 从构建配置读取基础地址。}
    match:
      - only: {parts: [web]}
        part: web
        files: ["*.{%{scripts}}", "!*config*"]
        needs: [//localhost, //127.0.0.1, //192.168.]
        pattern: '(?:\b(?:fetch|axios(?:\.\w+)?|WebSocket|EventSource)\(|(?:baseURL|url):|\b(?i:(?:api_?)?base_?url|api_?(?:url|base)) =)\s*%{quote}\w+://(?:localhost|127\.0\.0\.1|192\.168\.)'
        bad: |
          const api = axios.create({ baseURL: 'http://localhost:8080' })
        good: |
          const api = axios.create({ baseURL: import.meta.env.VITE_API_URL })

  - id: status-not-checked
    severity: warning
    reason: {en: "fetch resolves on a 401 or 500 too, so the error body is taken for data.", zh: fetch 遇到 401、500 也不会 reject，错误信息会被当成数据。}
    fix: {en: Check response.ok first., zh: 先判断 response.ok。}
    match:
      - only: {parts: [web]}
        part: web
        files: ["*.{%{scripts}}"]
        needs: [fetch(]
        pattern: '(?<![.\w$])fetch\(%{soon}\.json\(\)'
        file_lacks: \.(?:ok|status|code|success)\b
        bad: |
          const orders = await (await fetch('/orders')).json()
        good: |
          const response = await fetch('/orders'); if (response.ok) show(await response.json())

  - id: loading-stuck
    severity: warning
    reason: {en: "If the request fails, the spinner stays and the button stays disabled.", zh: 请求一失败，loading 就一直转，按钮也一直是禁用的。}
    fix: {en: Reset it in a finally block., zh: 在 finally 里复位。}
    match:
      - only: {parts: [web]}
        part: web
        files: ["*.{vue,jsx,tsx}"]
        needs: [oading, ubmitting, aving]
        pattern: '(?:[lL]oading|[sS]ubmitting|[sS]aving)(?:(?:\.value)? = |\()true\)?;?\s+(?:const [^=\n]+ = )?await (?:(?!catch|finally|\btry\b|^ {0,2}\})[\s\S]){0,400}?(?:oading|ubmitting|aving)(?:(?:\.value)? = |\()false(?![^{}]*\}\s*(?:catch|finally))'
        bad: |
          <script setup>loading.value = true; await save(); loading.value = false</script>
        good: |
          <script setup>loading.value = true; try { await save() } finally { loading.value = false }</script>

  - id: id-as-number
    severity: warning
    reason: {en: "JavaScript rounds integers above 2^53, so a snowflake id becomes another row's.", zh: JavaScript 会舍入超过 2^53 的整数，雪花 ID 会变成另一条记录的。}
    fix: {en: Keep ids as strings., zh: ID 一律保持字符串。}
    match:
      - only: {parts: [web], persistence: [mybatis-plus]}
        files: ["*.{%{scripts}}"]
        needs: [Number(, parseInt(]
        pattern: '\b(?:Number|parseInt)\((?:[\w?]+\.)*(?:id|\w+Id)\b(?: as \w+)?[,)]'
        bad: |
          const id = Number(route.params.id)
        good: |
          const id = String(route.params.id)

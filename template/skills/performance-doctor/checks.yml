rules:
  - id: query-in-loop
    severity: warning
    reason: {en: A thousand items make a thousand round trips., zh: 一千条数据就是一千次数据库往返。}
    fix: {en: "Fetch them all before the loop, with IN or a join.", zh: 在循环之前用 IN 或关联一次查出。}
    match:
      - only: {backend_languages: [python]}
        files: ["*.py", "!**/{migrations,versions,commands}/**"]
        needs: [.objects., get_object_or_404, session.get(, db.get(, .query(, select(]
        pattern: '^[ \t]*(?P<at>for) .+ in (?!range).+:(?=[ \f]*$)'
        body_has: '\bget_object_or_404\(|\.objects\.(?:get\(|filter%{parens}\.(?:count|first|exists)\()|\b(?:session|db)\.(?:get\([A-Z]|query\(|(?:exec|execute|scalars?)\(\s*select\()'
        bad: |
          for item in items:
              product = session.get(Product, item.product_id)
        good: |
          for product in session.scalars(select(Product).where(Product.id.in_(ids))):
              total += product.price
      - only: {backend_languages: [java]}
        files: ["*.java"]
        needs: [apper.select, epository.find, Dao.select, ervice.getById]
        pattern: '\bfor \((?:[^;:\n]+:[^\n]+|int \w+ = 0; [^\n]+\+\+)\)\s*\{|\.(?:forEach|map)\('
        body_has: '(?:[mM]apper|[rR]epository|Dao)\.(?:select|find)\w*\(|ervice\.getById\('
        bad: |
          for (Item item : items) { products.add(productMapper.selectById(item.getProductId())); }
        good: |
          products = productMapper.selectBatchIds(ids);
      - only: {backend_languages: [typescript]}
        part: backend
        files: ["*.{js,mjs,cjs,ts}", "!**/{migrations,seeds}/**"]
        needs: [.findOne, .findUnique, .findFirst, .findBy, .findMany]
        pattern: '\bfor \((?:const|let) [^\n]+ of [^\n]+\)\s*\{|\.(?:forEach|map)\((?=async)'
        body_has: '\.find(?:One|Unique|First|By|Many)\w*\('
        bad: |
          for (const item of items) { products.push(await repository.findOneBy({ id: item.productId })) }
        good: |
          const products = await repository.findBy({ id: In(ids) })
      - only: {backend_languages: [go]}
        files: ["*.go"]
        needs: [.First(&, .Find(&, .QueryRow]
        pattern: '\bfor [^\n]*\brange [^\n]+\{$'
        body_has: '\.(?:(?:First|Find)\(&|QueryRow(?:Context)?\()'
        bad: |
          for _, item := range items {
            err = db.First(&product, item.ProductID).Error
          }
        good: |
          err = db.Find(&products, ids).Error
      - only: {backend_languages: [python]}
        files: ["*.py"]
        needs: [.objects.get(, session.get(, db.get(]
        pattern: '\[\s*(?:await )?(?:\w+\.objects\.get(?=\()|(?:session|db)\.get(?=\([A-Z]))%{parens}\s+for '
        bad: |
          products = [Product.objects.get(pk=id) for id in ids]
        good: |
          products = Product.objects.in_bulk(ids)

  - id: blocking-in-async
    severity: error
    forbids: {en: Blocking calls in an async function, zh: 在 async 函数里做阻塞调用}
    reason: {en: It stalls the event loop and with it every other request., zh: 它会卡住事件循环，其他请求全部跟着等。}
    fix: {en: "Await asyncio.sleep or an async client, or use a plain def.", zh: 改为 await asyncio.sleep 或异步客户端，或者改用普通 def。}
    match:
      - only: {backend_languages: [python]}
        files: ["*.py"]
        needs: [time.sleep(, import sleep, requests., httpx., urlopen(]
        pattern: '\basync def \w+%{parens}[^:\n]*:'
        body_has: '(?<![.\w])(?<!await )(?:time\.sleep|(?<=  )sleep|(?:requests|httpx)\.(?:get|post|put|patch|delete|request)|urlopen)\('
        body_lacks: '\bdef |to_thread|in_executor|in_threadpool|sync_to_async|run_sync'
        file_has: '^import (?:\w+, )*(?:time|requests|httpx)\b|import urlopen|^from time import sleep'
        bad: |
          import requests
          async def rates():
              return requests.get(URL, timeout=5).json()
        good: |
          import requests
          def rates():
              return requests.get(URL, timeout=5).json()

  - id: no-timeout
    severity: warning
    reason: {en: One slow server then holds your workers for ever., zh: 对方一慢，你的工作线程就会被一直占着。}
    fix: {en: Set a timeout on the call or its client., zh: 给这次调用或它的客户端设置超时。}
    match:
      - only: {backend_languages: [python]}
        files: ["*.py"]
        needs: [requests.]
        pattern: '(?<![.\w])requests\.(?:get|post|put|patch|delete|request)\('
        body_lacks: timeout\s*=|\*\*
        file_has: '^[ \t]*import (?:\w+, )*requests\b'
        bad: |
          import requests
          requests.post(url, json=body)
        good: |
          import requests
          requests.post(url, json=body, timeout=5)
      - only: {backend_languages: [go]}
        files: ["*.go"]
        needs: [http.Get(, http.Post, "http.Client{}"]
        pattern: '\bhttp\.(?:(?:Get|Post|PostForm)\(|Client\{\})'
        file_lacks: Timeout
        bad: |
          response, err := http.Get(url)
        good: |
          client := &http.Client{Timeout: 5 * time.Second}
      - only: {backend_languages: [java]}
        files: ["*.java"]
        needs: [new RestTemplate()]
        pattern: 'new RestTemplate\(\)'
        file_lacks: Timeout|setRequestFactory
        bad: |
          RestTemplate client = new RestTemplate();
        good: |
          RestTemplate client = new RestTemplate(factoryWithTimeouts);

  - id: sync-in-handler
    severity: warning
    reason: {en: Node serves nobody else until it returns., zh: 它返回之前，Node 无法处理其他任何请求。}
    fix: {en: Await the promise version., zh: 改为 await 异步版本。}
    match:
      - only: {backend_languages: [typescript]}
        part: backend
        files: ["*.{js,mjs,cjs,ts}"]
        needs: [Sync(]
        pattern: '(?:\(_?req\b[^()]*\)[^{\n]*|@(?:Get|Post|Put|Patch|Delete)%{parens}%{annotations}(?:async )?\w+%{parens}[^{\n]*)\{'
        body_has: '\b(?:readFile|writeFile|exec|hash|compare|pbkdf2|scrypt)Sync\('
        bad: |
          app.post('/login', (req, res) => { res.json(bcrypt.compareSync(req.body.password, hash)) })
        good: |
          const template = fs.readFileSync('mail.html')

  - id: timer-never-cleared
    severity: warning
    reason: {en: "It keeps running after the component is gone, once more for each visit.", zh: 组件销毁后它还在运行，每进一次页面就多一个。}
    fix: {en: Remove it when the component unmounts., zh: 在组件卸载时清除。}
    match:
      - only: {parts: [web, mobile], languages: [typescript]}
        files: &components ["*.{vue,nvue,jsx,tsx}", "!{App,main,index}.{jsx,tsx}", "!App.vue"]
        needs: [setInterval(]
        pattern: '\bsetInterval\('
        file_lacks: clearInterval|clearTimeout
        bad: |
          <script setup>onMounted(() => setInterval(load, 5000))</script>
        good: |
          <script setup>const timer = setInterval(load, 5000); onUnmounted(() => clearInterval(timer))</script>
      - only: {parts: [web]}
        files: *components
        needs: [.addEventListener(]
        pattern: '\b(?:window|document)\.addEventListener\('
        file_lacks: removeEventListener|\bsignal\b|once:\s*true
        bad: |
          <script setup>window.addEventListener('resize', fit)</script>
        good: |
          <script setup>useEventListener(window, 'resize', fit)</script>

security-guard:
  rules:
    - id: sql-from-strings
      match:
        - files: ["*.xml"]
          needs: ["<mapper"]
          pattern: '(?i)(?:[=<>]|\blike|\bin\s*\(|\bvalues\s*\((?:[^()<]{0,200}?,)?(?=\s*'')|concat\(''%'',)(?<!["/\w]>)[ \t]*''?%?\$\{(?!@|ew\.|params\.dataScope|alias|[\w.]*(?:sql|table|column))(?![\w.]+\}\.)'
          file_lacks: '\$\{r[''"]|<#' # a generator's FreeMarker template
          warn_near: 'test="[^"]*?(\w+) (?:>|&[gl]t;|==)=? \d[\s\S]*[^''%]\$\{\1\}' # compared as a number
          bad: |
            <mapper><select id="find">select * from orders where code = '${code}'</select></mapper>
          good: |
            <mapper><select id="find">select * from orders where code = #{code} ${ew.customSqlSegment}</select></mapper>
        - files: ["*.java"]
          needs: ["@select", "@update", "@delete"]
          pattern: '(?i)@(?:Select|Update|Delete)\((?:[^()]|%{parens})*?%{sql_value}\$\{(?!ew\.)'
          bad: |
            @Select("select * from orders where code = '${code}'")
          good: |
            @Select("select * from orders where code = #{code}")
        - files: ["*.java"]
          needs: [.apply(", .insql(, .setsql("]
          pattern: '(?i)\.(?:apply|inSql|setSql)\([^"\n]*"[^"\n]*(?:%{sql_value}|\('')"\s*\+\s*%{variable}'
          trace_after: '%{sql_slot}'
          bad: |
            query.apply("date(paid_at) = '" + day + "'");
          good: |
            query.apply("date(paid_at) = {0}", day);
    - id: cors-any-origin
      match:
        - files: ["*.{java,kt}"]
          needs: [originpattern]
          pattern: '(?i)AllowedOriginPatterns?\((?:[\w.]+\()?"\*"\)|originPatterns = "\*"'
          file_has: '[aA]llowCredentials(?:\(| = ")true'
          warn_in: ['%{samples}', '%{for_development}']
          warn_near: (?i)development|\bis_?dev|\bif .*debug
          bad: |
            registry.addMapping("/**").allowedOriginPatterns("*").allowCredentials(true);
          good: |
            registry.addMapping("/**").allowedOriginPatterns("https://*.shop.test").allowCredentials(true);

backend-annotations:
  rules:
    - id: proxy-on-private
      severity: error
      forbids: {en: "`@Transactional`, `@Async` or `@Cacheable` on a private or static method", zh: 在私有或静态方法上加 `@Transactional`、`@Async`、`@Cacheable`}
      reason: {en: "Spring's proxy cannot reach this method, so the annotation does nothing.", zh: Spring 的代理拦截不到这个方法，注解不会生效。}
      fix: {en: Make it a public method of another bean., zh: 改成另一个 Bean 的 public 方法。}
      match:
        - files: ["*.java"]
          needs: &proxied ["@Transactional", "@Async", "@Cache", "@PreAuthorize", "@Retryable"]
          pattern: '@(?:Transactional|Async|Cacheable|CacheEvict|CachePut|PreAuthorize|Retryable)\b(?:%{parens})?%{annotations}(?:private|(?:public |protected )?static) (?!(?:static |final )*class)'
          bad: |
            @Transactional(rollbackFor = Exception.class)
            private void settle(Order order) {}
          good: |
            @Transactional
            public void settle(Order order) {}
    - id: checked-exception-commits
      severity: warning
      forbids: {en: Checked exceptions under a bare `@Transactional`, zh: 抛受检异常的事务不写 `rollbackFor`}
      reason: {en: Spring commits the transaction when a checked exception leaves the method., zh: 方法抛出受检异常时，Spring 仍会提交事务。}
      fix: {en: Add rollbackFor = Exception.class., zh: 加上 rollbackFor = Exception.class。}
      match:
        - files: ["*.java"]
          needs: ["@Transactional"]
          pattern: '@Transactional\b(?!\()%{annotations}public [^(){};]+%{parens}\s*throws (?:\w+, )*(?:IO|SQL|JsonProcessing|Parse|Messaging)?Exception'
          bad: |
            @Transactional
            public void load(Path file) throws IOException {}
          good: |
            @Transactional(rollbackFor = Exception.class)
            public void load(Path file) throws IOException {}

api-development:
  rules:
    - id: unvalidated-body
      match:
        - files: ["*.java"]
          needs: ["@RequestBody"]
          pattern: '@RequestBody (?:final )?(?!MultipartFile|String|List|Set|Long|byte)[A-Z]'
          line_lacks: "@Valid"
          file_has: "@(?:Rest)?Controller"
          bad: |
            @RestController class Orders { void add(@RequestBody OrderForm form) {} }
          good: |
            @RestController class Orders { void add(@Valid @RequestBody OrderForm form) {} }
    - id: response-types
      match:
        - files: ["*Controller.java"]
          needs: [.entity., .domain., .model., .dataobject.]
          pattern: '^import [\w.]+\.(?:entity|domain|model|dataobject)\.(?:(?!vo|bo|dto|req|res|query|form|param)\w+\.)?(?!R;|Page|Sort|Ajax|\w*(?:V[Oo]|B[Oo]|D[Tt][Oo]|Body|Request|Response|Result|Query|Form|Param|Model|LoginUser);)(\w+);(?=[\s\S]*?(?P<at>@RequestBody \1\b|public (?:\w+<)*\1>* \w+\())'
          followed: '(?:V[Oo]|B[Oo]|D[Tt][Oo]|Response)\b'
          bad: |
            import com.shop.entity.Order;
            class OrderController { public List<Order> list() {} }
          good: |
            import com.shop.entity.Order;
            class OrderController { public List<OrderVo> list() {} }

architecture-design:
  rules:
    - id: service-layer
      match:
        - files: ["*Controller.java"]
          needs: [Repository, Mapper, Dao, JdbcTemplate, EntityManager]
          pattern: '^import (?!org\.springframework|org\.mapstruct)[\w.]+\.(?:mapper|dao)\.(?:\w+\.)*(\w+(?:Mapper|Dao));(?=[\s\S]*?(?P<at>\b\1 \w+;))|\b(?:(?!\w*(?:Context|Client|Token|Session|Registration))[A-Z]\w+Repository|JdbcTemplate|EntityManager) \w+;'
          followed: '\w+Service \w+;'
          warn_in: ['%{samples}', '{health,app.controller}*']
          bad: |
            class OrderController { private final OrderRepository orders; }

            import com.shop.mapper.OrderMapper;
            class OrderController { private final OrderMapper orders; }
          good: |
            class OrderController { private final OrderService orders; private final ObjectMapper json; }

code-patterns:
  rules:
    - id: constructor-injection
      match:
        - files: ["*{Controller,Service,ServiceImpl}.java"]
          needs: ["@Autowired", "@Resource", "@Inject"]
          pattern: '@(?:Autowired|Resource|Inject)\b(?!\(required)(?:%{parens})?%{annotations}(?:private |protected )?[\w.<>, ?]+ \w+;'
          file_lacks: '@Lazy|abstract class'
          followed: 'private final [A-Z]\w+ \w+;'
          bad: |
            @Autowired
            private OrderService orders;
          good: |
            private final OrderService orders;
    - id: decimal-from-double
      severity: error
      forbids: {en: "`new BigDecimal(0.1)`", zh: 用小数字面量构造 BigDecimal}
      reason: {en: "It keeps the double's error: 0.1 becomes 0.1000000000000000055…", zh: 它会保留 double 的误差，0.1 会变成 0.1000000000000000055…}
      fix: {en: 'Pass a string: new BigDecimal("0.1").', zh: '改传字符串：new BigDecimal("0.1")。'}
      match:
        - files: ["*.java"]
          needs: [new BigDecimal(]
          pattern: 'new BigDecimal\(-?\d+\.(?!(?:0|5|25|75)0*[dDfF]?\))\d+[dDfF]?\)'
          bad: |
            BigDecimal rate = new BigDecimal(0.06);
          good: |
            BigDecimal rate = new BigDecimal("0.06");
    - id: shared-date-format
      severity: error
      forbids: {en: A static `SimpleDateFormat`, zh: 静态的 `SimpleDateFormat`}
      reason: {en: "It is not thread-safe, so concurrent requests get each other's dates.", zh: 它不是线程安全的，并发请求会得到错乱的日期。}
      fix: {en: Use DateTimeFormatter., zh: 改用 DateTimeFormatter。}
      match:
        - files: ["*.java"]
          needs: [SimpleDateFormat]
          pattern: '\bstatic (?:final )?(?:Simple)?DateFormat \w+\s*='
          file_lacks: synchronized
          bad: |
            private static final SimpleDateFormat DAY = new SimpleDateFormat("yyyy-MM-dd");
          good: |
            private static final DateTimeFormatter DAY = DateTimeFormatter.ISO_DATE;
    - id: ids-compared-by-identity
      severity: warning
      forbids: {en: Comparing boxed ids with `==`, zh: 用 `==` 比较包装类型的 ID}
      reason: {en: "Long objects above 127 are equal but not identical, so it passes in tests and fails later.", zh: 大于 127 的 Long 值相等却不是同一个对象，测试能过，上线出错。}
      fix: {en: Use Objects.equals., zh: 改用 Objects.equals。}
      match:
        - files: ["*.java"]
          needs: [Id() ==, Id() !=]
          pattern: '\.get\w*Id\(\) [!=]= [\w.]+\.get\w*Id\(\)(?!\.)|\bLong (\w+)[,)]%{soon}(?P<at>\.get\w*Id\(\)) [!=]= \1\b'
          bad: |
            if (order.getUserId() == user.getId()) {}
          good: |
            if (Objects.equals(order.getUserId(), user.getId())) {}

error-handler:
  rules:
    - id: print-stack-trace
      severity: error
      forbids: {en: "`printStackTrace()`", zh: 调用 `printStackTrace()`}
      reason: {en: "It bypasses the log, so the failure has no time, level or request id.", zh: 它绕过了日志系统，故障没有时间、级别和请求 ID。}
      fix: {en: 'Use log.error("what failed", e), or rethrow.', zh: '改用 log.error("哪一步失败", e)，或继续抛出。'}
      match:
        - files: ["*.{java,kt}"]
          needs: [.printStackTrace()]
          pattern: '\.printStackTrace\(\)'
          warn_near: (?i)\blog(?:ger)?\.(?:error|warn|info)|void main\(
          bad: |
            try { charge(order); } catch (IOException e) { e.printStackTrace(); }
          good: |
            try { charge(order); } catch (IOException e) { log.error("charge failed", e); }
    - id: console-output
      severity: warning
      forbids: {en: "`System.out` in place of the logger", zh: 用 `System.out` 代替日志}
      reason: {en: "It has no level, time or request id, and cannot be switched off.", zh: 它没有级别、时间和请求 ID，也关不掉。}
      fix: {en: Use the class's logger., zh: 改用本类的日志对象。}
      match:
        - files: ["*.java"]
          needs: [System.out.print, System.err.print]
          pattern: 'System\.(?:out|err)\.print'
          file_lacks: static void main\(
          bad: |
            System.out.println("paid " + order.getId());
          good: |
            log.info("paid {}", order.getId());
    - id: cause-dropped
      severity: warning
      forbids: {en: Rethrowing only an exception's message, zh: 只带 message 重新抛异常}
      reason: {en: The original stack trace is lost., zh: 原始堆栈会丢失。}
      fix: {en: Pass the exception as the cause., zh: 把原异常作为 cause 传入。}
      match:
        - files: ["*.java"]
          needs: [getMessage())]
          pattern: 'throw new (?:Runtime|IllegalState)Exception\((?:"[^"\n]*" \+ )?\w+\.getMessage\(\)\)'
          bad: |
            throw new RuntimeException(e.getMessage());
          good: |
            throw new IllegalStateException("export failed", e);

database-ops:
  rules:
    - id: destructive-migration
      match:
        - files: ["**/{changelog,changelogs,liquibase}/**/*.{xml,yml,yaml}"]
          needs: [dropColumn, dropTable]
          pattern: '(?:<|- )drop(?:Column|Table)\b(?!(?:(?!<rollback|changeSet)[\s\S]){0,2000}?</rollback)'
          file_lacks: 'rollback:'
          bad: |
            <changeSet id="2"><dropTable tableName="coupons"/></changeSet>
          good: |
            <changeSet id="2"><createTable tableName="coupons"/><rollback><dropTable tableName="coupons"/></rollback></changeSet>
    - id: schema-auto-sync
      match:
        - files: ["application*.{yml,yaml,properties}", "!*-{dev,test,local,h2}.*"]
          needs: [ddl-auto]
          pattern: 'ddl-auto\s*[:=]\s*(?:create|update)'
          bad: |
            ddl-auto: update
          good: |
            ddl-auto: validate
    - id: ordinal-enum
      severity: warning
      forbids: {en: Storing an enum by position, zh: 按序号存储枚举}
      reason: {en: Adding or reordering a constant changes the meaning of stored rows., zh: 增加或调整枚举项后，已有数据的含义就变了。}
      fix: {en: "Use @Enumerated(EnumType.STRING).", zh: 改用 @Enumerated(EnumType.STRING)。}
      match:
        - only: {persistence: [jpa]}
          files: ["*.java"]
          needs: ["@Enumerated"]
          pattern: '@Enumerated\b(?!\([^()]*STRING)'
          bad: |
            @Enumerated private State state;
          good: |
            @Enumerated(EnumType.STRING) private State state;

performance-doctor:
  rules:
    - id: unbounded-pool
      severity: warning
      forbids: {en: Thread pools from `Executors`, zh: 用 `Executors` 创建线程池}
      reason: {en: "Their queue or thread count has no limit, so a burst exhausts memory.", zh: 它的队列或线程数没有上限，流量一大就会耗尽内存。}
      fix: {en: Inject an executor with a bounded queue., zh: 注入一个有界队列的线程池。}
      match:
        - files: ["*.java"]
          needs: [Executors.new]
          pattern: 'Executors\.new(?:Cached|Fixed)ThreadPool\('
          bad: |
            ExecutorService pool = Executors.newCachedThreadPool();
          good: |
            private final ThreadPoolTaskExecutor pool;

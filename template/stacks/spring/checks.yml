security-guard:
  rules:
    - id: sql-from-strings
      match:
        - files: ["*.xml"]
          needs: ["<mapper"]
          pattern: '(?i)(?:[=<>]|\blike|\bin\s*\(|\bvalues\s*\((?:[^()<]{0,200}?,)?(?=\s*'')|concat\(''%'',)(?<!["/\w]>)[ \t]*''?%?\$\{(?!@|ew\.|params\.dataScope|alias|[\w.]*(?:sql|table|column))(?![\w.]+\}\.)'
          file_lacks: '\$\{r[''"]|<#' # a generator's FreeMarker template
          warn_near: 'test="[^"]*?(\w+) (?:>|&[gl]t;|==)=? \d[\s\S]*[^''%]\$\{\1\}|= ?\$\{[\w.]*(?i:count|timeout|num|size)\}' # a number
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

code-patterns:
  rules:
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
    - id: cause-dropped
      severity: warning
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

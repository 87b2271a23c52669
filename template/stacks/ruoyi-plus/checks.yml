crud-development:
  rules:
    - id: classic-ruoyi-api
      severity: error
      forbids: {en: "Classic RuoYi's `AjaxResult`, `startPage` or `@PreAuthorize`", zh: 使用原版若依的 `AjaxResult`、`startPage`、`@PreAuthorize`}
      reason: {en: "RuoYi-Vue-Plus has none of these; they belong to the original RuoYi.", zh: 这些是原版若依的写法，RuoYi-Vue-Plus 里没有。}
      fix: {en: "Use R, PageQuery and @SaCheckPermission.", zh: 改用 R、PageQuery 和 @SaCheckPermission。}
      match:
        - files: ["*.java"]
          needs: [AjaxResult, startPage(), getDataTable(, "@ss.has"]
          pattern: 'public AjaxResult\b|return (?:AjaxResult\.|getDataTable\()|(?<![.\w])startPage\(\);|@PreAuthorize\("@ss\.has'
          bad: |
            @PreAuthorize("@ss.hasPermi('shop:order:list')")
          good: |
            @SaCheckPermission("shop:order:list")

backend-annotations:
  rules:
    - id: write-without-permission
      severity: warning
      reason: {en: Every user who is logged in can call it., zh: 任何已登录用户都能调用它。}
      fix: {en: 'Add @SaCheckPermission("module:business:action").', zh: '加上 @SaCheckPermission("模块:业务:操作")。'}
      match:
        - files: ["*Controller.java"]
          needs: [BaseController]
          pattern: '[;{}](?!%{annotations}@Sa(?:Check|Ignore))%{annotations}(?P<at>@(?:Post|Put|Delete)Mapping)\b(?!(?:%{parens})?%{annotations}@Sa(?:Check|Ignore))'
          file_has: '@SaCheckPermission'
          bad: |
            class OrderController extends BaseController {
              @SaCheckPermission("shop:order:list") @GetMapping("/list") public R<Void> list() {}
              @DeleteMapping("/{ids}") public R<Void> remove() {}
            }
          good: |
            class OrderController extends BaseController {
              @SaCheckPermission("shop:order:remove") @Log(title = "Order") @DeleteMapping("/{ids}") public R<Void> remove() {}
            }
    - id: data-permission-off-mapper
      severity: warning
      reason: {en: "It is meant for mappers; elsewhere it can be ignored, and the rows go unfiltered.", zh: 它是给 Mapper 用的，放在别处可能不生效，数据就不会被过滤。}
      fix: {en: Move it to the mapper's method., zh: 移到 Mapper 的方法上。}
      match:
        - files: ["*{ServiceImpl,Controller}.java"]
          needs: ["@DataPermission"]
          pattern: '@DataPermission\(\s*\{?\s*@DataColumn'
          bad: |
            @DataPermission({@DataColumn(key = "deptName", value = "dept_id")})
            public List<OrderVo> queryList(OrderBo bo) {}
          good: |
            public List<OrderVo> queryList(OrderBo bo) {}
    - id: raw-redis-template
      severity: warning
      reason: {en: It skips the tenant's key prefix and the project's codec., zh: 它绕过了租户的键前缀和项目统一的序列化。}
      fix: {en: Use RedisUtils or CacheUtils., zh: 改用 RedisUtils 或 CacheUtils。}
      match:
        - files: ["*{ServiceImpl,Service,Controller}.java"]
          needs: [RedisTemplate]
          pattern: 'RedisTemplate(?:<[^;\n]*>)? \w+;'
          bad: |
            private final StringRedisTemplate redis;
          good: |
            RedisUtils.setCacheObject(key, order, Duration.ofMinutes(5));

api-development:
  rules:
    - id: data-sent-as-message
      severity: warning
      reason: {en: "With one string it sets msg, and data stays null.", zh: 只传一个字符串时设置的是 msg，data 仍是 null。}
      fix: {en: "Write R.ok(message, text).", zh: "改成 R.ok(提示语, text)。"}
      match:
        - files: ["*Controller.java"]
          needs: [R<String>]
          pattern: '\bR<String> \w+%{parens}[^{;]*\{'
          body_has: '\bR\.ok\([a-z](?:[^(),]|%{parens})*\)'
          bad: |
            public R<String> link(Long id) { return R.ok(orders.link(id)); }
          good: |
            public R<String> link(Long id) { return R.ok("操作成功", orders.link(id)); }
    - id: own-object-mapper
      severity: warning
      reason: {en: "It lacks the shared settings, so long ids are written as numbers that JavaScript rounds.", zh: 它没有全局配置，长 ID 会按数字输出，到前端就丢精度。}
      fix: {en: Use JsonUtils., zh: 改用 JsonUtils。}
      match:
        - files: ["*{ServiceImpl,Controller}.java"]
          needs: [new ObjectMapper(]
          pattern: 'new ObjectMapper\('
          bad: |
            String json = new ObjectMapper().writeValueAsString(order);
          good: |
            String json = JsonUtils.toJsonString(order);

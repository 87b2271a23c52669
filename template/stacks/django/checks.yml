security-guard:
  rules:
    - id: cors-any-origin
      match:
        - files: ["*.py"]
          needs: [CORS_ALLOW_CREDENTIALS]
          pattern: '^CORS_(?:ALLOW_ALL_ORIGINS|ORIGIN_ALLOW_ALL) = True'
          file_has: '^CORS_ALLOW_CREDENTIALS = True'
          warn_in: ['%{samples}', '%{for_development}']
          warn_near: (?i)development|\bis_?dev|\bif .*debug
          bad: |
            CORS_ALLOW_ALL_ORIGINS = True
            CORS_ALLOW_CREDENTIALS = True
          good: |
            CORS_ALLOWED_ORIGINS = ["https://shop.test"]
            CORS_ALLOW_CREDENTIALS = True
    - id: unescaped-html
      severity: warning
      reason: {en: The values in it reach the page unescaped., zh: 其中的值会不经转义直接进入页面。}
      fix: {en: "Use format_html with the values as arguments.", zh: 改用 format_html，把值作为参数传入。}
      match:
        - files: ["*.py"]
          needs: [mark_safe(, format_html(]
          pattern: '\b(?:mark_safe|format_html)\((?=\s*(?:f["'']|(["''])(?:(?!\1).)*\1\s*(?:[%+]|\.format)))'
          body_lacks: escape\(
          bad: |
            link = mark_safe(f"<b>{user.name}</b>")
          good: |
            link = format_html("<b>{}</b>", user.name)

api-development:
  rules:
    - id: mass-assignment
      match:
        - files: ["*.py", "!admin.py", "!filter*.py"]
          needs: [__all__, "**request."]
          pattern: '\bfields = ["'']__all__|\.(?:create|update)\(\*\*request\.(?:data|POST)'
          bad: |
            class Meta:
                fields = "__all__"
          good: |
            class Meta:
                fields = ["code", "note"]
    - id: validation-ignored
      severity: error
      forbids: {en: Ignoring what `is_valid()` returns, zh: 不看 `is_valid()` 的结果}
      reason: {en: Invalid input goes on to the next line., zh: 不合法的输入会继续往下执行。}
      fix: {en: "Branch on it, or pass raise_exception=True to a serializer.", zh: 根据结果分支处理，或给序列化器传 raise_exception=True。}
      match:
        - files: ["*.py"]
          needs: [.is_valid()]
          pattern: '^[ \t]*(?P<at>\w+)\.is_valid\(\)\s+(?:\w+ = )?\1\.(?:save\(|validated_data|cleaned_data)'
          bad: |
            serializer.is_valid()
            serializer.save()
          good: |
            serializer.is_valid(raise_exception=True)
            serializer.save()

backend-annotations:
  rules:
    - id: csrf-off-with-session
      severity: warning
      reason: {en: Another site can submit this request as the logged-in user., zh: 别的网站可以冒用已登录用户提交这个请求。}
      fix: {en: Send the CSRF token. Exempt only views that check a signature or key., zh: 请求带上 CSRF 令牌；只有校验签名或密钥的视图才能豁免。}
      match:
        - files: ["*.py"]
          needs: ["@csrf_exempt"]
          pattern: '@csrf_exempt%{annotations}@login_required|@login_required%{annotations}@csrf_exempt'
          bad: |
            @csrf_exempt
            @login_required
            def cancel(request): ...
          good: |
            @csrf_exempt
            def payment_webhook(request): ...
    - id: task-before-commit
      severity: warning
      reason: {en: "The worker can start before the commit, or after a rollback.", zh: 任务可能在提交之前就开始，也可能在回滚之后照样执行。}
      fix: {en: Queue it from transaction.on_commit., zh: 改在 transaction.on_commit 里投递。}
      match:
        - files: ["*.py"]
          needs: [.delay(, .apply_async(]
          pattern: '(?:with transaction\.atomic\(\)|@transaction\.atomic(?:\(\))?\s+def \w+%{parens}[^:\n]*):'
          body_has: '\.(?:delay|apply_async)\('
          body_lacks: on_commit
          bad: |
            with transaction.atomic():
                send_receipt.delay(order.id)
          good: |
            with transaction.atomic():
                transaction.on_commit(lambda: send_receipt.delay(order.id))

database-ops:
  rules:
    - id: destructive-migration
      match:
        - files: ["**/migrations/*.py", "!*squashed*"]
          needs: [RemoveField, DeleteModel, DROP ]
          pattern: 'migrations\.(?:RemoveField\(|DeleteModel\(|RunSQL\(\s*(?:sql=)?["'']+\s*(?:DROP TABLE|ALTER TABLE \S+ DROP COLUMN))'
          file_lacks: state_operations
          bad: |
            operations = [migrations.RemoveField("order", "note")]
          good: |
            operations = [migrations.SeparateDatabaseAndState(state_operations=[migrations.RemoveField("order", "note")])]
    - id: live-model-in-migration
      severity: error
      historic: true
      forbids: {en: Querying an imported model in a migration, zh: 在迁移里查询直接导入的模型}
      reason: {en: "The class follows today's code, so the migration breaks when a field is added.", zh: 导入的类跟着最新代码走，以后一加字段，这个迁移就会失败。}
      fix: {en: Use apps.get_model., zh: 改用 apps.get_model。}
      match:
        - files: ["**/migrations/*.py"]
          needs: [.objects]
          pattern: '\bfrom (?!django\.)[\w.]*\.models import (?:\w+, )*([A-Z]\w+)\b(?=[\s\S]*\b\1\.objects)(?![\s\S]*\b\1 = )'
          bad: |
            from shop.models import Order
            def fill(apps, editor): Order.objects.update(note="")
          good: |
            def fill(apps, editor): apps.get_model("shop", "Order").objects.update(note="")
    - id: frozen-default
      severity: error
      forbids: {en: "`default=now()` in place of `default=now`", zh: 把 `default=now` 写成 `default=now()`}
      reason: {en: "It is computed once at import, so every row gets the same value.", zh: 它只在导入时计算一次，所有记录都会是同一个值。}
      fix: {en: Pass the function without calling it., zh: 只传函数，不要调用。}
      match:
        - files: ["*.py"]
          needs: [now(), uuid4(), today()]
          pattern: 'models\.\w+Field\((?:[^()]|%{parens})*?\b(?P<at>default)=[\w.]*(?:now|uuid4|today)\(\)'
          bad: |
            created = models.DateTimeField(default=timezone.now())
          good: |
            created = models.DateTimeField(default=timezone.now)

code-patterns:
  rules:
    - id: naive-now
      severity: warning
      reason: {en: It cannot be compared with the aware times that Django stores., zh: 它无法和 Django 存储的带时区时间比较。}
      fix: {en: Use django.utils.timezone.now()., zh: 改用 django.utils.timezone.now()。}
      match:
        - files: ["*.py"]
          needs: [datetime.now(), datetime.utcnow()]
          pattern: 'datetime\.(?:utc)?now\(\)(?!\.(?:strftime|timestamp|astimezone|year))'
          bad: |
            order.paid_at = datetime.now()
          good: |
            order.paid_at = timezone.now()

error-handler:
  rules:
    - id: exception-not-raised
      match:
        - files: ["views.py", "**/views/*.py"]
          needs: [return Http404, return PermissionDenied]
          pattern: '\breturn (?:Http404|PermissionDenied)\b'
          bad: |
            if not order: return Http404()
          good: |
            if not order: raise Http404()

performance-doctor:
  rules:
    - id: rows-loaded-to-count
      severity: warning
      reason: {en: It loads every row into memory., zh: 它会把所有行都加载到内存。}
      fix: {en: Use .count()., zh: 改用 .count()。}
      match:
        - files: ["*.py"]
          needs: [.objects.]
          pattern: 'len\(\w+\.objects\.(?:all|filter|exclude)\('
          bad: |
            total = len(Order.objects.filter(paid=True))
          good: |
            total = Order.objects.filter(paid=True).count()

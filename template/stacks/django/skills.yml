crud-development:
  reference:
    - en: >-
        A model, its views and its URLs go in the app that owns the data; a new app also goes in `INSTALLED_APPS`.
      zh: 模型、视图和路由放在数据所属的应用里；新建的应用要加入 `INSTALLED_APPS`。
  traps:
    - id: update
      en: >-
        `update()` and `bulk_create()` skip `save()` and its signals. `save()` runs no validators, and without
        `update_fields` it writes every column.
      zh: '`update()` 和 `bulk_create()` 不经过 `save()`，也不发信号。`save()` 不做校验，不传 `update_fields` 时会写所有列。'
  advice:
    - id: input
      en: >-
        List the writable fields of each form or serializer. Set owner, tenant and status from `request.user`. `save()`
        runs no validators, so input must pass `is_valid()` or `full_clean()`.
      zh: 表单和序列化器要逐个列出可写字段。归属人、租户和状态根据 `request.user` 设置。`save()` 不执行校验，输入必须先过 `is_valid()` 或 `full_clean()`。
    - id: scope
      en: >-
        Start every lookup from the caller's queryset. That includes the choices of a foreign-key field, or a caller can
        attach someone else's row.
      zh: 所有查找都从当前用户的查询集出发。外键字段的可选范围也一样，否则调用方能关联到别人的数据。
      example:
        python: |
          coupon = get_object_or_404(Coupon, pk=pk, owner=request.user)
    - id: scope
      only: {libraries: [djangorestframework]}
      example:
        python: |
          class CouponViewSet(ModelViewSet):
              def get_queryset(self):
                  return Coupon.objects.filter(owner=self.request.user).order_by("-id")

              def perform_create(self, serializer):
                  serializer.save(owner=self.request.user)
    - id: delete
      en: >-
        Choose `on_delete` on purpose. `CASCADE` silently takes orders with their customer; use `PROTECT` for records
        that must last, and `transaction.atomic()` around writes that belong together.
      zh: '`on_delete` 要想清楚再选。`CASCADE` 会在删客户时悄悄删掉订单；需要留存的记录用 `PROTECT`，相关的写操作包进 `transaction.atomic()`。'
api-development:
  reference:
    - en: >-
        Follow `ROOT_URLCONF` to the app's URLs; give the new route a name and keep its neighbours' trailing-slash
        style.
      zh: 从 `ROOT_URLCONF` 找到应用的路由；新路由要命名，末尾斜杠与相邻路由保持一致。
  traps:
    - id: access
      unless: {libraries: [djangorestframework]}
      en: >-
        A function view answers any method from anyone unless it is decorated, and `GET` skips the CSRF check.
      zh: 不加装饰器的函数视图对任何人的任何请求方法都会响应，而 `GET` 不做 CSRF 检查。
    - id: access
      only: {libraries: [djangorestframework]}
      en: >-
        DRF runs object permissions only in `get_object()`, so they do not filter a list.
      zh: DRF 只在 `get_object()` 里执行对象级权限，因此它不会过滤列表。
    - id: ninja
      only: {libraries: [django-ninja]}
      en: >-
        A Ninja operation is public unless it, its router or the API sets `auth`.
      zh: Ninja 的接口如果自身、路由和 API 都没设 `auth`，就是公开的。
  advice:
    - id: validate
      en: >-
        Validate through a form or serializer. Read only its cleaned data, and bound every length and list. A JSON body
        is not in `request.POST`.
      zh: 通过表单或序列化器校验。只读取校验后的数据，长度和列表大小都要设上限。JSON 请求体不在 `request.POST` 里。
database-ops:
  reference:
    - en: >-
        `makemigrations` writes into the app that owns the model; `makemigrations --check` shows whether one is missing.
      zh: '`makemigrations` 会把迁移写到模型所属的应用里；`makemigrations --check` 能查出是否漏了迁移。'
  traps:
    - id: transactions
      en: >-
        A task sent inside `atomic()` can run before the commit; `transaction.on_commit` waits for it. After a database
        error, the block cannot run another query.
      zh: 在 `atomic()` 里发出的任务可能先于提交执行，`transaction.on_commit` 则会等到提交之后。发生数据库错误后，该事务块不能再执行查询。
    - id: defaults
      en: >-
        `default=` fills the old rows and is then dropped from the database, so code that is still running fails to
        insert.
      zh: '`default=` 填完旧行后就会从数据库里去掉，仍在运行的旧代码因此会插入失败。'
  advice:
    - id: migrations
      en: >-
        Generate each migration, then read its SQL with `sqlmigrate`. Never edit one that has run elsewhere, or
        databases will disagree. Give `RunPython` a migration of its own, and take its models from `apps.get_model`,
        since imported ones change later.
      zh: 迁移用命令生成，再用 `sqlmigrate` 看实际 SQL。别处执行过的迁移不能改。`RunPython` 里用 `apps.get_model` 取模型，直接导入的模型以后会变；数据迁移和结构迁移分开写。
    - id: locks
      only: {database: [postgresql]}
      example:
        python: |
          class Migration(migrations.Migration):
              atomic = False
              operations = [AddIndexConcurrently("order", models.Index(fields=["code"], name="order_code"))]
    - id: races
      example:
        python: |
          sold = Stock.objects.filter(pk=pk, quantity__gte=1).update(quantity=F("quantity") - 1)
backend-annotations:
  traps:
    - id: cache
      en: >-
        `cache_page` stores a response before the session middleware adds `Vary: Cookie`, so users see each other's
        page. The default `LocMemCache` is per process.
      zh: '`cache_page` 在会话中间件加上 `Vary: Cookie` 之前就缓存了响应，用户会看到别人的页面。默认的 `LocMemCache` 只在单个进程内有效。'
    - id: throttle
      only: {libraries: [djangorestframework]}
      en: >-
        DRF's `throttle_scope` does nothing without `ScopedRateThrottle`, and without `NUM_PROXIES` a client evades it
        through `X-Forwarded-For`.
      zh: 没有 `ScopedRateThrottle`，DRF 的 `throttle_scope` 不起作用；不设 `NUM_PROXIES`，客户端改 `X-Forwarded-For` 就能绕过限流。
  advice:
    - id: wiring
      en: >-
        Mind the order of middleware and decorators. `request.user` exists only after `AuthenticationMiddleware`. On
        class-based views, put access mixins first, and apply decorators through `method_decorator`.
      zh: 注意中间件和装饰器的顺序。`AuthenticationMiddleware` 之后才有 `request.user`。类视图里权限 mixin 要放最左边，装饰器通过 `method_decorator` 使用。
      example:
        python: |
          @method_decorator(never_cache, name="dispatch")
          class Invoices(PermissionRequiredMixin, ListView):
              permission_required = "billing.view_invoice"
    - id: rate
      en: >-
        Count rate limits in a shared cache. The default `LocMemCache` is per process, so each worker grants the full
        limit. Key by user, or by the address that your own proxy reports.
      zh: 限流计数放在共享缓存里。默认的 `LocMemCache` 按进程隔离，每个进程都会放行全部额度。按用户计数，或按自家代理给出的地址计数。
error-handler:
  traps:
    - id: rollback
      en: >-
        Only an exception that leaves `atomic()` rolls it back; an error response returned from inside commits the
        half-done work.
      zh: 只有抛出 `atomic()` 的异常才会回滚；在其中直接返回错误响应，会把做了一半的改动提交。
  advice:
    - id: central
      en: >-
        Raise what the framework maps. `Http404`, `PermissionDenied` and `BadRequest` become 404, 403 and 400; an
        uncaught `DoesNotExist` or `ValidationError` is a 500.
      zh: 抛框架认识的异常。`Http404`、`PermissionDenied`、`BadRequest` 分别对应 404、403、400；没捕获的 `DoesNotExist` 或 `ValidationError` 都是 500。
    - id: central
      only: {libraries: [djangorestframework]}
      en: >-
        Raise `APIException` subclasses with a `default_code`. Shape responses once, in `EXCEPTION_HANDLER`. Django's
        own `ValidationError` is not DRF's: raised in `save()`, it becomes a 500.
      zh: 抛带 `default_code` 的 `APIException` 子类。响应结构在 `EXCEPTION_HANDLER` 里统一处理。Django 自带的 `ValidationError` 不是 DRF 的那个，在 `save()` 里抛出会变成 500。
payment-integration:
  traps:
    - id: callback
      en: >-
        Verify `request.body`, and exempt only this view from CSRF. Lock the order with `select_for_update()` inside
        `atomic()`, and start fulfilment from `on_commit`.
      zh: 用 `request.body` 验签，只对这个视图豁免 CSRF。在 `atomic()` 里用 `select_for_update()` 锁住订单，发货从 `on_commit` 里发起。
    - id: amount
      example:
        python: |
          int(19.99 * 100)  # ✗ 1998
          int(Decimal("19.99") * 100)  # ✓
wechat-integration:
  traps:
    - id: client
      en: >-
        Give the token a shared cache backend. The default `LocMemCache` is per process. The push view needs
        `csrf_exempt`.
      zh: 令牌要放在共享的缓存后端里。默认的 `LocMemCache` 按进程隔离。接收推送的视图需要 `csrf_exempt`。
file-oss-management:
  traps:
    - id: server
      en: >-
        Remote storage has no `.path`, and deleting a row leaves its file. `DATA_UPLOAD_MAX_MEMORY_SIZE` does not limit
        files, and nothing checks permissions on `MEDIA_URL`.
      zh: 远程存储没有 `.path`，删除记录也不会删除文件。`DATA_UPLOAD_MAX_MEMORY_SIZE` 不限制文件大小，`MEDIA_URL` 下的文件没有任何权限检查。
  advice:
    - id: cleanup
      example:
        python: |
          storage, name = invoice.file.storage, invoice.file.name
          invoice.delete()
          transaction.on_commit(lambda: storage.delete(name))
ai-integration:
  traps:
    - id: backend
      versions: {django: '>=4.2'}
      en: >-
        Match `StreamingHttpResponse` to the server. ASGI needs an async iterator, or it buffers everything; under WSGI
        each stream holds a worker.
      zh: '`StreamingHttpResponse` 要和部署方式匹配。ASGI 下必须用异步迭代器，否则会整体缓冲；WSGI 下每条流都占着一个 worker。'
i18n-development:
  traps:
    - id: backend
      en: >-
        At import time, plain `gettext` fixes a label in one language; `gettext_lazy` does not. An f-string is filled
        before it can be translated.
      zh: 在导入时调用普通的 `gettext` 会把文案固定成一种语言，`gettext_lazy` 不会。f-string 在翻译之前就已经填好了值。
bug-detective:
  traps:
    - id: backend
      en: >-
        Check the usual suspects in Django. Unapplied migrations (`showmigrations`); other settings than you think
        (`diffsettings`); a stale instance (`refresh_from_db()`); a signal, or a default manager that filters.
      zh: Django 项目先排查常见原因。迁移没执行（`showmigrations`）；实际生效的配置和你想的不同（`diffsettings`）；实例是旧数据（`refresh_from_db()`）；信号，或带过滤条件的默认管理器。
performance-doctor:
  traps:
    - id: backend
      en: >-
        Use `select_related` for foreign keys and `prefetch_related` for sets. A `filter()` on a prefetched set queries
        again. Pin the count with `assertNumQueries`.
      zh: 外键用 `select_related`，集合用 `prefetch_related`。对预取的集合再 `filter()` 会重新查询。用 `assertNumQueries` 把查询次数固定下来。
      example:
        python: |
          orders = Order.objects.select_related("customer").prefetch_related("lines")
          [order.lines.filter(paid=True) for order in orders]  # ✗
          [[line for line in order.lines.all() if line.paid] for order in orders]  # ✓
security-guard:
  advice:
    - id: backend
      en: >-
        Use Django's own defences. Build HTML with `format_html`, pass data to scripts with `json_script`, and check
        `next` with `url_has_allowed_host_and_scheme`. Never pass request keys to `filter(**...)`. Run `check --deploy`.
      zh: 用好 Django 自带的防护。拼 HTML 用 `format_html`，给脚本传数据用 `json_script`，`next` 参数用 `url_has_allowed_host_and_scheme` 校验。不要把请求里的键传给 `filter(**...)`。上线前执行 `check --deploy`。
      example:
        python: |
          link = format_html('<a href="{}">{}</a>', order.get_absolute_url(), order.title)
code-patterns:
  advice:
    - id: backend
      en: >-
        Keep business rules out of views. The admin, commands and tasks need them too. Prefer a plain call to a signal,
        which hides the flow, and `TextChoices` to bare strings. Pass a default as a callable, or it is fixed at import.
      zh: 业务规则不要写在视图里。admin、管理命令和后台任务同样需要它们。能直接调用就不用信号，信号会掩盖流程；状态用 `TextChoices` 而不是裸字符串。默认值要传可调用对象，否则导入时就固定了。
test-development:
  traps:
    - id: backend
      en: >-
        `TestCase` never commits, so `on_commit` callbacks do not run and locks are not really tested.
      zh: '`TestCase` 从不提交事务，所以 `on_commit` 回调不会执行，锁也测不出来。'
architecture-design:
  advice:
    - id: backend
      en: >-
        Draw Django app boundaries before the first migration. Moving a model later is costly. Keep foreign keys between
        apps one-way, and refer to `settings.AUTH_USER_MODEL`.
      zh: 在第一次迁移之前划好 Django 应用的边界。之后再移动模型代价很高。应用之间的外键保持单向，引用用户用 `settings.AUTH_USER_MODEL`。
project-navigator:
  steps:
    - id: backend
      en: >-
        Follow Django from its settings. In %{backend_dir}, `ROOT_URLCONF` leads through each `include()` to a view, and
        `INSTALLED_APPS` to the models. Signals, the admin and management commands also write data.
      zh: Django 从配置看起。在 %{backend_dir} 里，`ROOT_URLCONF` 经过各级 `include()` 通向视图，`INSTALLED_APPS` 通向模型。信号、admin 和管理命令也会写数据。
tech-decision:
  steps:
    - id: backend
      en: >-
        Look in `django.contrib` first. A third-party app must support this Django release, and one with migrations is
        hard to remove.
      zh: 先看 `django.contrib` 里有没有。第三方应用必须支持当前的 Django 版本；自带迁移的应用以后很难移除。

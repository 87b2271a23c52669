crud-development:
  rules:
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
    - id: update
      en: >-
        Write only the columns that changed. A bare `save()` undoes concurrent edits: pass `update_fields`, and use
        `F()` for counters. `update()` and `bulk_create()` skip `save()` and its signals.
      zh: 只写有变化的列。直接 `save()` 会覆盖别人的并发修改：要传 `update_fields`，计数用 `F()`。`update()` 和 `bulk_create()` 不调用 `save()`，也不发它的信号。
    - id: delete
      en: >-
        Choose `on_delete` on purpose. `CASCADE` silently takes orders with their customer; use `PROTECT` for records
        that must last, and `transaction.atomic()` around writes that belong together.
      zh: >-
        `on_delete` 要想清楚再选。`CASCADE` 会在删客户时悄悄删掉订单；需要留存的记录用 `PROTECT`，相关的写操作包进 `transaction.atomic()`。
  reference:
    - en: A model, its views and its URLs go in the app that owns the data; a new app also goes in `INSTALLED_APPS`.
      zh: 模型、视图和路由放在数据所属的应用里；新建的应用要加入 `INSTALLED_APPS`。

api-development:
  rules:
    - id: validate
      en: >-
        Validate through a form or serializer. Read only its cleaned data, and bound every length and list. A JSON body
        is not in `request.POST`.
      zh: 通过表单或序列化器校验。只读取校验后的数据，长度和列表大小都要设上限。JSON 请求体不在 `request.POST` 里。
    - id: access
      unless: {libraries: [djangorestframework]}
      en: >-
        Restrict each view's methods and users. A function view answers any method from anyone, and `GET` skips the CSRF
        check.
      zh: 限定每个视图的请求方法和访问者。函数视图默认接受任何人的任何方法，而 `GET` 不做 CSRF 校验。
      example:
        python: |
          @require_POST
          @login_required
          def cancel_order(request, pk):
              order = get_object_or_404(Order, pk=pk, owner=request.user)
    - id: access
      only: {libraries: [djangorestframework]}
      en: >-
        Know DRF's open defaults. Unless the settings say otherwise, views allow anyone and lists are not paged. Object
        permissions run only in `get_object()`, so lists need a filtered `get_queryset()`.
      zh: 留意 DRF 宽松的默认值。配置里没改的话，视图对所有人开放，列表也不分页。对象级权限只在 `get_object()` 里执行，列表要靠 `get_queryset()` 过滤。
      example:
        python: |
          @action(detail=True, methods=["post"], permission_classes=[IsAuthenticated, IsOwner])
          def cancel(self, request, pk=None):
              order = self.get_object()  # ✓ IsOwner
  reference:
    - en: >-
        Follow `ROOT_URLCONF` to the app's URLs; give the new route a name and keep its neighbours' trailing-slash
        style.
      zh: 从 `ROOT_URLCONF` 找到应用的路由；新路由要命名，末尾斜杠与相邻路由保持一致。

database-ops:
  rules:
    - id: migrations
      en: >-
        Generate migrations and read their `sqlmigrate`. Never edit one that has run elsewhere. In `RunPython`, get
        models from `apps.get_model`, since imported ones change later; keep it apart from schema changes.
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
    - id: transactions
      en: >-
        Send tasks and mail with `transaction.on_commit`. Otherwise a worker looks for a row not yet committed. Catch
        `IntegrityError` outside `atomic()`, since the transaction inside is broken.
      zh: 任务和邮件通过 `transaction.on_commit` 发出。否则后台任务会去查还没提交的数据。`IntegrityError` 要在 `atomic()` 外面捕获，块内的事务已经不可用。
  reference:
    - en: >-
        `makemigrations` writes into the app that owns the model; `makemigrations --check` shows whether one is missing.
      zh: >-
        `makemigrations` 会把迁移写到模型所属的应用里；`makemigrations --check` 能查出是否漏了迁移。

backend-annotations:
  rules:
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
    - id: cache
      en: >-
        Keep `cache_page` off personal views. It stores the response before the session middleware adds `Vary: Cookie`,
        so users see each other's page. Cache by a key with user and tenant, and evict in `on_commit`.
      zh: >-
        个人化的视图不要用 `cache_page`。它在会话中间件加上 `Vary: Cookie` 之前就缓存了响应，用户会看到别人的页面。改用带用户和租户的键缓存，并在 `on_commit` 里清除。

error-handler:
  rules:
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
    - id: rollback
      en: >-
        Catch outside `atomic()`. Only an exception leaving the block rolls it back; returning an error response from
        inside commits the half-done work.
      zh: 在 `atomic()` 外面捕获异常。只有异常抛出代码块才会回滚；在块内返回错误响应，做了一半的修改会被提交。
      example:
        python: |
          try:
              with transaction.atomic():
                  redeem(coupon, order)
          except IntegrityError as error:
              raise AlreadyRedeemed(coupon.code) from error

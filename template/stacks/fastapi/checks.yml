security-guard:
  rules:
    - id: cors-any-origin
      match:
        - files: ["*.py"]
          needs: [allow_origins]
          pattern: '(?:^(\w+) = \[\s*["'']\*["''],?\s*\][\s\S]*?)?(?P<at>allow_origins)=(?(1)\1\b|\[["'']\*["'']\])'
          file_has: allow_credentials=True
          warn_in: ['%{samples}', '%{for_development}']
          warn_near: (?i)development|\bis_?dev|\bif .*debug
          bad: |
            app.add_middleware(CORSMiddleware, allow_origins=["*"], allow_credentials=True)
          good: |
            app.add_middleware(CORSMiddleware, allow_origins=settings.origins, allow_credentials=True)

api-development:
  rules:
    - id: shadowed-route
      match:
        - files: ["*.py"]
          needs: ['}"', "}'"]
          pattern: '@(\w+\.(?:get|post|put|patch|delete))\(\s*["'']([\w/-]*/)\{\w+\}["''](?=(?:(?!APIRouter\()[\s\S])*?@\1\(\s*["'']\2[\w-]+["''])'
          bad: |
            @router.get("/{user_id}")
            def read(user_id: int): ...
            @router.get("/me")
            def me(): ...
          good: |
            @router.get("/me")
            def me(): ...
            @router.get("/{user_id}")
            def read(user_id: int): ...

backend-annotations:
  rules:
    - id: dependency-called
      severity: error
      forbids: {en: "`Depends(get_db())` in place of `Depends(get_db)`", zh: 把 `Depends(get_db)` 写成 `Depends(get_db())`}
      reason: {en: "It runs once at import, and FastAPI is handed its result instead of the function.", zh: 它只在导入时执行一次，FastAPI 拿到的是结果而不是函数。}
      fix: {en: Pass the function without calling it., zh: 只传函数，不要调用。}
      match:
        - files: ["*.py"]
          needs: [Depends(get_]
          pattern: 'Depends\(get_(?:db|(?:async_|db_)?session|current_user|settings)\(\)\)'
          bad: |
            def read(db: Session = Depends(get_db())): ...
          good: |
            def read(db: Session = Depends(get_db)): ...
    - id: decorator-above-route
      severity: error
      forbids: {en: A guard decorator above the route's, zh: 把限流、鉴权装饰器写在路由装饰器上方}
      reason: {en: "The route has already registered the bare function, so this never runs.", zh: 路由注册的是未包装的函数，这个装饰器不会执行。}
      fix: {en: "Put it below the route's decorator, or make it a dependency.", zh: 移到路由装饰器下方，或改成依赖项。}
      match:
        - files: ["*.py"]
          needs: ["@limiter.limit", "@cache", "@require", "@login_required"]
          pattern: '@(?:limiter\.limit|cache|requires?(?:_\w+)?|login_required)\b(?:%{parens})?\s*@(?:app|\w*router)\.(?:get|post|put|patch|delete)\('
          bad: |
            @limiter.limit("5/minute")
            @router.post("/login")
            def login(request: Request): ...
          good: |
            @router.post("/login")
            @limiter.limit("5/minute")
            def login(request: Request): ...

error-handler:
  rules:
    - id: exception-not-raised
      match:
        - files: ["*.py"]
          needs: [return HTTPException]
          pattern: '@\w+\.(?:get|post|put|patch|delete)%{parens}\s*(?:async )?def \w+%{parens}[^:\n]*:'
          body_has: return HTTPException\(
          bad: |
            @router.get("/{id}")
            def read(id: int):
                return HTTPException(404)
          good: |
            def not_found():
                return HTTPException(404)
    - id: internal-error-shown
      severity: warning
      reason: {en: "It can hold SQL, paths or other people's data.", zh: 其中可能带有 SQL、路径或别人的数据。}
      fix: {en: Let it rise to the application's handler., zh: 让它抛到全局异常处理器。}
      match:
        - files: ["*.py"]
          needs: [HTTPException(]
          pattern: '\bexcept Exception as \w+:'
          body_has: '(?:detail=|HTTPException\(\d+, )(?:str\((?:e|ex|exc|err|error)\)|f["''][^\n]*\{(?:str\()?(?:e|ex|exc|err|error)\b)'
          bad: |
            try: save(order)
            except Exception as e:
                raise HTTPException(500, detail=str(e))
          good: |
            try: save(order)
            except OutOfStock as e:
                raise HTTPException(409, detail=str(e))

database-ops:
  rules:
    - id: python-logic-in-filter
      severity: error
      forbids: {en: "`is None`, `and` or `or` in a query filter", zh: 在查询条件里用 `is None`、`and`、`or`}
      reason: {en: "Python evaluates these itself, so the SQL gets a different condition.", zh: 这些运算由 Python 自己求值，SQL 拿到的是另一个条件。}
      fix: {en: "Use .is_(None), and_() and or_().", zh: 改用 .is_(None)、and_() 和 or_()。}
      match:
        - files: ["*.py"]
          needs: [.where(, .filter(]
          pattern: '\.(?:where|filter)\((?:[^()]*?,)?\s*(?:not (?=[A-Z]\w+\.[a-z_]+\s*[,)])|(?:models\.)?[A-Z]\w+\.[a-z_]+ (?:is (?:(?:not )?None|True|False)\s*[,)]|[=!<>]=? [\w."'']+\s+(?:and|or) (?:models\.)?[A-Z]\w+\.[a-z]))'
          bad: |
            select(Order).where(Order.deleted_at is None)

            select(Order).where(Order.id == id and Order.owner_id == user.id)
          good: |
            select(Order).where(Order.id == id, Order.deleted_at.is_(None))
    - id: frozen-default
      severity: error
      forbids: {en: "`default=now()` in place of `default=now`", zh: 把 `default=now` 写成 `default=now()`}
      reason: {en: "It is computed once at import, so every row gets the same value.", zh: 它只在导入时计算一次，所有记录都会是同一个值。}
      fix: {en: Pass the function without calling it., zh: 只传函数，不要调用。}
      match:
        - files: ["*.py"]
          needs: [now(, uuid4(]
          pattern: '(?:Column|mapped_column|Field)\((?:[^()]|%{parens})*?\b(?P<at>default|onupdate)=(?:str\()?(?:datetime\.)*(?:(?:utc)?now|(?:uuid\.)?uuid4)\('
          bad: |
            created_at = mapped_column(DateTime, default=datetime.now())
          good: |
            created_at = mapped_column(DateTime, default=datetime.now)
        - files: ["*.py"]
          needs: [": datetime = datetime", "UUID = uuid"]
          pattern: '^class \w+\(.*Model\b.*:'
          body_has: '^    \w+: [\w.]+ = (?:datetime\.(?:utc)?now|(?:uuid\.)?uuid4)\('
          bad: |
            class Order(SQLModel):
                created_at: datetime = datetime.now(UTC)
          good: |
            class Order(SQLModel):
                created_at: datetime = Field(default_factory=now)

order: 1
group: backend
default: {only: {parts: [backend]}}
title:
  en: CRUD modules
  zh: 增删改查模块
description:
  en: >-
    Use when adding or changing a business module's create, read, update and delete code, such as its entity, service,
    paged list, export or batch delete.
  zh: 新增或修改业务模块的增删改查时使用，包括实体、服务层、分页列表、导入导出和批量删除。
when:
  - en: >-
      A new resource, or a new field, filter or bulk action on an existing one. For a whole module from a table, start
      with `/crud`.
    zh: 新增一种业务对象，或给已有对象加字段、筛选条件、批量操作。要从一张表生成整个模块，先用 `/crud`。
rules:
  - id: input
    en: >-
      Accept only the fields that a caller may set. Id, owner, tenant, status and audit fields come from the server;
      binding the whole body lets anyone overwrite them.
    zh: 只接收调用方有权设置的字段。主键、归属人、租户、状态和审计字段由服务端填写；把请求体整个绑定到实体，任何人都能改写它们。
  - id: scope
    en: >-
      Scope every query to the caller. Detail, update, delete and export need the same owner or tenant filter as the
      list, or changing an id reaches someone else's row.
    zh: 每个查询都限定在调用方的范围内。详情、修改、删除、导出要带上和列表相同的归属人或租户条件，否则换个 id 就能操作别人的数据。
    example:
      sql: |
        UPDATE coupon SET name = :name WHERE id = :id AND owner_id = :caller;
  - id: paging
    en: >-
      Page in the database, in a stable order. Cap the page size, allow only listed sort columns, and end the order with
      the primary key, or rows repeat and vanish between pages.
    zh: 在数据库里分页，并保证顺序稳定。限制每页条数，排序字段走白名单，最后按主键排序，否则翻页时会重复或漏行。
  - id: update
    en: >-
      Tell an absent field from a cleared one. An update writes only what was sent; writing the whole row back undoes
      what someone else saved meanwhile.
    zh: 区分“没传”和“清空”。更新时只写传入的字段；整行写回会覆盖别人刚保存的内容。
  - id: unique
    en: >-
      Let the database enforce uniqueness. Two requests can both pass a check before the insert, so add a unique index
      and report its violation as a conflict. Soft-deleted rows still occupy it.
    zh: 唯一性交给数据库保证。两个请求可能同时通过“先查后插”，所以要建唯一索引，并把冲突转成业务提示。注意逻辑删除的行仍然占着唯一索引。
  - id: delete
    en: >-
      Decide what a delete does to related rows. Refuse, cascade or soft-delete on purpose, in one transaction, so that
      a failed batch leaves no orphans.
    zh: 想清楚删除对关联数据的影响。明确选择拒绝、级联还是逻辑删除，并放在一个事务里，批量删除中途失败才不会留下孤儿数据。
  - id: layers
    only: {conventions: [service-layer]}
    en: >-
      Go through the service layer. Handlers here only validate and delegate; rules and data access live in services,
      where jobs and other callers get them too.
    zh: 业务逻辑走服务层。本仓库的接口层只做校验和转发，规则和数据访问都在服务里，定时任务等其他入口才能复用。
  - id: update
    only: {persistence: [mybatis-plus]}
    en: >-
      Clear a column with an update wrapper. `updateById` skips nulls, so the old value stays. Pages need
      `PaginationInnerInterceptor`; without it every row comes back.
    zh: 清空字段要用更新构造器。`updateById` 默认跳过 null，旧值会留在库里。分页依赖 `PaginationInnerInterceptor`，没注册就会查出全部数据。
    example:
      java: |
        mapper.update(null, Wrappers.<Coupon>lambdaUpdate()
            .set(Coupon::getExpiresAt, null).eq(Coupon::getId, id));
  - id: update
    only: {persistence: [mybatis]}
    en: >-
      Keep the key outside every `<if>`. A `<where>` whose tests all fail updates the whole table. Test numbers with `!=
      null` alone, because OGNL treats `0` as equal to `''`.
    zh: 主键条件不要放进 `<if>`。`<where>` 里的判断全部落空时会更新整张表。数字只判断 `!= null`，因为 OGNL 认为 `0` 等于 `''`。
    example:
      text: |
        ✗ <if test="status != null and status != ''">status = #{status},</if>
        ✓ <if test="status != null">status = #{status},</if>
  - id: update
    only: {persistence: [jpa]}
    en: >-
      Load the entity, then change it. `save()` on an object built from the request merges every field, nulls included.
      Add `@Version` where two people may edit one row.
    zh: 先查出实体再修改。对请求构造出的对象调用 `save()` 会合并所有字段，连 null 也写进去。多人可能同时编辑的实体要加 `@Version`。
    example:
      java: |
        Coupon coupon = coupons.findByIdAndOwnerId(id, ownerId).orElseThrow(NotFound::new);
        coupon.setName(request.name()); // @Transactional -> UPDATE
  - id: update
    only: {persistence: [typeorm]}
    en: >-
      Never let `undefined` reach a `where`. TypeORM 0.3 drops that condition, so `findOneBy({ id })` returns the first
      row; 1.x throws. `update()` skips entity hooks and cascades; check its `affected`.
    zh: 别让 `undefined` 进入 `where`。TypeORM 0.3 会丢掉这个条件，`findOneBy({ id })` 就返回第一行；1.x 则直接报错。`update()` 不走实体钩子和级联，还要检查返回的 `affected`。
    example:
      typescript: |
        const { affected } = await coupons.update({ id, ownerId }, { name });
  - id: update
    only: {persistence: [prisma]}
    en: >-
      Never let `undefined` reach a `where`. Prisma drops that condition, so `deleteMany({ where: { id } })` empties the
      table. In `data`, `undefined` keeps a column and `null` clears it.
    zh: >-
      别让 `undefined` 进入 `where`。Prisma 会丢掉这个条件，`deleteMany({ where: { id } })` 就会清空整张表。在 `data` 里，`undefined` 表示不改，`null` 表示清空。
    example:
      javascript: |
        const { count } = await prisma.coupon.updateMany({ where: { id, ownerId }, data: { name } });
  - id: update
    only: {persistence: [sequelize]}
    en: >-
      Name the writable columns with `fields`. Otherwise `update` writes any attribute given. With a to-many `include`,
      `findAndCountAll` needs `distinct: true`, or the total counts joined rows.
    zh: >-
      用 `fields` 列出可写字段。否则 `update` 会写入传来的任何属性。`findAndCountAll` 带一对多 `include` 时要加 `distinct: true`，不然总数算的是关联后的行数。
    example:
      javascript: |
        await coupon.update(input, { fields: ["name", "expiresAt"] });
  - id: update
    only: {persistence: [mongoose]}
    en: >-
      Ask for validation on updates. `findOneAndUpdate` skips validators and `save` hooks and returns the old document
      by default.
    zh: 更新时显式开启校验。`findOneAndUpdate` 默认不跑校验器和 `save` 钩子，返回的还是旧文档。
    example:
      javascript: |
        await Coupon.findOneAndUpdate({ _id: id, owner }, { $set: { name } },
          { runValidators: true, returnDocument: "after" });
  - id: scope
    only: {persistence: [mongoose]}
    en: >-
      Scope every query to the caller. Detail, update, delete and export need the same owner or tenant filter as the
      list; `findById` alone reaches anyone's document.
    zh: 每个查询都限定在调用方的范围内。详情、修改、删除、导出要带上和列表相同的归属人或租户条件；只用 `findById` 就能读到任何人的文档。
  - id: update
    only: {persistence: [gorm]}
    en: >-
      Name the columns that an update writes. `Updates` with a struct skips `0`, `false` and `""`, and so does a struct
      in `Where`; `Save` writes every column and may insert.
    zh: 更新时明确列出字段。用结构体调用 `Updates` 会跳过 `0`、`false` 和 `""`，`Where` 传结构体也一样；`Save` 则写入所有列，还可能变成插入。
    example:
      go: |
        res = db.Model(&coupon).Updates(Coupon{Enabled: false})                   // ✗
        res = db.Model(&coupon).Select("enabled").Updates(Coupon{Enabled: false}) // ✓
  - id: relations
    only: {persistence: [sqlalchemy, sqlmodel]}
    en: >-
      Load relations in the query. Use `selectinload` for what the response shows: lazy loading costs a query a row, and
      raises `MissingGreenlet` in an async session.
    zh: 关联数据在查询时一起加载。响应要用到的关联加 `selectinload`：懒加载每行多查一次，在异步会话里还会抛 `MissingGreenlet`。
  - id: export
    en: >-
      Treat import and export as bulk requests. Cap the rows, validate each as a form would, and report failures by row.
      Write long ids as text, since spreadsheets keep 15 digits, and neutralise CSV cells that start with `=`, `+`, `-`
      or `@`.
    zh: 导入导出按批量请求对待。限制行数，每一行都像表单一样校验，失败要报出行号。长 id 写成文本，表格软件只保留 15 位数字；CSV 里以 `=`、`+`、`-`、`@` 开头的单元格要转义。
  - id: paging
    only: {backend: [other, none]}
    unless: {persistence: [mongoose]}
    example:
      sql: |
        SELECT id, name FROM coupon WHERE owner_id = :caller ORDER BY created_at DESC, id DESC LIMIT 20;
  - id: scope
    only: {persistence: [sqlalchemy, sqlmodel]}
    example:
      python: |
        session.get(Coupon, id)  # ✗
        session.scalar(select(Coupon).where(Coupon.id == id, Coupon.owner_id == user.id))  # ✓
forbidden:
  - en: Filtering, sorting or counting in memory what the database could
    zh: 把数据库能做的筛选、排序、计数搬到内存里做
  - en: Running a batch update or delete when its id list or filter is empty
    zh: id 列表或筛选条件为空时仍然执行批量修改、删除
reference:
  - en: >-
      Copy the layout of the back end's most recently added module; a first module goes in a folder named after its
      resource.
    zh: 照着后端最近新增的模块来组织文件；如果这是第一个模块，就以业务对象为名单独建目录。
checklist:
  - en: Another user's id is refused on detail, update and delete.
    zh: 用别人的 id 查看、修改、删除都会被拒绝。
  - en: A duplicate, a missing row and a cleared field each have a test.
    zh: 重复数据、记录不存在、清空字段都有测试。
  - en: A new field reaches the schema, input, output and client types.
    zh: 新字段已同步到表结构、入参、出参和客户端类型。
  - en: >-
      The project's tests pass: %{test_command}.
    zh: 项目的测试已通过：%{test_command}。

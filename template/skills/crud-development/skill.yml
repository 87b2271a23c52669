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
traps:
  - id: update
    only: {persistence: [mybatis-plus]}
    en: >-
      MyBatis-Plus: `updateById` skips null fields, so it cannot clear a column; an update wrapper's `set` can.
    zh: MyBatis-Plus：`updateById` 会跳过值为 null 的字段，无法清空某一列；更新条件构造器的 `set` 可以。
  - id: update
    only: {persistence: [mybatis]}
    en: >-
      MyBatis: a `<where>` whose `<if>` tests all fail matches the whole table, and OGNL treats the number `0` as equal
      to `''`.
    zh: MyBatis：`<where>` 里的 `<if>` 全部不成立时会命中整张表；OGNL 认为数字 `0` 等于 `''`。
  - id: update
    only: {persistence: [jpa]}
    en: >-
      JPA: `save()` on an object built from a request merges every field, nulls included.
    zh: JPA：对由请求构造的对象调用 `save()`，会把所有字段连同 null 一起写回。
  - id: update
    only: {persistence: [typeorm]}
    versions: {typeorm: <1}
    en: >-
      TypeORM drops a `where` condition whose value is `undefined`, so `findOneBy({ id })` returns the first row.
      `update()` skips entity hooks and cascades.
    zh: TypeORM 会丢弃值为 `undefined` 的 `where` 条件，`findOneBy({ id })` 因此返回第一行；`update()` 不触发实体钩子和级联。
  - id: update
    only: {persistence: [prisma]}
    versions: {prisma: <8}
    en: >-
      Prisma drops a `where` condition whose value is `undefined`, so `deleteMany({ where: { id } })` can empty the
      table. In `data`, `undefined` keeps a column and `null` clears it.
    zh: 'Prisma 会丢弃值为 `undefined` 的 `where` 条件，`deleteMany({ where: { id } })` 可能清空整张表。在 `data` 里，`undefined` 保持原值，`null` 清空。'
  - id: update
    only: {persistence: [sequelize]}
    en: >-
      Sequelize: `update` writes every attribute that it is given. With a to-many `include`, `findAndCountAll` counts
      joined rows unless `distinct` is true.
    zh: Sequelize：`update` 会写入传给它的每个属性；带一对多 `include` 时，不设 `distinct` 的 `findAndCountAll` 统计的是连接后的行数。
  - id: update
    only: {persistence: [mongoose]}
    en: >-
      Mongoose: by default `findOneAndUpdate` skips validators and `save` hooks, and returns the old document.
    zh: Mongoose：`findOneAndUpdate` 默认不执行校验器和 `save` 钩子，返回的也是旧文档。
  - id: update
    only: {persistence: [gorm]}
    en: >-
      GORM: a struct in `Updates` or `Where` leaves out `0`, `false` and `""`. `Save` writes every column, and may
      insert.
    zh: GORM：在 `Updates` 或 `Where` 中传结构体时，`0`、`false` 和 `""` 会被忽略；`Save` 会写所有列，还可能插入新行。
  - id: relations
    only: {persistence: [sqlalchemy, sqlmodel]}
    en: >-
      SQLAlchemy: a lazy relation costs a query a row, and raises `MissingGreenlet` in an async session.
    zh: SQLAlchemy：懒加载的关系每行多一次查询，在异步会话中会抛出 `MissingGreenlet`。
advice:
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
      Where a list is paged, page it in the database. Cap the page size, allow only listed sort columns, and end the
      order with the primary key, or rows repeat and vanish between pages.
    zh: 需要分页的列表在数据库里分页。限制每页条数，排序字段走白名单，最后按主键排序，否则翻页时会重复或漏行。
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
  - id: scope
    only: {persistence: [mongoose]}
    en: >-
      Scope every query to the caller. Detail, update, delete and export need the same owner or tenant filter as the
      list; `findById` alone reaches anyone's document.
    zh: 每个查询都限定在调用方的范围内。详情、修改、删除、导出要带上和列表相同的归属人或租户条件；只用 `findById` 就能读到任何人的文档。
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
  - en: >-
      Filtering, sorting or counting in memory what the database could
    zh: 把数据库能做的筛选、排序、计数搬到内存里做
  - en: Running a batch update or delete when its id list or filter is empty
    zh: id 列表或筛选条件为空时仍然执行批量修改、删除
reference:
  - en: >-
      Copy the layout of the back end's most recently added module, if there is one.
    zh: 如果后端已有模块，就照着最近新增的那个来组织文件。
checklist:
  - en: >-
      Another user's id is refused on detail, update and delete.
    zh: 用别人的 id 查看、修改、删除都会被拒绝。
  - en: >-
      A duplicate, a missing row and a cleared field each have a test.
    zh: 重复数据、记录不存在、清空字段都有测试。
  - en: >-
      A new field reaches the schema, input, output and client types.
    zh: 新字段已同步到表结构、入参、出参和客户端类型。
  - en: >-
      The project's tests pass: %{test_command}.
    zh: 项目的测试已通过：%{test_command}。

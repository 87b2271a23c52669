order: 1
group: backend
default: {only: {parts: [backend]}}
title:
  en: CRUD modules
  zh: 增删改查模块
description:
  en: Use when adding or changing a business module's create, read, update and delete code, such as its entity, service, paged list, export or batch delete.
  zh: 新增或修改业务模块的增删改查时使用，包括实体、服务层、分页列表、导入导出和批量删除。
when:
  - en: A new resource, or a new field, filter or bulk action on an existing one. For a whole module from a table, start with `/crud`.
    zh: 新增一种业务对象，或给已有对象加字段、筛选条件、批量操作。要从一张表生成整个模块，先用 `/crud`。
reference:
  - en: Copy the layout of the back end's most recently added module; a first module goes in a folder named after its resource.
    zh: 照着后端最近新增的模块来组织文件；如果这是第一个模块，就以业务对象为名单独建目录。

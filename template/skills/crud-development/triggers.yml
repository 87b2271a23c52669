part: backend
paths:
  - only: {backend: [other]}
    paths:
      - "%{backend_root}**/{service,services,repository,repositories}/"
      - "%{backend_root}**/*{Service,Repository}.*"
examples: |
  need a suppliers module, list add edit delete
  scaffold entity, mapper, service and controller for coupons
  same thing we have for notices but for warehouses
  run the code generator on t_contract
  admins should be able to manage FAQs
  add batch delete to announcements
  new resource: vehicles with plate, model, owner
  build the BO, VO and DTO for invoices
  basic maintenance for product categories, parent child tree
  add a remark field all the way from entity to form
  paged query of customers filtered by name and status
  excel import and export for the employee records
  create a tags feature end to end
  master detail save for purchase order and its lines
  wire up soft delete and restore for articles
  generate the boilerplate from this table
  CRUD for banners pls
  I need create/update/remove for shipping addresses
  clone the brand module and call it manufacturer
  let staff enable or disable a store record
  make the dao and service impl for feedback
  new django model plus viewset and serializer for books
  nest g resource for projects and fill it in
  we have to keep track of assets: register, modify, retire
  reject duplicate code when saving a department
  add a date range filter to the query wrapper
  standard back office management for courses
  implement getById, insert, update for members
  small business module for meeting room bookings
  repository and service layer for the new Ticket entity
  做一个供应商管理，增删改查
  照着公告模块写个优惠券模块
  根据这张表生成后端代码
  给客户加批量删除
  新建实体类、Mapper和Service
  商品分类树形维护功能
  员工信息支持导入导出Excel
  主子表一起保存，订单和明细
  列表按名称和状态分页查询
  加个备注字段，从实体到表单都带上
  代码生成器跑一下合同表
  新增一个车辆档案业务模块
  补齐BO和VO转换
  轮播图要能新增修改下架
  保存时校验编码不能重复

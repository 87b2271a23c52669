part: backend
paths:
  - only: {backend: [other]}
    paths:
      - "%{backend_root}**/{service,services,repository,repositories}/"
      - "%{backend_root}**/*{Service,Repository}.*"
prior: 0.15
keywords: >
  crud, scaffold, code generator, codegen, generate module, new module for, business module, management module,
  management page, management feature, master data, service impl, ServiceImpl, repository layer, dao, BaseMapper,
  BaseEntity, IService, ModelViewSet, ModelAdmin, django admin, batch delete, bulk delete, bulk edit, bulk import,
  batch import, import and export, import export, excel, easyexcel, export to csv, csv export, csv import,
  add edit delete, create edit delete, create update delete, edit and delete, edit delete, add edit, list create,
  create read update, add and remove, add remove, master detail, parent child, tree structure, be able to manage,
  way to manage, back office for, four layer, all layers, keep track of, look them up, enter them, list search,
  search and edit, view and edit, create and edit, create and delete, whole stack for, full stack for, same shape as,
  same pattern as, from this table, from table, for this table, spreadsheet, ability to edit, ability to create,
  ability to delete, ability to add, generator template, list and form, list plus form, table and form, nothing fancy,
  take it from there, top to bottom, from db to, keep list of, keep its list, manage list, maintain list,
  admin can add, admin to manage, admin screen for, add view edit, view edit delete, search and export, curd, xxxBo,
  queryPageList, LambdaQueryWrapper, viewset, manage their own, edit themselves, themselves without,
  without a developer, without asking, self service, in the back office, admin section, admin area, lookup table,
  reference data, add a field to, new entity, new resource, list and detail, list detail, bulk update, bulk action,
  batch update, google sheet, excel sheet, clone the module, jhipster, sqladmin, react admin, filament, mapstruct,
  增删改查, 增删改, 增删查改, 代码生成, 生成代码, 自动化代码, 生成模板, 业务模块, 管理模块, 管理功能, 维护功能,
  基础数据, 基础资料, 主子表, 树表, 批量删除, 批量导入, 批量修改, 导入导出, 导入模板, 新增编辑, 编辑删除, 条件查询,
  模糊查询, 启用禁用, 启用停用, 上架下架, 上下架, 实体类, 业务层, 四层, 唯一性校验, 唯一校验, 重复校验, 重复验证, 台账,
  用户管理, 角色管理, 部门管理, 岗位管理, 字典管理, 客户管理, 商品管理, 订单管理, 会员管理, 分类管理, 租户管理,
  后台维护, 自己维护, 能加能删, 能删能改, 能增能删, 后台管理功能, 后台能, 后台可以, 全套, 整套, 前后端代码, 根据表,
  根据这张表, 一整套, 导出功能, 生成器, 列表加表单, 列表和表单, 从库到, 从表到, 从数据库到, 前后端都, 来一套, 做一套,
  搞一套, 一样的结构, 做个管理, 后台配置, 可以维护, 能维护, 信息维护, 信息管理, 增删, 改查, 删改, 服务层, 能录入,
  自己配, 自己改, 自己加, 不用找开发, 后台录入, 后台加个, 后台增加, 后台新增, 登记表, 花名册, 通讯录, 照着做,
  照葫芦画瓢, 再来一个, 批量启用, 批量停用, 批量操作, 批量审核, 筛选条件, 搜索条件, 导出excel, 模块开发, 加个模块,
  新模块, 档案管理, 建档, 回收站, 資料維護, 後台管理, 新增修改刪除
hints: >
  manage, management, maintain, maintenance, module, entity, service, mapper, repository, controller, bo, vo, dto,
  resource, admin, list, create, edit, delete, record, field, filter, search, searching by, sort, import, export,
  ability to, users can, archive, deactivate, enable disable, soft delete, assign, member, account, department,
  category, catalog, supplier, customer, coupon, validation, required, duplicate, pagination, tree, usual, end to end,
  track, register, registry, directory of, roster, inventory, staff, office, boilerplate, generate, skeleton, rows,
  entries, lookup, look up, basic, standard, same as, ability, adds support, invite, cancel, approve, reject, users,
  keep, catalogue, directory, maintainable, editable, administer, back office, backoffice, rename, remove, retire,
  disable, clone, copy, like we did, just like, ordinary, plain, simple, usual stuff, name, title, code, warehouse,
  contract, employee, vendor, brand, faq, banner, announcement, ticket, asset, equipment, course, service layer,
  somewhere to, a place to, themselves, ops, hr, marketing, finance, support staff, receptionist, enter, log each,
  keep a record, section, similar to, same for, bulk, tick, restore, publish, unpublish, active, inactive, status,
  notes, creation, deletion, groups, tags, labels, collections, teams, key in, type in, fill in, put in, jot,
  record each, list of, amend, correct, revoke, issue, enrol, sign off, clerk, secretary, patients, pupils, students,
  volunteers, vehicles, rooms, properties, permits, licences, certificates, contacts, leads, memberships,
  管理, 维护, 模块, 新增, 编辑, 查询, 列表, 详情, 导入, 导出, 角色, 部门, 岗位, 字典, 菜单管理, 租户, 套餐, 公告, 分类,
  分配, 录入, 登记, 必填, 后端, 业务, 实体, 字段, 分页, 排序, 筛选, 批量, 审批, 流程, 一套, 档案, 逻辑删除, 个人信息,
  禁用, 停用, 清单, 词库, 名单, 能改, 能查, 能搜, 运营, 管理员, 照着, 仿照, 生成, 基本, 实现, 完善, 获取, 创建, 明细,
  工单, 单据, 备注, 负责人, 驳回, 待办, 已办, 申请, 模板, 信息, 过滤, 审核, 商品, 订单, 客户, 库存, 仓库管理, 要个,
  编号, 名称, 普通, 常规, 简单, 配置项, 合同, 员工, 供应商, 品牌, 门店, 设备, 资产, 车辆, 课程, 文章, 轮播图, 上架,
  下架, 按名称, 搜索, 单表, 删除功能, 导入功能, 查询功能, 不允许删除, 不能删除, 列表查询, 查询条件, 分页查询, 新增功能,
  新增修改, 新增删除, 修改删除, 行政, 人事, 自己, 录, 作废, 查看, 查, 删, 配置, 增加字段, 表, 记一下, 类似, 参考, 参照,
  恢复, 发布, 状态, 类目, 类别, 职位, 成员, 店铺, 留言, 投诉, 批次, 日程, 打卡, 专题, 广告位, 核销, 填报, 补录, 录一下,
  翻到, 查阅, 撤销, 注销, 学生, 教师, 患者, 志愿者, 房源, 车位, 证照, 资质, 物料, 耗材, 线索, 排班, 考勤, 报名, 名册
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
  let staff add, rename and retire warehouse locations
  we need a screen and a backend to keep the list of carriers up to date
  give HR a place to record training courses and search them by title
  copy the notice module for a new thing called announcements
  add a remark field to contracts, through entity, service and form
  feat: let admins deactivate and restore members
  Allow editing an existing team
  Add a way to transfer a project to another owner
  support filtering the invoice list by status and date
  Users can delete their own saved reports
  add update and delete operations for notes
  check that the name is unique before creating a tag
  we have the table already, now I need everything on top of it
  reception wants to log visitors and look them up later
  ops keeps asking me to edit the holiday list in the db, give them a way to do it themselves
  a plain register of company laptops: who has which, add, change, retire
  marketing needs to set up promo codes on their own and switch them off
  stand up the usual five operations for a Vendor
  new entity Project with name, owner and deadline, wire it through every layer
  let them tick several rows and remove them in one go
  load the price list from a spreadsheet and report the bad rows
  the list should be searchable by name and filterable by created date
  regions nest inside each other and admins rearrange them
  an order has a header and lines, saved and edited together
  block deleting a category that still has products
  add a recycle bin so deleted articles can be restored
  I need to track company vehicles: plate, driver, next inspection. Office staff will enter them and look them up.
  build out the whole stack for a "brands" table, same shape as categories
  we've got the t_feedback table already, now I need all the java for it
  the clinic wants to keep its list of doctors in the system: specialty, room, working days. nothing fancy
  I made the table for insurance policies, take it from there
  tags can be created but there's no way to rename or get rid of one
  new Warehouse resource with the same layers as Customer
  clone the dictionary type feature for product units
  the generated list query ignores the status filter
  add sort order and enabled flag to the brand feature, back to front
  wire a new table into mapper, service, controller and the menu
  store owners should manage their own opening hours from the back office
  the warehouse team keeps pallets in a notebook, give them a place to record and look them up
  marketing wants to put up and take down promo banners on their own
  reception has to log visitors: name, company, who they came to see, time in and out
  finance needs to maintain tax rates without filing a ticket each time
  copy how brands work and do it for labels
  we need a register of company laptops and who has each one
  teachers should be able to set up classes, change them and close them
  add a section for job postings, with draft and published
  store managers want to maintain opening hours per branch
  a place for legal to keep contract templates and retire old ones
  let staff find a customer by name, phone or signup date
  purchase orders with their line items, saved together
  categories can nest three levels deep and admins rearrange them
  add a remarks field to vendors so it can be entered, listed and searched
  refuse to remove a category that still has products
  two projects must not share a code, check it when adding or editing
  let ops load a few hundred products from a sheet and see which rows were rejected
  download the current filtered results as a spreadsheet
  put removed articles in a recycle bin so that they can be restored
  duplicate an existing campaign as a starting point
  mark many leads as contacted at once
  here are the columns: title, owner, due date, status. build the rest
  new thing called "locations", nothing special, the standard screens and backend
  librarians need to add books, correct their details and write off lost ones
  the fleet list lives in Airtable, bring it into our system
  customers should keep several shipping addresses and pick a default
  users can save notes, rename them and throw them away
  support wants to browse feedback and set each one to handled
  every time a price tier changes a developer edits a constant, let the business do it
  track equipment inspections, one record per visit
  give the clinic a list of doctors they can update
  the entity exists, it still needs its service, controller and list page
  wire up list, get, create, update and remove for invoices
  a blocklist of words that moderators look after
  Add ability to archive and unarchive teams
  Allow admins to edit another member's profile
  Add a filter by owner to the projects listing
  Support renaming and deleting tags
  Add management of custom fields
  the generated module is missing the search conditions
  an org chart admins can add units to
  keep a directory of partner schools with contact people
  we're adding courses, each with chapters and lessons
  someone has to be able to type in the exchange rates each morning
  Allow reordering of categories
  Add a description field to teams
  Let owners transfer a project
  Add bulk archive for tickets
  feat: manage saved searches
  The school office keeps scholarships in a binder. They want to type them in, find them by student and year, and cross out the cancelled ones.
  We have a new concept, "service areas". Each has a name, a postcode list and a manager. Admins look after them.
  the property team wants to log repairs against each flat and close them off
  vets need a card for every animal with its owner and jabs
  make the delivery slots something the shop can set up
  what we did for countries, again for currencies
  each gym wants its own list of trainers and classes
  let the content team put in news posts and take them down
  we need to record donations and who gave them
  i need the boring admin bits for a Season model
  the charity needs a page to enter volunteers, change their details and take them off
  somewhere the clerk can put in each permit and pull it up again
  a screen where they list the rooms, add new ones and correct old ones
  we have no way to change a supplier once it's been entered
  museum staff want to catalogue each object with its origin and location
  give the office a simple way of keeping the price list current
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
  add 新增 仓库管理 支持按名称查询
  update 优化 部门删除前校验是否存在下级
  岗位列表支持按创建时间筛选
  客服想在后台自己录入常见问题，能改能删
  照着公告那套再做一个活动报名
  供应商增加联系人字段，前后端都要加
  用户导入时已存在的做更新
  生成的代码里缺少排序参数
  会员等级新增启用状态修改
  表已经建好了，把后面那一套都补上
  行政想登记公司车辆，能查能改就行
  做一个门店信息的后台，名称地址电话这些
  这个模块跟品牌那个差不多，照抄一份
  勾选多条一起删掉
  物料清单要能从表格批量导进来
  订单和明细要一起保存一起改
  分类下面有商品时不允许删
  加个回收站，删掉的能恢复
  列表再加两个搜索项：负责人和创建时间
  从 controller 到 mapper 都给我建出来
  加一个黑名单词库，后台能加能删能搜
  仓管要把物料清单从表格里批量灌进来，错的行要标出来
  做个设备台账，带树形分类
  学校那边要个教室管理，编号、楼层、容量，普通的列表加表单
  会员列表加个导出，按当前筛选条件导
  给合同加个"签约主体"，从库到页面都得有
  来一套快递公司的配置，跟支付渠道那个一样的结构
  新表 t_banner 的后端代码按现有模块写
  列表要支持按状态和时间范围查，再加个启停
  复制一份岗位的代码改成职级
  仓库想记一下每天的出入库，能按日期和物料查
  市场部要自己上下线活动，不想每次提需求
  前台要登记访客，姓名、单位、来访时间
  财务要能自己改税率
  参考品牌那个模块，做一个标签的
  公司电脑谁领了要有个地方记
  老师能建班级、改班级、结课
  加一块招聘信息，有草稿和已发布
  店长自己设置营业时间
  采购单和明细一起保存、一起修改
  分类最多三级，可以调整上下级
  客户资料再加个来源，录入、列表、搜索都要有
  下面还有商品的分类不让删
  编码不能重复，添加和修改时都要判断
  把筛选出来的结果导成表格
  删掉的文章先放着，还能找回来
  勾几条一起改成已处理
  字段就这些：标题、负责人、截止日期、状态，剩下的你来
  这些数据现在记在共享表格里，搬到系统里来
  一个用户可以存多个收货地址，设一个默认的
  意见反馈在后台要能看到、能回复
  设备巡检记录，一次一条
  医院要自己更新科室和医生
  表已经建好了，把剩下的代码补齐
  敏感词让审核员自己加
  合作院校和联系人做个名录
  课程下面有章节，章节下面有课时
  物业要管楼栋、房屋和住户
  友情链接做成后台可配的
  请假单能提交、撤回、查看自己的
  feat 新增 车辆保养记录 及其列表
  完善 供应商 详情与导出
  新增 按创建时间范围 查询会员
  优化 商机 的新建和修改逻辑
  司机信息要有个地方填，到期的能停掉
  每个班次的排班由主管自己填
  给我起一个最普通的单表模块
  老板要一个能看所有合同、能补录的地方
  学校的奖学金记录现在是纸质的，要能录进去、按学生和年份找、错的能撤
  新增一个概念叫服务区域，有名称、范围、负责人，管理员来管
  宠物医院要给每只宠物建个档
  配送时段让门店自己设
  捐赠记录要能登记和查询
  运营说标签老要改，别写死了，给他们个地方自己弄
  把“证书”这块补上，字段看表
  驾校的教练和车都得管起来
  公告要能新建、置顶、下线
  实验室的试剂要登记入库、领用、报废
  每个志愿者的信息能填、能改、能按街道找
  房源录进去以后还得能下架和重新上
  现在加一个网点要开发去库里插，给他们做个入口
  证照到期时间要有地方维护

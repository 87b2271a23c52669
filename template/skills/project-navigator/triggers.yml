keywords: >
  where is, where are, where does, where in, which file, what file, which folder, which module, which class,
  which package, which directory, find where, show me where, point me to, locate, project structure, repo structure,
  directory structure, directory layout, project layout, walk me through, tour, new to this, just joined, get started,
  entry point, entrypoint, do we have, do we already, is there already, is there existing, already have, who calls,
  what calls, find usages, call chain, how do i run, how do i start, run locally, overview of, where do we compute,
  where do we handle, whats in, is there helper, is there util, is there function, list all modules, implementation of,
  cant find where, how is it organized, how is it organised, code organized, code organised, which code, what code,
  what happens when, what happens after, lay of land, no idea which file, which part of, what part of,
  how does this project, how is this project, how does this repo, this repo, this repository, find code, find file,
  where we, where to find, responsible for, take me through, orient, up to speed, ramp up, where, how does, comes from,
  where did, where exactly, whereabouts, which function, which service, which component, which table, what uses,
  who uses, used anywhere, is it used, how is the, how do we currently, new here, new to the, first day, inherited,
  took over, taking over, show me around, bird's eye, what would be affected, what depends on, blast radius,
  trace through, step through, set up locally, what does this folder, where to put, where should i put,
  where should it go, which bit, what bit, what part, which piece, what sends, what triggers, what creates,
  what writes,
  在哪, 在哪里, 在哪儿, 哪个文件, 哪些文件, 哪个目录, 哪个模块, 哪个类, 哪个包, 哪里定义, 哪里配置, 哪些地方, 项目结构,
  目录结构, 入口文件, 启动类, 现成, 刚接手, 刚入职, 新来, 上手, 怎么跑, 怎么启动, 跑起来, 调用链, 谁调用, 找一下,
  什么地方, 从哪看, 从哪开始, 哪看起, 刚来, 哪块代码, 在哪定义, 在哪实现, 有哪些模块, 有没有封装, 是在哪, 干啥的,
  分别是, 做什么用, 写好的, 已经有, 代码在, 逻辑在, 怎么走, 整体流程, 看一下项目, 了解一下, 过一遍, 捋一下, 干什么,
  干嘛, 哪儿, 在哪写, 哪个方法, 哪个函数, 哪个页面, 哪个组件, 哪张表, 哪来的, 从哪来, 哪调, 谁在用, 哪里用到, 影响哪些,
  影响到, 影响范围, 怎么实现的, 接手, 带我, 讲一下这个, 介绍一下, 本地跑, 本地启动, 该放哪, 有没有现成, 有没有写过,
  经过哪些, 哪個檔案, 哪段, 哪部分, 哪一块, 哪一步
hints: >
  find, folder, directory, repo, project, live, defined, existing, already, overview, explain, trace, flow, look,
  onboarding, map, where should, where would, where can, somewhere, cant find, search for, codebase, what does, used,
  usages, callers, handled, implemented, configured, sent from, set, decides, calculated, behind, unfamiliar, files,
  read first, reinvent, currently,
  哪里, 哪, 找, 目录, 项目, 入口, 有没有, 介绍, 梳理, 已有, 位置, 讲讲, 模块, 放哪, 放在哪, 这个项目, 熟悉, 仓库,
  在哪个, 用到, 来自, 流程, 代码, 文件, 逻辑, 实现的, 对应, 看懂, 看起, 轮子, 链路, 是怎么
examples: |
  where is the login logic
  which file defines the routes
  give me a tour of this repo
  I'm new, where do I start
  what does this folder do
  find who calls sendNotice
  where are the env configs
  what's the entry point
  show the directory layout
  do we already have a date util
  trace a request from page to table
  which module handles orders
  locate the scheduled jobs
  how do I run this project locally
  where does this text come from
  list all the modules
  point me to the menu definition
  where should this new file live
  walk me through the codebase
  what stack does this repo use
  find usages of this constant
  is there an existing example I can look at
  can't find the component for the header
  which package contains the base classes
  where's the port set
  explain how this project is organized
  what files do I touch to change signup
  search for the implementation of this interface
  overview of frontend and backend dirs
  where is that declared
  what handles a request between the router and the database here
  I need the code that sends the reminder emails
  is something like this already written somewhere
  where do we work out the shipping cost
  I'm new here, what should I read first
  is there a money formatter somewhere in here
  where do we compute shipping cost
  what's in the packages folder
  is there a helper for money formatting somewhere
  what happens after a user clicks Place order, which code runs
  give me the lay of the land
  I need to change the footer text, no idea which file
  trace a request from the page down to the table
  what do I have to touch to add a field
  what commands build and start this
  what piece of code decides the shipping fee
  I see this text on screen and can't find what produces it
  follow an order from the click to the database for me
  I inherited this and have no idea what's what
  which five files should I read first
  what are all these top level folders for
  before I write a slug function, has somebody done one
  if I change this signature, what else is touched
  is this class still reachable from anywhere
  what sets this flag to true
  how do the front end and the back end find each other here
  which of the two user services is the live one
  what do I need installed to start this thing
  I'm adding a report, which folder does it go in
  list the background jobs and what starts them
  how does signing in work in this codebase, just explain
  what is this project built with
  show me an existing example I can imitate
  what reads this environment variable
  which handler answers /account/close
  I'm covering for a colleague who is off sick and I've never opened this repo. I need to change the text of the reminder email and don't know where to begin.
  is the discount worked out on the server or in the browser
  give me a map of the main parts
  explain how a request gets authenticated here, don't change anything
  which bit of this decides who gets notified
  what triggers the monthly statement
  登录逻辑在哪
  路由在哪个文件
  介绍下项目结构
  刚接手从哪看起
  这个目录是干嘛的
  谁调用了这个方法
  配置文件放在哪里
  入口在哪
  有没有现成的工具类
  订单相关代码在哪个模块
  项目怎么跑起来
  找一下定时任务的位置
  梳理下调用链路
  带我熟悉代码库
  新文件该放哪个包
  下单的逻辑是从哪儿开始的
  带我过一遍这个仓库
  我刚来，这个仓库从哪看起
  登录那块的代码在什么地方
  短信是在哪发的
  这几个 module 分别是干啥的
  有没有已经写好的分页工具
  哪些地方用到了这个配置
  加一个新页面要动哪些文件
  运费是哪段代码算的
  页面上这句话搜不到是哪出来的
  从点按钮到入库都经过了什么
  前任留下的项目，完全没头绪
  先看哪几个文件能最快明白
  最外层这些文件夹都是啥
  写之前问一下，是不是有人写过了
  这个方法改了还有谁受牵连
  这个类现在还有地方用吗
  这个标记是什么时候被改成 true 的
  两个 UserService 哪个才是在用的
  要装些什么才能把它启起来
  新加一个报表，文件建在哪个下面
  项目里一共有哪些定时任务
  这个项目用的什么技术
  找个现成的例子给我参考
  这个菜单对应的前后端代码
  同事病假我来顶，这个仓库从没打开过，要改提醒邮件的文字，不知道从哪找
  折扣是前端算的还是后端算的
  这套代码大体分几块
  哪段负责给用户发通知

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

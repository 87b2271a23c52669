order: 23
group: engineering
default: {}
title:
  en: Finding your way
  zh: 项目导航
description:
  en: >-
    Use when finding where something lives or how it works in this repository, tracing a request through the code, or
    deciding where a new file belongs.
  zh: 查找功能在仓库中的位置、了解项目结构、梳理调用链，或确定新文件该放在哪里时使用。
when:
  - en: >-
      A question of where or how, or the first change in an unfamiliar part of the code.
    zh: 要回答“在哪里”“怎么实现的”，或第一次改动不熟悉的代码。
steps:
  - id: anchor
    en: >-
      Search for something exact. Use a label, URL, error text or table name with `git grep -n`, which skips ignored
      files. A translated label leads to its key, and the key to the code.
    zh: 从确切的线索搜起。拿界面文案、URL、报错或表名去 `git grep -n`，它会跳过被忽略的文件。翻译过的文案先找到键，再由键找到代码。
  - id: backend
    en: >-
      Follow the back end from its routes. It is in %{backend_dir}; read from the start-up code through routing and
      handlers to storage.
    zh: 后端从路由看起。代码在 %{backend_dir}；从启动代码开始，经过路由和处理函数，一直看到存储。
  - id: web
    en: >-
      Follow the web app from its routes. It is in %{web_dir}; go from the URL to the page, and from there to its
      requests.
    zh: 前端从路由看起。代码在 %{web_dir}；由 URL 找到页面，再由页面找到请求。
  - id: trace
    en: >-
      Trace one path from end to end. Open each file, and confirm that something calls it: similar names and dead code
      mislead. Look for what runs without a call, such as middleware, listeners and jobs.
    zh: 把一条链路从头看到尾。每个文件都要打开，并确认确实有人调用它，相似的名字和废弃的代码会误导人。还要留意没有显式调用的逻辑，比如中间件、监听器和定时任务。
  - id: history
    en: >-
      Let history show where new code goes. The commit that added a similar feature lists every file and registration
      that it needed.
    zh: 让提交历史告诉你新代码放哪里。新增类似功能的那次提交，列出了它需要的所有文件和注册位置。
    example:
      sh: |
        git show --stat "$(git log --diff-filter=A --format=%h -1 -- path/to/similar/file)"
  - id: stop
    en: >-
      Stop after three searches that find nothing. Say what you tried and ask; the code may be generated, or in another
      repository.
    zh: 连续三次搜不到就停下。说明试过什么，然后询问；代码可能是生成的，也可能在别的仓库。
forbidden:
  - en: Describing a file that you have not opened
    zh: 描述自己没打开过的文件
  - en: Creating a folder or helper before searching for an existing one
    zh: 没搜索有没有现成的，就新建目录或工具函数
reference:
  - en: >-
      Begin with the README and the build manifest: their scripts name the entry points.
    zh: 从 README 和构建配置看起，其中的脚本会指明入口。
checklist:
  - en: >-
      The answer cites `path:line`, in the order of the calls.
    zh: 回答按调用顺序给出了 `path:line`。
  - en: The answer separates what you read from what you inferred.
    zh: 哪些是读到的、哪些是推测的，已经分开说明。
  - en: >-
      Any change was built with %{build_command}.
    zh: 如有改动，已用 %{build_command} 构建过。

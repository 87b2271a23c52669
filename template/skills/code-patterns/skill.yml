order: 20
group: quality
default: {}
title:
  en: Code conventions
  zh: 代码规范
description:
  en: >-
    Use when refactoring or reviewing code, or deciding on naming, structure, duplication, types and this repository's
    coding conventions.
  zh: 重构或审查代码，或确定命名、结构、类型、重复代码的处理方式和本仓库的编码规范时使用。
when:
  - en: >-
      Tidying, renaming, extracting or reviewing code, or choosing between two ways to write it.
    zh: 整理、重命名、抽取、审查代码，或在两种写法之间取舍。
advice:
  - id: neighbours
    en: >-
      Write like the neighbouring files. Read two first, and search for an existing helper; a second way to do one thing
      costs every later reader.
    zh: 写得和周围的文件一样。先读两个相邻文件，再搜索有没有现成的工具函数；同一件事多一种写法，后来的人都要多花时间。
  - id: refactor
    en: >-
      Keep refactoring apart from changing behaviour. Pin the behaviour with a test first. After a rename, search
      strings, templates, SQL and configuration, which the compiler misses.
    zh: 重构和改行为要分开做。先用测试固定现有行为。改名之后还要搜索字符串、模板、SQL 和配置，编译器查不到这些地方。
  - id: abstract
    en: >-
      Share code only when it changes for the same reason. Wait for the third copy; a helper steered by flags is worse
      than two plain functions.
    zh: 只有因同一个原因而变化的代码才合并。等出现第三处再抽取；靠开关参数控制的公共函数，还不如两个直白的函数。
  - id: leftovers
    en: >-
      Finish a replacement. Move every caller and delete the old code in the same change; an alias or fallback that
      nobody asked for leaves two ways to do one thing. Comments say why the code is so, never what it used to be.
    zh: 替换要做彻底。在同一次改动里迁移所有调用方并删掉旧代码；没人要求的别名和兼容分支只会留下两套写法。注释写为什么这样做，不写以前是什么样。
forbidden:
  - en: Reformatting or tidying code that the task does not touch
    zh: 顺手格式化或整理与任务无关的代码
  - en: Silencing the linter or type checker instead of fixing the cause
    zh: 不解决问题，而是屏蔽代码检查或类型检查
  - en: Editing generated files by hand
    zh: 手工修改生成的文件
reference:
  - en: The linter's configuration and the two files nearest your change show the house style.
    zh: 代码检查工具的配置，加上离改动最近的两个文件，就是本仓库的风格。
checklist:
  - en: Every line of the diff serves the task.
    zh: 改动里的每一行都与任务有关。
  - id: lint
    en: The project's formatter and linter pass on the changed files.
    zh: 改动的文件通过了项目的格式化和代码检查。
  - id: lint
    en: >-
      No new findings from %{lint_command}.
    zh: '%{lint_command} 没有报出新问题。'

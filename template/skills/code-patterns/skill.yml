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
  - en: Tidying, renaming, extracting or reviewing code, or choosing between two ways to write it.
    zh: 整理、重命名、抽取、审查代码，或在两种写法之间取舍。
reference:
  - en: The linter's configuration and the two files nearest your change show the house style.
    zh: 代码检查工具的配置，加上离改动最近的两个文件，就是本仓库的风格。

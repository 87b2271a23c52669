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
  - en: A question of where or how, or the first change in an unfamiliar part of the code.
    zh: 要回答“在哪里”“怎么实现的”，或第一次改动不熟悉的代码。
reference:
  - en: >-
      Begin with the README and the build manifest: their scripts name the entry points.
    zh: 从 README 和构建配置看起，其中的脚本会指明入口。

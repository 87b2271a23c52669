order: 17
group: quality
default: {}
title:
  en: Debugging
  zh: 排查缺陷
description:
  en: >-
    Use when something fails or misbehaves and the cause is unknown, such as an error, crash, stack trace, wrong result,
    regression or flaky test.
  zh: 出现报错、崩溃、结果不对、功能回退或测试时好时坏，而原因还不清楚时使用。
when:
  - en: Before changing code to fix a fault whose cause you cannot yet show. Follow the steps in order.
    zh: 还说不清故障原因，却准备动手改代码之前。按顺序执行下面的步骤。
reference:
  - en: Start at the stack trace's deepest frame in this repository, or search for the error's exact words.
    zh: 从堆栈里属于本仓库的最深一帧看起，或者直接搜索报错原文。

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
steps:
  - id: reproduce
    en: >-
      Reproduce it first. Note the input, the expected result and the actual one, and get one command that shows the
      fault. If you cannot, gather logs or ask; do not fix by guessing.
    zh: 先复现。记下输入、预期结果和实际结果，整理出一条能重现故障的命令。复现不了就收集日志或询问用户，不要靠猜来修。
  - id: read
    en: >-
      Read the whole error, and what changed. The first failure and the innermost cause matter; later ones follow from
      them. If it used to work, compare code, dependencies, configuration and data, or use `git bisect run`.
    zh: 读完整的报错，再看最近改了什么。关键是第一个错误和最内层的原因，后面的多是连锁反应。以前正常的话，对比代码、依赖、配置和数据，或者用 `git bisect run`。
    example:
      sh: |
        git bisect start HEAD last-good-tag
        git bisect run ./reproduce.sh
        git bisect reset
  - id: narrow
    en: >-
      Find where the value first goes wrong. Look at the real data halfway along its path, then halve again. Confirm
      that the code running is the code that you are reading.
    zh: 找到数据最早出错的位置。在链路中点查看真实数据，再继续对半缩小。同时确认正在运行的就是你正在看的这份代码。
  - id: hypothesis
    en: >-
      Test one hypothesis at a time. Say what you would see if it were true, change one thing, and undo the change if it
      was wrong; stacked guesses hide which one mattered.
    zh: 一次只验证一个假设。先说清假设成立会看到什么，只改一处，猜错了就还原；几处改动叠在一起，就分不清是哪处起了作用。
  - id: stop
    en: >-
      Stop after three failed fixes. By then your picture of the system is wrong. Report what is known, what is ruled
      out and what evidence you need, and ask.
    zh: 连续三次没修好就停下。这说明你对系统的理解有误。汇报已知的事实、排除的可能和还缺的证据，然后询问用户。
  - id: prove
    en: >-
      Fix the cause, and prove it. Where such code has tests, add one that fails without the fix. Tell the user of the
      same mistake elsewhere, and of data that it has already damaged.
    zh: 修根因，并拿出证明。这类代码有测试的话，补一个修复前会失败的测试。别处如有同样的错误，或已有被写坏的数据，告诉用户。
forbidden:
  - en: >-
      Hiding the symptom with a catch, a null check, a retry or a sleep
    zh: 用捕获异常、判空、重试或延时来掩盖症状
  - en: Experimenting on production data
    zh: 拿生产数据做试验
reference:
  - en: >-
      Start at the stack trace's deepest frame in this repository, or search for the error's exact words.
    zh: 从堆栈里属于本仓库的最深一帧看起，或者直接搜索报错原文。
checklist:
  - en: >-
      The cause is stated in a sentence, with its `path:line`.
    zh: 能用一句话说清根因，并给出 `path:line`。
  - id: tests
    en: The original reproduction and the existing tests pass.
    zh: 最初的复现步骤和现有测试都已通过。
  - id: tests
    en: >-
      The original reproduction passes, and so does %{test_command}.
    zh: 最初的复现步骤已通过，%{test_command} 也已通过。
  - en: Temporary logging and experiments are removed.
    zh: 临时日志和试验代码已清理。

order: 21
group: quality
default: {}
narrow: true
title:
  en: Tests
  zh: 测试
description:
  en: >-
    Use when writing, fixing or reviewing tests, including unit, integration and end-to-end tests, mocks, fixtures,
    coverage and test-first work.
  zh: 编写、修复或审查测试时使用，包括单元测试、集成测试、端到端测试、mock、测试数据、覆盖率和测试先行。
when:
  - en: >-
      New behaviour or a fix that needs proof, or a test that fails, flakes or proves nothing.
    zh: 新功能或缺陷修复需要验证，或者测试失败、不稳定、起不到验证作用。
advice:
  - id: red
    en: >-
      See the test fail first. It must fail on its assertion, for the reason that you expect; if the code already
      exists, break it briefly. A test never seen red may check nothing.
    zh: 先看到测试失败。它必须因为预期的原因在断言处失败；代码已经写好的话，就临时改坏它。从没失败过的测试可能什么都没验证。
  - id: behaviour
    en: >-
      Assert what a caller sees. Take expected values from the requirement, not from the code's output. Cover the
      boundary, the empty case and the refusal.
    zh: 断言调用方能看到的结果。期望值来自需求，而不是照抄代码的输出。边界、空值和被拒绝的情况都要覆盖。
    example:
      text: |
        ✗ total(order) == price * quantity * (1 - discount)
        ✓ total(price=1999, quantity=3, discount=0.10) == 5397
  - id: fakes
    en: >-
      Fake only what you do not control. Replace the network, the clock and randomness, not your own code: a mocked
      query proves nothing about its SQL. Use a throwaway database of the real engine.
    zh: 只替换自己控制不了的东西。要替换的是网络、时钟和随机数，不是自己的代码：把查询 mock 掉，就验证不了 SQL。数据库用同类型的临时库。
  - id: alone
    en: >-
      Make each test stand alone. It creates its own data and waits for a condition, never a fixed time, so that order
      and load cannot change the result.
    zh: 每个测试都能独立运行。自己准备数据，等待条件成立而不是固定时长，结果才不受顺序和机器负载影响。
  - id: run
    en: >-
      Run the new test, then the suite. Read the count, because zero tests also passes. After three failed attempts at
      one failure, stop and report it.
    zh: 先跑新测试，再跑全部。看清执行了多少个，一个都没跑也会显示通过。同一个失败尝试三次仍没解决，就停下来汇报。
  - id: run
    en: >-
      Run the new test, then the suite. The suite runs with %{test_command}. Read the count, because zero tests can also
      pass. After three failed attempts at one failure, stop and report it.
    zh: 先跑新测试，再跑全部。命令是 %{test_command}；看清执行了多少个，一个都没跑也可能显示通过。同一个失败尝试三次仍没解决，就停下来汇报。
forbidden:
  - en: >-
      Weakening an assertion, or accepting a snapshot unread, to get a pass
    zh: 为了通过而放宽断言，或不看内容就更新快照
  - en: Code that behaves differently when it is under test
    zh: 让业务代码在测试时走另一套逻辑
reference:
  - en: >-
      Copy the set-up of the nearest test; if there is none, use the runner's default layout and ask before adding a
      framework.
    zh: 沿用最近一个测试的写法；还没有测试，就按测试工具的默认目录来放，引入新框架前先询问。
checklist:
  - en: Each new test fails without the change.
    zh: 去掉这次改动，每个新测试都会失败。
  - en: >-
      The report gives the command and its counts, with skips and failures.
    zh: 汇报里给出了命令和结果数量，包括跳过和失败的。

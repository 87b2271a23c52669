order: 21
group: quality
default: {}
title:
  en: Tests
  zh: 测试
description:
  en: >-
    Use when writing, fixing or reviewing tests, including unit, integration and end-to-end tests, mocks, fixtures,
    coverage and test-first work.
  zh: 编写、修复或审查测试时使用，包括单元测试、集成测试、端到端测试、mock、测试数据、覆盖率和测试先行。
when:
  - en: New behaviour or a fix that needs proof, or a test that fails, flakes or proves nothing.
    zh: 新功能或缺陷修复需要验证，或者测试失败、不稳定、起不到验证作用。
reference:
  - en: >-
      Copy the set-up of the nearest test; if there is none, use the runner's default layout and ask before adding a
      framework.
    zh: 沿用最近一个测试的写法；还没有测试，就按测试工具的默认目录来放，引入新框架前先询问。

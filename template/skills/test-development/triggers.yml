exclusive: true # no other skill governs a test
paths:
  - "**/{test,tests,testing,__tests__,__mocks__,e2e,cypress,.maestro}/"
  - "*.{test,spec,e2e-spec,cy}.*"
  - "*_test.*"
  - "{test_*,tests,conftest}.py"
  - only: {backend: [other]}
    paths:
      - "%{backend_root}spec/"
prior: 0.03
keywords: >
  test, testing, testcase, unit test, integration test, e2e, end to end test, test case, test suite, coverage, tdd,
  bdd, pytest, unittest, junit, mockito, MockMvc, testcontainers, jest, vitest, mocha, cypress, playwright, selenium,
  maestro, detox, testing library, supertest, rspec, testify, TestClient, conftest, jacoco, codecov, msw, mock, stub,
  fixture, assert, assertion, flaky, snapshot test, parametrize, parameterized, untested, regression test, smoke test,
  nothing checks, nothing covers, nothing exercises, not covered, ci is red, red in ci, fails in ci, headless,
  real browser, prove it, prove that, some cases, few cases, cases for, our suite, whole suite, fake clock, test data,
  test double,
  测试, 单测, 单元测试, 集成测试, 自动化测试, 用例, 覆盖率, 断言, 打桩, 冒烟, 回归测试, 端到端, 怎么测, 测一下, 补测,
  测不, 测到, 验一遍, 测一遍, 各种情况, 边界情况, 防止再犯, 自测, 测试数据
hints: >
  spec, ci, cover, verify, prove, scenario, edge cases, fake, factory, spy, red, green, passes, expect, qa, exercise,
  automatically, checks, every pr, deterministic, freeze time, trust, confidence, safety net, cases, suite, behaviour,
  behavior,
  覆盖, 验证, 边界, 模拟, 跑不过, 回归, 造数据, 测, 验
examples: |
  write unit tests for the order service
  mock the repository with Mockito
  get coverage to 80%
  playwright e2e for signup
  this spec is flaky in CI
  pytest fixture for a temp user
  add edge cases for the parser
  vitest snapshot is outdated
  TDD this feature
  integration suite with Testcontainers
  assert that it throws
  stub the clock with fake timers
  JUnit parameterized cases
  expected 3 received 2 in jest
  cypress can't find the selector
  MockMvc for the controller
  add a regression case so it doesn't come back
  factories for fake data
  how do I verify this automatically
  testing library render and click
  cover the unhappy paths
  spy on the mailer and check it's called once
  setup and teardown leak between cases
  property based checks with hypothesis
  smoke suite before release
  msw handlers for the specs
  nothing exercises this branch
  write a QA test plan
  jacoco report shows gaps
  supertest for the routes
  make sure nobody can break the discount rules without us noticing
  it passes alone but fails when the whole suite runs
  pin the current behaviour before I rewrite this
  I want to check this without calling the real gateway
  nothing checks the rounding rules
  this depends on the current time, how do I check it
  click through signup automatically before each release
  nothing checks the refund maths, add something that does
  CI is red but it's green on my laptop
  drive the signup flow in a real browser on every PR
  I don't trust the proration logic, prove it with some cases
  our suite takes 25 minutes and hits the real database
  fake the clock so the expiry can be checked
  the login spec fails one run in five
  which cases am I missing for this function
  the tests depend on each other's order
  reproduce the bug with a failing case first
  set up factories instead of hand built objects
  给这个类写单元测试
  覆盖率提到80%
  mock掉外部依赖
  补几个边界用例
  端到端自动化测试
  单测跑不过
  写集成测试
  断言怎么写
  造点测试数据
  先写测试再实现
  用例偶尔失败不稳定
  加个回归用例
  JUnit参数化
  pytest夹具
  冒烟测试脚本
  给这个计算逻辑补点保障，免得以后改坏
  流水线上时过时不过
  这个方法要连外部服务，怎么单独验
  这个方法依赖当前时间，怎么测
  给 OrderService 补一下单测
  这个 bug 修了，加个用例防止再犯
  接口写完了，帮我把各种情况都验一遍
  先写个会失败的用例再改

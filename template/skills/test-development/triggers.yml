exclusive: true # no other skill governs a test
paths:
  - "**/{test,tests,testing,__tests__,__mocks__,e2e,cypress,.maestro}/"
  - "*.{test,spec,e2e-spec,cy}.*"
  - "*_test.*"
  - "{test_*,tests,conftest}.py"
  - only: {backend: [other]}
    paths:
      - "%{backend_root}spec/"
keywords: >
  test, testcase, unit test, integration test, e2e, end to end test, test case, test suite, coverage, tdd, bdd, pytest,
  unittest, junit, mockito, MockMvc, testcontainers, jest, vitest, mocha, cypress, playwright, selenium, maestro,
  detox, testing library, supertest, rspec, testify, TestClient, conftest, jacoco, codecov, msw, mock, stub, fixture,
  assert, assertion, flaky, snapshot test, parametrize, parameterized, untested, regression test, smoke test,
  nothing checks, nothing covers, nothing exercises, not covered, ci is red, red in ci, fails in ci, headless,
  real browser, prove it, prove that, some cases, few cases, cases for, our suite, whole suite, fake clock, test data,
  test double, spec, safety net, suite, test run, passes alone, passes locally, fails together, never come back,
  doesnt come back, without really, without actually, without hitting, fake data, faker, factory boy, wiremock, nock,
  sinon, enzyme, assertj, hypothesis, property based, mutation testing, golden, snapshot, widget test, by hand every,
  click through, manually every, automate checking, freezegun, AssertionError, expected but, testid, test id,
  flakiness, phpunit, coveralls, nothing guards, nothing protects, nothing verifies, nothing tests, checks in ci,
  测试, 单测, 单元测试, 集成测试, 自动化测试, 用例, 覆盖率, 断言, 打桩, 冒烟, 回归测试, 端到端, 怎么测, 测一下, 补测,
  测不, 测到, 验一遍, 测一遍, 各种情况, 边界情况, 防止再犯, 自测, 测试数据, 跑不过, 回归, 跑不通, 单独跑, 一起跑,
  假数据, 造点数据, 模拟数据, 不真的, 不想真的, 手点, 手工点, 点一遍, 自动跑, 自动验证, 保证不会, 别再出现, 改坏,
  测试类, 测试覆盖, 流水线红, 挡板, 写成脚本, 自己跑, 每晚跑
hints: >
  ci, cover, verify, prove, scenario, edge cases, fake, factory, spy, red, green, passes, expect, qa, exercise,
  automatically, checks, every pr, deterministic, freeze time, trust, confidence, cases, behaviour, behavior,
  check that, make sure, guarantee, catch it, pin down, lock in, break anything, fails, pipeline, simulate, pretend,
  manual, boundary, sleep,
  覆盖, 验证, 边界, 模拟, 造数据, 测, 验, 保证, 确保, 验证一下, 跑, 挂, 通过, 真的, 流水线, 手动, 场景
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
  I'm scared to change this because nothing would tell me if I broke it
  pin down what it does today before the rewrite
  we click through signup by hand before each release
  prove that a member can't open another's order
  try it with empty, negative and enormous inputs
  write the failing case first, then the code
  green on my laptop, red on the build server
  it fails only when run after the other file
  these go red around midnight and on the first of the month
  pretend the mail service is down and see that we cope
  check the expiry logic without waiting thirty days
  each case spends forty lines setting up a customer
  run them against a real throwaway database
  they pass even when I delete the implementation
  which branches does nothing ever run
  I changed the constructor and twenty of them broke
  the run takes 25 minutes, mostly sleeps
  catch it when the page's appearance changes by accident
  add something so that this mistake is caught next time
  have a robot go through the purchase in a browser
  Cover the empty case in the parser
  Update snapshots after the copy change
  Use a factory for users in the specs
  test: cover the invite flow
  Add specs for the importer
  Stabilise the upload scenario in CI
  We've broken the VAT calculation three times this year and a customer noticed each time. I want the build to notice first.
  how can I be sure the refactor changed nothing
  check all the role and action combinations automatically
  the rounding has no automated check, I'd like one
  something should shout if this behaviour ever changes
  the CI checks break whenever the month rolls over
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
  这块不敢动，改坏了也没人知道
  上线前都是人肉过一遍注册
  证明一下普通用户打不开别人的单
  空值、负数、超大的数都试一试
  先写一个会失败的，再写实现
  我这是绿的，流水线上是红的
  换个顺序执行就不通过
  假装邮件服务挂了看看能不能扛
  不想等三十天才知道过期逻辑对不对
  每个都要先造一大堆数据
  把实现删了它居然还能通过
  哪些分支从来没跑到过
  改了构造函数，红了二十个
  加个东西保证下次再犯能被发现
  让浏览器自己把购买走一遍
  补充 金额计算 的边界场景
  今年税费计算被改坏三次，每次都是客户先发现，我想让构建先发现
  怎么确定重构完行为没变
  各种角色和操作的组合自动过一遍
  这段逻辑没有任何东西兜着，补上

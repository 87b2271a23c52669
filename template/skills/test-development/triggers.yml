exclusive: true # no other skill governs a test
paths:
  - "**/{test,tests,__tests__,__mocks__,e2e}/"
  - "*.{test,spec,e2e-spec,cy}.*"
  - "*_test.*"
  - "{test_*,tests,conftest}.py"
  - only: {backend: [other]}
    paths:
      - "%{backend_root}spec/"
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

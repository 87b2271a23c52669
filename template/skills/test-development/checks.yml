rules:
  - id: focused-test
    severity: error
    forbids: {en: A test left on `.only`, zh: 提交带 `.only` 的测试}
    reason: {en: "The other tests stop running, and the run still passes.", zh: 其他测试都不再运行，结果却仍然是通过。}
    fix: {en: Remove .only., zh: 去掉 .only。}
    match:
      - only: {languages: [typescript]}
        files: ["*.{%{scripts}}"]
        tests: only
        needs: [.only]
        pattern: '\b(?:it|test|describe)(?:\.\w+)?\.only[(.]'
        bad: |
          it.only('refunds once', () => {})
        good: |
          it('refunds once', () => {})

  - id: empty-assertion
    severity: warning
    reason: {en: It passes whatever the code does., zh: 不管代码怎么写，它都会通过。}
    fix: {en: Assert on the result that the code produced., zh: 对代码实际产生的结果做断言。}
    match:
      - files: ["*.{py,java,kt,dart,%{scripts}}"]
        tests: only
        needs: [assert True, assertTrue(true), assertTrue(True), expect(true]
        pattern: '\bassert True[ \t\f]*$|\bassertTrue\([tT]rue\)|\bexpect\(true(?:\)\.to(?:Be|Equal)\(true\)|\)\.toBeTruthy|, (?:true|isTrue))'
        bad: |
          assert True
        good: |
          assert order.paid is True

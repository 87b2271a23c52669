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

  - id: skipped-test
    severity: warning
    forbids: {en: Skipping a test with no reason, zh: 不写原因就跳过测试}
    reason: {en: A skipped test hides the failure that it was written to show., zh: 跳过的测试会掩盖它本该暴露的问题。}
    fix: {en: "Mend it, delete it, or say why it is off.", zh: 修好它、删掉它，或写明跳过的原因。}
    match:
      - files: ["*.{py,java,kt,go,dart,%{scripts}}"]
        tests: only
        needs: [.skip, "@Disabled", "@Ignore", t.Skip(), "skip: true"]
        pattern: '\b(?:it|test|describe)\.skip\(%{quote}|@(?:pytest\.mark\.skip(?:\(\))?|Disabled|Ignore)[ \t]*$|\bt\.Skip\(\)|\bskip: true[,)]'
        line_lacks: \f
        bad: |
          @pytest.mark.skip
          def test_refund(): ...
        good: |
          @pytest.mark.skip(reason="the sandbox has no refunds")
          def test_refund(): ...

  - id: empty-assertion
    severity: warning
    forbids: {en: An assertion that cannot fail, zh: 永远不会失败的断言}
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

  - id: sleep-in-test
    severity: warning
    forbids: {en: Fixed sleeps in tests, zh: 在测试里固定等待}
    reason: {en: It is too long on a fast machine and too short on a busy one., zh: 机器快时白等，机器忙时又不够。}
    fix: {en: "Wait for the condition, or use a fake clock.", zh: 改为等待条件成立，或使用假时钟。}
    match:
      - files: ["*.{py,java,kt,go,%{scripts}}"]
        tests: only
        needs: [time.sleep(, Thread.sleep(, time.Sleep(, waitForTimeout(, cy.wait(]
        pattern: '(?:time\.[sS]leep|Thread\.sleep|waitForTimeout|cy\.wait)\([1-9]'
        bad: |
          time.sleep(2)
        good: |
          wait_until(lambda: job.done)

rules:
  - id: breakpoint-left
    severity: error
    forbids: {en: Leaving a breakpoint in, zh: 留下断点语句}
    reason: {en: It stops the program for whoever reaches this line., zh: 谁运行到这一行，程序就会停住。}
    fix: {en: Delete it., zh: 删掉它。}
    match:
      - files: ["*.{py,rb,%{scripts}}"]
        tests: too
        needs: [breakpoint(), set_trace(), debugger, binding.pry, binding.irb]
        pattern: '(?:^[ \t]*|; |\) \{ )(?P<at>breakpoint\(\)|i?pdb\.set_trace\(\)|debugger|binding\.(?:pry|irb));?(?: \})?[ \t\f]*$'
        bad: |
          import pdb; pdb.set_trace()
        good: |
          size = layout.breakpoint()

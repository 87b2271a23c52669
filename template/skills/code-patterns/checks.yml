rules:
  - id: swallowed-error
    severity: warning
    reason: {en: "The failure leaves no trace, and the code carries on as if it had worked.", zh: 失败不留任何痕迹，后面的代码还当它成功了。}
    fix: {en: "Handle it, log it or let it rise. If it is harmless, say why in a comment inside.", zh: 处理、记日志或继续抛出；确实无害就在块内注释原因。}
    match:
      - only: {languages: [python]}
        files: ["*.py"]
        needs: ["except:", except Exception, except BaseException, "Exception):"]
        pattern: '\bexcept(?: (?:(?:Base)?Exception|\([\w., ]*\bException\))(?: as \w+)?)?:[ \t\n]*(?:pass|\.\.\.)[ \t]*$'
        bad: |
          try:
              charge(order)
          except Exception:
              pass
        good: |
          try:
              os.remove(draft)
          except FileNotFoundError:
              pass
      - only: {languages: [java, csharp, php]}
        files: ["*.{java,cs,php}"]
        needs: [catch]
        pattern: 'catch\s*\((?:final )?(?:\w+ \| )*\\?(?:Exception|Throwable|RuntimeException) \$?(?!ignore|expected|_\b)\w+\)\s*\{[ \t\n]*\}'
        bad: |
          try { charge(order); } catch (Exception e) { }
        good: |
          try { charge(order); } catch (Exception e) { log.error("charge failed", e); }
      - only: {languages: [typescript, dart]}
        files: ["*.{%{scripts},dart}", "!**/{public,static,webapp}/**/*.{js,mjs}"] # mostly copies of libraries
        needs: [catch]
        pattern: '\}\s*(?P<at>catch)\s*(?:\((?!_|ignore)\w+(?:[:,] \w+)?\)\s*)?\{[ \t\n]*\}'
        bad: |
          try { await pay(order) } catch (error) {}
        good: |
          try { await pay(order) } catch (error) { report(error) }

          try { draft = JSON.parse(saved) } catch (error) { /* start with an empty form */ }
      - only: {languages: [go]}
        files: ["*.go"]
        needs: ["{\n\t}", "{\n\t\t}", "{\n\t\t\t}", "{\n\t\t\t\t}", "err != nil {\n\n", "err != nil {}", "{\n}"]
        pattern: 'err != nil \{[ \t\n]*\}(?! else)'
        bad: |
          if err != nil {}
        good: |
          if err != nil { return err }

  - id: async-foreach
    severity: warning
    reason: {en: "forEach does not wait, so the next line runs early and failures go unhandled.", zh: forEach 不会等待，后面的代码提前执行，异常也没人处理。}
    fix: {en: "Use a for loop with await, or await all the mapped promises.", zh: 改用 for 循环加 await，或等待 map 出的全部任务。}
    match:
      - only: {languages: [typescript, dart]}
        files: ["*.{%{scripts},dart}"]
        needs: [.forEach(]
        pattern: '\.forEach\(\s*(?:async\b|\(\w+\) async)'
        bad: |
          orders.forEach(async (order) => { await save(order) })
        good: |
          for (const order of orders) await save(order)

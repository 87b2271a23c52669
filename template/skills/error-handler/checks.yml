rules:
  - id: stack-in-response
    severity: error
    forbids: {en: Stack traces in a response, zh: 把堆栈返回给调用方}
    reason: {en: "A trace shows callers your paths, queries and library versions.", zh: 堆栈会把路径、SQL 和依赖版本暴露给调用方。}
    fix: {en: "Log it, and answer with a plain message.", zh: 堆栈写日志，只返回一句通用提示。}
    match:
      - only: {backend_languages: [typescript]}
        part: backend
        files: ["*.{js,mjs,cjs,ts}"]
        needs: [.stack]
        pattern: '\b(?:res|response)\s*(?:\.status%{parens}\s*)?\.(?:json|send)\('
        body_has: '\b(?:e|err|error|exception)\.stack\b'
        file_lacks: (?i)NODE_ENV|development|production|isDev|isProd
        bad: |
          res.status(500).json({ error: err.stack })
        good: |
          logger.error(err.stack)
      - only: {backend_languages: [python]}
        files: ["*.py"]
        needs: [format_exc]
        pattern: '(?:HTTPException|Response)\('
        body_has: 'traceback\.format_exc'
        file_lacks: (?i)\bif .*debug
        bad: |
          raise HTTPException(500, detail=traceback.format_exc())
        good: |
          logger.error(traceback.format_exc())

  - id: exception-not-raised
    severity: error
    forbids: {en: Returning an HTTP exception, zh: 把 HTTP 异常当返回值}
    reason: {en: "A returned exception is sent as data, with a success status.", zh: 返回的异常会被当成普通数据，以成功状态码发出。}
    fix: {en: Raise or throw it., zh: 改为抛出。}

  - id: runs-on-after-error
    severity: error
    forbids: {en: Sending an error without returning, zh: 返回错误响应后没有 return}
    reason: {en: "Sending a response does not end the handler, so the refused request is carried out.", zh: 发出响应并不会结束处理函数，被拒绝的请求照样会执行。}
    fix: {en: Return straight after it., zh: 紧接着 return。}

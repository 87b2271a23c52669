order: 5
group: backend
default: {only: {parts: [backend]}}
title:
  en: Error handling
  zh: 异常处理
description:
  en: >-
    Use when raising, catching or logging errors, defining error codes and messages, or changing the global error
    handler, retries or timeouts.
  zh: 抛出、捕获或记录异常，定义错误码和提示语，或调整全局异常处理、重试和超时时使用。
when:
  - en: >-
      Writing a failure path: what is raised, who catches it, what the caller sees and what the log keeps.
    zh: 编写失败分支：抛什么、谁来捕获、调用方看到什么、日志里留下什么。
advice:
  - id: central
    en: >-
      Turn errors into responses in one place. Business code raises a typed error with a stable code; clients branch on
      that code, so the wording can change.
    zh: 在一个地方把错误转成响应。业务代码抛出带固定错误码的异常；客户端按错误码判断，提示语才可以随时调整。
  - id: catch
    en: >-
      Catch only what you can handle. Recover, or rethrow with the cause attached. Returning null or an empty list turns
      an outage into wrong data.
    zh: 只捕获自己能处理的错误。要么恢复，要么带上原因继续抛出。返回 null 或空列表，会把一次故障变成错误的数据。
  - id: reveal
    en: >-
      Tell the caller what to do, and the log what happened. An unexpected error gets a fixed message and a request id;
      its own text can expose SQL, paths and keys.
    zh: 告诉调用方该怎么办，细节留给日志。意外错误只返回固定提示和请求 id；原始报错可能泄露 SQL、路径和密钥。
  - id: log
    en: >-
      Log a failure once, where it is handled. Include the stack and the ids involved. Bad input is not an error-level
      event: that noise hides real faults.
    zh: 一次失败只在处理它的地方记一次日志。带上堆栈和相关的 id。参数错误不要记成 error 级别，噪声会淹没真正的故障。
  - id: retry
    en: >-
      Give every outside call a timeout. Retry only what is safe to repeat, at most three times, with backoff and
      jitter. A write that timed out may have succeeded, so look before sending it again.
    zh: 所有外部调用都要设超时。只重试可以安全重复的操作，最多三次，加退避和随机抖动。超时的写操作可能已经成功，重发之前先查询。
  - id: background
    en: >-
      Give background work its own handler. No request handler sees a job's failure, so record it, limit its retries and
      keep the failed item.
    zh: 后台任务要有自己的错误处理。请求级的处理器管不到任务里的失败，所以要记录下来，限制重试次数，并保留失败的数据。
forbidden:
  - en: Reporting success when part of the work failed
    zh: 部分操作失败却返回成功
  - en: Changing the meaning of an error code that clients already use
    zh: 改变客户端已在使用的错误码的含义
  - en: Falling back to a default that hides an outage from everyone
    zh: 悄悄退回默认值，让故障无人察觉
reference:
  - en: >-
      Search for where errors become responses and extend that; if there is no such place, add one beside the app's
      start-up code.
    zh: 先搜索把错误转成响应的地方，在那里扩展；如果没有，就在应用启动代码旁边建一处。
checklist:
  - en: A test forces each new failure and asserts its status and code.
    zh: 每种新的失败都有测试触发，并断言状态和错误码。
  - en: A failure halfway leaves no partial write or open resource.
    zh: 中途失败不会留下写了一半的数据或未释放的资源。

order: 5
group: backend
default: {only: {parts: [backend]}}
title:
  en: Error handling
  zh: 异常处理
description:
  en: Use when raising, catching or logging errors, defining error codes and messages, or changing the global error handler, retries or timeouts.
  zh: 抛出、捕获或记录异常，定义错误码和提示语，或调整全局异常处理、重试和超时时使用。
when:
  - en: "Writing a failure path: what is raised, who catches it, what the caller sees and what the log keeps."
    zh: 编写失败分支：抛什么、谁来捕获、调用方看到什么、日志里留下什么。
reference:
  - en: Search for where errors become responses and extend that; if there is no such place, add one beside the app's start-up code.
    zh: 先搜索把错误转成响应的地方，在那里扩展；如果没有，就在应用启动代码旁边建一处。

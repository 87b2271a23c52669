order: 2
group: backend
default: {only: {parts: [backend]}}
title:
  en: API design
  zh: 接口设计
description:
  en: >-
    Use when designing or changing an HTTP endpoint, including its route, request validation, response shape, status
    codes, paging, versioning or API docs.
  zh: 设计或修改 HTTP 接口时使用，包括路由、参数校验、响应结构、状态码、分页、版本和接口文档。
when:
  - en: >-
      Any change that a caller of the API could notice: a route, a parameter, a response field or a status code.
    zh: 凡是调用方能察觉的改动：路由、参数、响应字段、状态码。
advice:
  - id: compatible
    en: >-
      Change a published endpoint only by adding. Old clients keep running after a deploy: renaming a field, changing
      its type or requiring a new input needs a new version. Search the callers first.
    zh: 已发布的接口只做加法。上线后旧客户端还在用：改字段名、改类型、新增必填参数都要另起版本。动手前先搜索调用方。
  - id: validate
    en: >-
      Validate at the boundary. Unchecked input fails later as a 500, or exhausts the server. Give every input a type
      and a bound (length, range, list size, page size), and name the bad field in the error.
    zh: 在入口处校验。没校验的输入会在深处变成 500，或者耗尽服务器资源。每个输入都要有类型和上限（长度、范围、列表大小、每页条数），报错时指明是哪个字段。
  - id: output
    en: >-
      Return a chosen set of fields. A serialised database row publishes every column added later, password hashes
      included.
    zh: 只返回明确选定的字段。直接序列化数据库记录，以后新增的列都会跟着暴露，包括密码哈希。
  - id: status
    en: >-
      Answer like the neighbouring endpoints. Clients parse one envelope, one paging shape and one error shape. If the
      neighbours report failures in the body under HTTP 200, so do you.
    zh: 响应格式与相邻接口保持一致。客户端只解析一种包装、一种分页和一种错误结构。如果相邻接口用 HTTP 200 加业务码表示失败，就照此办理。
forbidden:
  - en: >-
      Taking the caller's user id, tenant or role from a parameter instead of the session
    zh: 从请求参数而不是登录态里取调用方的用户 id、租户或角色
reference:
  - en: >-
      Find where routes are registered, and put the new endpoint beside the others for its resource.
    zh: 先找到注册路由的地方，把新接口和同一资源的其他接口放在一起。
checklist:
  - en: >-
      It was called for real: valid, invalid, signed out and not allowed.
    zh: 实际调用过：正常、参数错误、未登录、无权限。
  - en: Existing callers still work; API docs and generated clients are updated.
    zh: 现有调用方不受影响，接口文档和生成的客户端已更新。
  - en: >-
      The project's tests pass: %{test_command}.
    zh: 项目的测试已通过：%{test_command}。

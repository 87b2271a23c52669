order: 2
group: backend
default: {only: {parts: [backend]}}
title:
  en: API design
  zh: 接口设计
description:
  en: Use when designing or changing an HTTP endpoint, including its route, request validation, response shape, status codes, paging, versioning or API docs.
  zh: 设计或修改 HTTP 接口时使用，包括路由、参数校验、响应结构、状态码、分页、版本和接口文档。
when:
  - en: "Any change that a caller of the API could notice: a route, a parameter, a response field or a status code."
    zh: 凡是调用方能察觉的改动：路由、参数、响应字段、状态码。
reference:
  - en: Find where routes are registered, and put the new endpoint beside the others for its resource.
    zh: 先找到注册路由的地方，把新接口和同一资源的其他接口放在一起。

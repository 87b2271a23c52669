part: backend
paths:
  - "{openapi,swagger}.{yml,yaml}"
  - "*.{proto,graphql}"
  - only: {backend: [other]}
    paths:
      - "%{backend_root}**/{controller,controllers,handlers,routes,serializers}/"
      - "%{backend_root}**/{*Controller,routes}.*"
examples: |
  expose an endpoint that returns order totals
  should this be PUT or PATCH
  swagger doesn't show the request body
  add a v2 route without breaking old clients
  what status code for a successful create
  design the contract for partner sync
  write the OpenAPI spec for /orders
  GET /users/:id/roles needs to exist
  cursor or offset params in the response envelope
  frontend needs a url to fetch dashboard counts
  add a GraphQL resolver and mutation for comments
  path variable vs query param here
  make these routes RESTful
  document the controllers in knife4j
  outbound webhook payload for third parties
  return code, msg, data consistently
  add a FastAPI router with a pydantic response model
  deprecate the old /list path
  define the grpc proto for inventory
  generate a postman collection for the backend
  accept a JSON array in the POST body
  long ids should serialize as strings in the response
  give the app team one call that returns profile and points
  add a health check route
  content negotiation with the Accept header
  agree on request and response fields with the client team
  express handler for /api/reports/summary
  provide an open interface for the ERP to pull from
  API versioning in header or url
  mock the response schema in apifox
  写个接口返回订单统计
  这个用GET还是POST
  swagger文档不显示参数
  接口升级v2要兼容老版本
  统一返回结构code msg data
  给第三方提供开放接口
  路由改成RESTful风格
  前端要一个获取下拉选项的地址
  定一下入参出参
  补接口文档，导到apifox
  路径参数还是请求体传
  Controller里加个端点
  联调前先约定响应字段
  创建成功该返回什么状态码
  对外推送webhook的报文格式

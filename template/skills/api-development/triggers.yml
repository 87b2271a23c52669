part: backend
paths:
  - "{openapi,swagger}.{yml,yaml}"
  - "*.{proto,graphql}"
  - only: {backend: [other]}
    paths:
      - "%{backend_root}**/{controller,controllers,handlers,routes,serializers}/"
      - "%{backend_root}**/{*Controller,routes}.*"
prior: 0.1
keywords: >
  api, endpoint, restful, rest api, graphql, grpc, openapi, swagger, springdoc, knife4j, apifox, postman,
  route handler, status code, http status, request body, response body, request payload, response format,
  response schema, response model, response envelope, query param, query parameter, query string, path param,
  path parameter, path variable, request header, response header, http header, custom header, http method,
  content type, webhook, APIRouter, RestController, RequestMapping, GetMapping, PostMapping, RequestBody, RequestParam,
  serializer, drf, rest framework, json response, return json, cursor pagination, etag, hateoas, protobuf, resolver,
  feign, json rpc, api call, api response, api version, add route, new route, page size, per page, limit and offset,
  open interface, api contract, breaking change, zapier, machine readable, public shape, wire format, generated client,
  client sdk, round trips, over http, json shape, long polling, server sent, ProblemDetail, json patch,
  sparse fieldset, if match, conditional request, FastAPI route, our api, their server, their backend, call us,
  push to us, notify them, public api, trpc, zod, joi, class validator, bean validation, marshmallow, redoc,
  method not allowed, unsupported media type, bad request, unprocessable, HttpMessageNotReadableException,
  MethodArgumentNotValidException, in the response, from the response, to the response, request validation,
  validate input, old clients, older apps, existing clients, next cursor, url scheme, programmatically,
  third party access, api route, api token scope, json api, serialization, deserialization, querystring, formdata,
  hono, fastify route,
  接口, 入参, 出参, 返回结构, 返回格式, 返回类型, 返回字段, 请求参数, 请求体, 请求头, 响应体, 响应头, 响应格式,
  统一响应, 统一返回, 状态码, 路径参数, 请求方式, 请求路径, 请求地址, 接口文档, 联调, 开放平台, 报文, 参数校验, 控制器,
  前端调用, 对外提供, 对外开放, 调后端, 调一次, 合成一次, 一次返回, 给第三方, 给外部, 给app, 对方系统, 外部调用,
  供调用, 前端要, 返回给前端, 返回值, 给前端用, 推给我们, 推给对方, 通知对方, 对接方, 对接文档, 在线文档, 调用方,
  返回数据, 返回结果, 传过来, 参数名, 参数格式, 精度丢失, 向下兼容, 老版本, 开个口子, 回调地址, 接收推送, 接口版本,
  介面文件, 端點, 回傳格式
hints: >
  rest, get, post, patch, http, request, response, payload, header, json, route, router, controller, url, param,
  parameter, dto, schema, pydantic, return, expose, client, partner, third party, caller, call, integration, callback,
  pagination, versioning, backwards compatible, contract, validation, websocket, sse, axios, fetch, curl, v1, v2, 200,
  201, 204, 400, 404, 405, 422, notification, consumer, integrator, erp, kiosk, pull, poll, verb, resource, envelope,
  shape, total, camelcase, body, accept, deprecate, sunset, rpc, socket, send, endpoint url, slack, redirect,
  their system, our system, external, developers, spec, sdk, fields, optional, required, backward, filter by, sort by,
  page, cursor, limit, offset, put, delete, idempotent, responds, reply, xml, one call, single call, 202, mobile team,
  frontend team, ios team, android team, vendor, reseller, ask for, hand out, give them, feed, read only, nested, null,
  iso, epoch, snake case, missing field, browse, documented, docs, batch, subscribe, receive, definition, outgoing,
  incoming,
  请求, 响应, 返回, 参数, 传参, 对接, 对外, 第三方, 调用, 给前端, 路径, 推送, 回调, 分页, 序列化, 提供, 暴露, 前端说,
  前端那边, 传, 格式, 合作方, 外部系统, 消息, 协议, 解析, 轮询, 重定向, 调, 后端, 对方, 外部, 字段, 必传, 可选, 版本,
  兼容, 聚合, 给前端返回, 提供个, 提供一个, 字段命名, 上游, 下游, 客户端, 安卓那边, 前端, 拿到, 拿不到, 取, 字段名,
  时间戳, 文档, 同步给, 推送给, 校验, 传空, 多传, 少传, 下发, 传入, 携带, 上报, 透传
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
  the mobile team needs one call that returns the profile and the unread count
  another company's system has to push shipment updates to us
  older clients break if we rename this field in the response
  include the owner's name in what /projects returns
  Add support for PATCH on the devices resource
  Return 404 instead of an empty object for unknown ids
  Allow setting the description through the API
  send a JSON payload to the customer's URL when a job ends
  the frontend wants the total along with each page of results
  what should the URL look like for cancelling an order
  outside developers need docs for calling us
  the scanner device has to tell us when a parcel is picked up
  should a repeated delete answer 404 or 204
  some calls return a bare array and others wrap it in data
  let callers choose which fields come back
  old app versions still send the previous shape, support both
  reject bad input at the door and say which field was wrong
  tell the customer's system whenever an order changes state
  one call for the home screen instead of the five it makes now
  retire the old path without breaking anyone
  the list call returns everything at once, frontend wants page and size plus a total
  should deleting something that's already gone be 404 or 204
  our v1 consumers can't change, but I need to reshape the address object
  add a route that lets the kiosk mark a ticket as used
  Zapier needs a way to create a contact in our system
  the responses leak our internal field names, I want a stable public shape
  long running report: client should kick it off and check back for the result
  document the error cases in the spec so the generated client is right
  PUT or PATCH for changing just the nickname
  nest comments under /posts/{id} or keep them top level
  the app needs the order and its items in one response
  dates in our JSON should all be ISO 8601 with an offset
  add filtering and sorting parameters to the products listing
  keep v1 alive while v2 changes the user object
  the Android team wants one call that gives them everything for the home screen
  a reseller needs to read our catalogue from their own software
  accounting's tool should be able to push invoices into ours
  tell the customer's system as soon as a job finishes
  the courier will post tracking updates to us, receive them
  some replies wrap the result in data and some don't
  dates go out in three different formats
  stop sending internal fields like deleted and version to the client
  creating something should answer with its id and location
  older app releases will choke if we drop this property
  should cancelling be a DELETE or a POST to /cancel
  our urls are a mix of getUserList and /users
  consumers skip or repeat items when they page while new ones arrive
  we accept any garbage in the body, check it at the door
  say which field was invalid when a submission is refused
  outside developers keep emailing to ask how to call us
  the published spec no longer matches what we send
  generate a typed client for the web team
  accept a hundred items in one request and report on each
  the report takes minutes, so answer at once and let them check back
  only update the properties that were sent
  give the kiosk a way to look up a booking by its code
  the load balancer needs something to ping
  the front end needs totals alongside the rows
  empty lists come back as null and crash the app
  push live updates to connected browsers
  retire v1 politely, with a warning header
  Expose the last ping time in the checks listing
  Return 404 instead of 403 for unknown resources
  Accept tags as a query argument
  Include the author in the comment payload
  I get 415 when I post this from curl
  the smart lock vendor needs somewhere to send events
  agree the contract with the frontend before either side builds it
  let scripts do what the settings page does
  sign what we send to subscribers and resend when they are down
  Add an endpoint for listing a team's invites
  Return the created object from the import call
  Validate the sort argument
  Document the webhook payloads
  Support filtering by date in the public listing
  A logistics company wants to hook into us. They need to see new shipments and mark them delivered, machine to machine, no screens.
  the watch app can't handle the full object, give it a slim version
  what should come back when half the batch succeeds
  our customers' developers want to create projects from their CI
  the chatbot vendor needs to query order status from us
  split the results into pages, the client can't swallow it all
  the React side expects camelCase and we send underscores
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
  add 新增 根据编码查询仓库的接口
  update 统一 返回对象 去掉多余的包装
  前端要一个下拉用的数据，只要id和名称
  合作方每天来拉一次订单，给他们开个口子
  详情里多返回一个创建人名称
  前端说返回的字段一会儿驼峰一会儿下划线
  给 ERP 开一个同步库存的入口
  传个单号，返回物流轨迹
  Long 类型的 id 到前端精度丢了，返回时转字符串
  老版本 App 还在调，改了得兼容
  这个用 GET 还是 POST，路径怎么定
  订单状态变了要主动通知对方系统
  一次传一批 id，把结果一起返回
  给小程序那边提供个查物流的，传单号返回轨迹
  前端说返回的时间格式一会儿是时间戳一会儿是字符串，统一下
  这几个 URL 起得乱七八糟，getUserList、user/del，规整一下
  App 首页要调五次后端，能不能合成一次
  加个批量查询的，传一组 sku 返回价格
  分页参数叫 pageNum 还是 page，返回里要不要 total
  把内部字段从返回里去掉，别直接返回实体
  回调给商户的数据格式定一下
  安卓那边要一个能拿到首页所有数据的
  经销商想从他们自己的系统里读我们的商品
  ERP 要把单据同步进来，给他们留个入口
  任务跑完以后通知客户的系统
  快递公司会把轨迹发过来，我们得接住
  有的外面包了一层 data 有的没包
  别把内部字段一股脑都给前端
  雪花 id 到了前端后几位变成 0
  旧版客户端还有人用，这个字段不能直接去
  地址命名有的带动词有的不带
  列表一次全吐出来了，改成一页一页给
  手机号格式不对也能提交进来，后端拦一下
  外面的开发老来问怎么调，给份说明
  一次传一百条进来，逐条告诉他成没成
  只更新传了的字段，没传的别动
  自助机要凭取票码查预约
  空数组别给 null，前端会崩
  前端还想要个总数和合计
  先把字段约定好，前后端各写各的
  服务端有新消息主动推给浏览器
  feat 开放 按编号查询工单
  调整 列表返回 增加创建人名称
  优化 请求对象 的必填校验
  大屏那边要一份按小时汇总的数据，给个地址
  硬件厂商要往我们这边上报数据
  GET 里传数组后端收不到
  前端传的日期字符串解析不了
  这个应该用 PUT 还是 POST
  有家物流公司要和我们打通，他们要看到新运单、能标记签收，不要界面
  批量里一半成功一半失败，该返回什么
  小程序那边要查积分明细，后端还没有
  前端要的是树，现在给的是平的
  政府平台要求我们按他们的格式提供数据
  对方说我们文档和实际返回不一样

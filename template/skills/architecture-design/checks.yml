rules:
  - id: service-layer
    only: {conventions: [service-layer]}
    severity: error
    forbids: {en: Data access in a controller, zh: 在控制器里直接访问数据层}
    reason: {en: "In this project controllers call services, where transactions and permissions live.", zh: 本项目的控制器只调用 Service，事务和权限都在那一层。}
    fix: {en: Move the query into a service and call that., zh: 把查询移到 Service，再由控制器调用。}

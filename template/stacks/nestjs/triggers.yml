crud-development:
  paths:
    - "%{backend_root}**/*.{service,repository,mapper,module}.ts"
    - "%{backend_root}**/domain/*.ts"
api-development:
  paths:
    - "%{backend_root}**/*.{controller,resolver,dto}.ts"
database-ops:
  paths:
    - "%{backend_root}**/*.{entity,schema}.ts"
    - "%{backend_root}**/database/**/*.ts"
backend-annotations:
  paths:
    - "%{backend_root}**/*.{decorator,interceptor,middleware,pipe,guard}.ts"
error-handler:
  paths:
    - "%{backend_root}**/*.filter.ts"
security-guard:
  paths:
    - "%{backend_root}**/*.{guard,strategy}.ts"

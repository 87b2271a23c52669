crud-development:
  paths:
    - "%{backend_root}**/{service,services,repository,repo,dao,usecase,logic}/**/*.go"
    - "%{backend_root}**/*{service,repository}.go"
api-development:
  paths:
    - "%{backend_root}**/{api,handler,handlers,controller,controllers,router,routes,request,response}/**/*.go"
    - "%{backend_root}**/*{handler,handlers,router,routes}.go"
database-ops:
  paths:
    - "%{backend_root}**/{model,models,entity,db,database}/**/*.go"
    - "%{backend_root}**/{model,models,gorm*}.go"
backend-annotations:
  paths:
    - "%{backend_root}**/middleware.go"
security-guard:
  paths:
    - "%{backend_root}**/*casbin*.go"

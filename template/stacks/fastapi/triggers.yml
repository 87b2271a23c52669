crud-development:
  paths:
    - "%{backend_root}**/{crud,services,repositories}/**/*.py"
    - "%{backend_root}**/{crud*,*service,*repository}.py"
api-development:
  paths:
    - "%{backend_root}**/{api,routes,routers,endpoints,schemas}/**/*.py"
    - "%{backend_root}**/{router,routes,views,schemas}.py"
database-ops:
  paths:
    - "%{backend_root}**/{models,db,database,alembic}/**/*.py"
    - "%{backend_root}**/{models,db,database}.py"
backend-annotations:
  paths:
    - "%{backend_root}**/{deps,dependencies,middleware*,decorators}.py"

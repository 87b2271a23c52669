crud-development:
  paths:
    - "%{backend_root}**/{services,repositories}/**/*.{ts,js}"
    - "%{backend_root}**/*{service,repository}.{ts,js}"
api-development:
  paths:
    - "%{backend_root}**/{routes,controllers,validations,validators}/*.{ts,js}"
    - "%{backend_root}**/{routes,controllers}/v*/*.{ts,js}"
    - "%{backend_root}**/*{controller,route,routes,router}.{ts,js}"
database-ops:
  paths:
    - "%{backend_root}**/{models,entities,db,prisma}/*.{ts,js}"
    - "%{backend_root}**/*.{entity,model}.{ts,js}"
backend-annotations:
  paths:
    - "%{backend_root}**/*middleware.{ts,js}"
security-guard:
  paths:
    - "%{backend_root}**/passport.{ts,js}"

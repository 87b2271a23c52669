crud-development:
  paths:
    - "%{backend_root}**/{views,viewsets,forms,admin,services,selectors,filters}.py"
    - "%{backend_root}**/{views,forms,services}/*.py"
api-development:
  paths:
    - "%{backend_root}**/{views,viewsets,urls,serializers,api}.py"
    - "%{backend_root}**/{views,serializers}/*.py"
database-ops:
  paths:
    - "%{backend_root}**/{models,managers}.py"
    - "%{backend_root}**/models/*.py"
backend-annotations:
  paths:
    - "%{backend_root}**/{middleware,decorators,throttling}.py"
security-guard:
  paths:
    - "%{backend_root}**/settings.py"
    - "%{backend_root}**/settings/*.py"
ui-pc:
  paths:
    - "%{backend_root}**/templates/**/*.html"
    - "%{backend_root}**/static/**/*.{css,js}"

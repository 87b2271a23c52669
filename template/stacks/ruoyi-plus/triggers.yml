backend-annotations:
  paths:
    - "%{backend_root}**/*{DataPermission,DataScope,Sensitive,Tenant{Line,Helper}}*.java"
security-guard:
  paths:
    - "%{backend_root}**/{satoken,encrypt}/**/*.java"
    - "%{backend_root}**/*AuthStrategy.java"

crud-development:
  paths:
    - "%{backend_root}**/{service,services,repository,dao,mapper}/**/*.{java,kt}"
    - "%{backend_root}**/*{Service,ServiceImpl,Repository}.{java,kt}"
    - "%{backend_root}**/{bo,vo}/*.{java,kt}"
api-development:
  paths:
    - "%{backend_root}**/{controller,controllers,dto,graphql}/**/*.{java,kt}"
    - "%{backend_root}**/{api,rest}/*.{java,kt}"
    - "%{backend_root}**/*{Controller,Request,Response,Dto,SwaggerConfig}.{java,kt}"
database-ops:
  paths:
    - "%{backend_root}**/{entity,entities,domain,model,dataobject}/*.{java,kt}"
    - "%{backend_root}**/*{Mapper,Repository,Entity,MybatisConfig,MybatisPlusConfig}.{java,kt}"
    - "%{backend_root}**/*Mapper.xml"
    - "%{backend_root}**/resources/db/"
backend-annotations:
  paths:
    - "%{backend_root}**/{annotation,aspect,aspectj,aop,interceptor,filter}/*.{java,kt}"
    - "%{backend_root}**/*{Aspect,Interceptor,CacheConfig*,RedisConfig*}.{java,kt}"
error-handler:
  paths:
    - "%{backend_root}**/*ControllerAdvice.{java,kt}"
security-guard:
  paths:
    - "%{backend_root}**/*{CorsConfig,Captcha}*.{java,kt}"
ui-pc:
  paths:
    - "%{backend_root}**/resources/templates/**/*.html"

# Forks rename the modules but keep the base classes. Classic RuoYi has neither sign, and is plain Spring Boot.
evidence:
  - dependency: [ruoyi-common-satoken]
  - {dependency: ["sa-token-*"], file: [BaseMapperPlus.java]}
usual:
  base_package: org.dromara
  test: mvn -B test
  libraries: [lombok, sa-token, hutool, mapstruct, redis, redisson, springdoc]
references:
  crud-development: [SysNoticeController.java, SysNoticeServiceImpl.java, SysNoticeBo.java, "*Controller.java", "*ServiceImpl.java", "*Bo.java"]
  api-development: [SysPostController.java, "**/domain/R.java", TableDataInfo.java, "*Controller.java"]
  database-ops: [SysNotice.java, SysPostMapper.java, BaseEntity.java, "*Mapper.java"]
  backend-annotations: [RateLimiter.java, RepeatSubmit.java, DataPermission.java, "*Aspect.java"]
  error-handler: [GlobalExceptionHandler.java, ServiceException.java]
  security-guard: [SecurityConfig.java, LoginHelper.java]

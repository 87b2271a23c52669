# template/detect.yml explains the keys.
ecosystem: jvm
evidence:
  - dependency: ["spring-boot-starter*", "org.springframework.boot*", "spring-cloud-starter*"]
    without: ["io.quarkus*"]
  - text: {"@SpringBootApplication": ["*Application.java", "*Application.kt"]}
usual:
  package_manager: maven
  language: java
  persistence: mybatis-plus
  base_package: com.example.app
  test: mvn -B test
  build: mvn -B package -DskipTests
libraries:
  - lombok: [io.freefair.lombok]
  - spring-security: ["spring-security-*", spring-boot-starter-security, "spring-boot-starter-oauth2-*"]
  - sa-token: ["sa-token-*"]
  - shiro: ["shiro-*"]
  - mapstruct: ["mapstruct-*"]
  - hutool: ["hutool-*"]
  - flyway: ["flyway-*"]
  - liquibase: ["liquibase-*"]
  - redis: ["*-data-redis*", "redisson*", jedis]
  - redisson: ["redisson-*"]
  - springdoc: ["springdoc-*"]
  - knife4j: ["knife4j-*"]
  - pagehelper: ["pagehelper-*"]
  - resilience4j: ["resilience4j-*"]
  - testcontainers: ["org.testcontainers:*"]
references:
  crud-development: ["**/controller/**/*Controller.*", "*ServiceImpl.*", "**/service/*Service.*", "*Mapper.java", "*Repository.*", "*Controller.*"]
  api-development: ["*Controller.*", "*Resource.java", "*Vo.java", "*Dto.*", "*Request.*"]
  database-ops: ["**/entity/*", "**/domain/*", "**/model/*", "*Mapper.xml", "*Repository.*", "**/db/migration/*"]
  backend-annotations: ["*Aspect.*", "**/annotation*/*", "*Interceptor.*"]
  error-handler: ["*ExceptionHandler*", "*Advice.*", "ServiceException.*", "Business*Exception.*", "*ErrorCode*", "*Exception.*"]
  security-guard: ["*SecurityConfig*", "ShiroConfig*", "*TokenFilter.*", "*AuthenticationFilter.*"]

security-guard:
  rules:
    - id: cors-any-origin
      match:
        - files: ["*.ts"]
          needs: ["origin: true", "origin:true"]
          pattern: '\borigin: ?true'
          file_has: 'credentials: ?true'
          warn_in: ['%{samples}', '%{for_development}']
          warn_near: (?i)development|\bis_?dev|\bif .*debug
          bad: |
            app.enableCors({ origin: true, credentials: true })
          good: |
            app.enableCors({ origin: allowedOrigins, credentials: true })

api-development:
  rules:
    - id: mass-assignment
      match:
        - files: ["*.ts"]
          needs: [new ValidationPipe(]
          pattern: 'useGlobalPipes\(\s*new ValidationPipe\((?=[{)])'
          body_lacks: whitelist:\s*true|\.\.\.
          bad: |
            app.useGlobalPipes(new ValidationPipe())
          good: |
            app.useGlobalPipes(new ValidationPipe({ whitelist: true }))
    - id: shadowed-route
      severity: warning # on Fastify the order does not matter
      match:
        - files: ["*.ts"]
          needs: ["@Controller"]
          pattern: '@(Get|Post|Put|Patch|Delete)\([''"]/?((?:[\w-]+/)*):\w+[''"]\)(?=(?:(?!@Controller|@Version)[\s\S])*?@\1\([''"]/?\2[\w-]+[''"]\))'
          bad: |
            @Controller('users') class Users {
              @Get(':id') read() {}
              @Get('me') me() {}
            }
          good: |
            @Controller('users') class Users {
              @Get('me') me() {}
              @Get(':id') read() {}
            }
    - id: response-never-sent
      severity: error
      forbids: {en: Injecting `@Res()` and returning a value, zh: 注入 `@Res()` 后仍用 return 返回数据}
      reason: {en: "With @Res() Nest ignores the returned value, so the request hangs.", zh: 注入 @Res() 后 Nest 会忽略返回值，请求会一直挂起。}
      fix: {en: "Use @Res({ passthrough: true }).", zh: "改用 @Res({ passthrough: true })。"}
      match:
        - files: ["*.ts"]
          needs: ["@Res()"]
          pattern: '@Res\(\) res(?:ponse)?\b(?:[^()]|%{parens})*\)[^{\n]*\{$'
          body_lacks: '\bres(?:ponse)?\b(?!\.(?:cookie|clearCookie|setHeader|header|set)\()'
          bad: |
            login(@Res() res: Response) {
              res.cookie('session', id)
              return user
            }
          good: |
            login(@Res() res: Response) {
              res.json(user)
            }

backend-annotations:
  rules:
    - id: nested-without-type
      severity: warning
      reason: {en: "The nested value stays a plain object, so its constraints are not checked.", zh: 嵌套的值仍是普通对象，它的约束不会被校验。}
      fix: {en: "Add @Type(() => ItemDto).", zh: 加上 @Type(() => ItemDto)。}
      match:
        - files: ["*.ts"]
          needs: ["@ValidateNested"]
          pattern: '[;{](?!%{annotations}@(?:Type|Transform)\()%{annotations}(?P<at>@ValidateNested)%{parens}(?!%{annotations}@(?:Type|Transform)\()'
          bad: |
            class OrderDto { @ValidateNested({ each: true }) items: ItemDto[]; }
          good: |
            class OrderDto { @ValidateNested({ each: true }) @Type(() => ItemDto) items: ItemDto[]; }

error-handler:
  rules:
    - id: exception-not-raised
      match:
        - files: ["*.{controller,service}.ts"]
          needs: [return new]
          pattern: '\basync \w+%{parens}(?![^{\n]*(?:Exception|Error))[^{\n]*\{'
          body_has: 'return new (?:Http|NotFound|BadRequest|Forbidden|Unauthorized|Conflict|UnprocessableEntity|InternalServerError)Exception\('
          bad: |
            async read(id: string) { return new NotFoundException() }
          good: |
            async read(id: string) { throw new NotFoundException() }

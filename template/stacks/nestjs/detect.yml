ecosystem: npm
evidence:
  - dependency: ["@nestjs/core", "@nestjs/platform-*"]
  - {tool: ["@nestjs/core"], source: [app.module.ts]}
replaces: [express]
usual: {package_manager: npm, language: typescript, persistence: typeorm, test: npm test, build: npm run build}
libraries: [class-validator, "@nestjs/swagger", "@nestjs/throttler", "@nestjs/passport", "@nestjs/graphql",
  "@nestjs/cache-manager", "@nestjs/config", nestjs-i18n, typeorm, mongoose, prisma: ["@prisma/client"]]
references:
  crud-development: ["*s.controller.ts", "*s.service.ts", "create*.dto.ts", "*.controller.ts", "*.service.ts"]
  api-development: ["*.controller.ts", "*.dto.ts", "*.resolver.ts"]
  database-ops: ["*.entity.ts", "*.schema.ts", "*.prisma", "*.repository.ts", "**/migrations/**"]
  backend-annotations: ["*.decorator.ts", "*.interceptor.ts", "*.guard.ts"]
  error-handler: ["*.filter.ts", "*.exception.ts"]
  security-guard: ["*.guard.ts", "*.strategy.ts"]

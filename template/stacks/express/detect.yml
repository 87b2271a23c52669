ecosystem: npm
evidence:
  - dependency: [express]
    without: [react, react-dom, vue, next, nuxt, svelte, "@angular/core", electron, "@feathersjs/*"]
  # Beside a front end it may only serve the pages, so it must have routes of its own.
  - dependency: [express]
    text: {'\bRouter\(\)|\bapp\.(?:post|put|delete)\(': ["**/route*/**/*s", "**/server/**/*s", "**/backend/**/*s", "**/api/**/*s", "server.*s"]}
usual: {package_manager: npm, language: javascript, persistence: prisma, test: npm test}
libraries: [joi, express-validator, helmet, passport, express-rate-limit, jsonwebtoken, supertest, multer,
  sequelize, typeorm, mongoose, prisma: ["@prisma/client"]]
references:
  crud-development: ["*controller.*", "**/controllers/**", "*service.*", "**/services/**", "**/routes/**", "**/models/**"]
  api-development: ["**/routes/**", "*route*", "*controller.*", "*validat*"]
  database-ops: ["*.prisma", "**/models/**", "*.model.*", "**/migrations/**"]
  error-handler: ["**/middleware*/*error*", "*error*", "*exception*"]

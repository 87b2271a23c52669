# Detection's evidence that belongs to no one stack. Each stack's own is in stacks/<name>/detect.yml.
#
# A condition holds for a package when all of its keys do, and a key holds when any of its values does:
#   dependency  a name that the product runs with      tool     the same, or one that only developers use
#   without     none of these names                    source   a source file of its own with this ending
#   file        a path pattern, tests included         text     {regular expression: [path patterns]}
# Names are lower case and may use `*`. Path patterns ignore case and have `*` and `**`, but no braces.
# An entry of `libraries` is a name, or `name: [its other names]`.

folders:
  # Other people's code, and build output: never entered. Neither are dot folders, virtual environments and ignored ones.
  foreign: [node_modules, bower_components, jspm_packages, uni_modules, miniprogram_npm, wxcomponents, oh_modules, vendor,
    vendors, third_party, third-party, thirdparty, site-packages, __pycache__, pods, target, dist, unpackage, obj, _build,
    deps, coverage]
  # Ours, but not the product: a manifest in one of these is no evidence.
  aside: [test, tests, __tests__, spec, e2e, e2e-tests, cypress, integration_test, integration-tests, testdata, fixtures,
    __fixtures__, __mocks__, mock, example, examples, _examples, sample, samples, demo, demos, playground, playgrounds,
    sandbox, benchmark, benchmarks, bench, doc, docs, docs_src, documentation, docs-site, storybook, starters]

usual_folders:
  backend: [backend, server, api]
  web: [web, frontend, client, ui, admin]
  mobile: [mobile, app, mobile-app]

# `other` lists frameworks that have no stack folder. The first of `managers` is the default. Of the `test`, `lint` and
# `build` rows, the first whose condition holds is used, and its `note` is shown to whoever installs.
ecosystems:
  npm:
    sources: {.ts: typescript, .tsx: typescript, .js: javascript, .jsx: javascript, .mjs: javascript, .cjs: javascript,
      .vue: javascript, .nvue: javascript, .uvue: typescript, .svelte: javascript, .astro: javascript}
    managers: {npm: [package-lock.json], pnpm: [pnpm-lock.yaml, pnpm-workspace.yaml], yarn: [yarn.lock], bun: [bun.lock, bun.lockb]}
    other:
      backend:
        - dependency: [koa, fastify, hono, egg, elysia, restify, sails, thinkjs, "@hapi/hapi", "@midwayjs/core",
            "@adonisjs/core", "@strapi/strapi", "@feathersjs/feathers", "@loopback/core", "@keystone-6/core",
            "@medusajs/medusa", "@apollo/server", apollo-server, graphql-yoga, meteor-node-stubs]
        # A front-end framework's own route handlers.
        - {dependency: [next], text: {'\bexport\b': ["**/app/**/route.ts", "**/app/**/route.js", "**/pages/api/**"]}}
        - {tool: [nuxt], text: {'\bexport\b': ["**/server/api/**", "**/server/routes/**"]}}
      web:
        - dependency: ["@angular/core", solid-js, "@builder.io/qwik", preact, lit, angular]
        - {tool: [svelte], source: [.svelte]}
        - {tool: [astro], source: [.astro], without: ["@astrojs/starlight"]}
        - tool: [ember-source]
    persistence:
      typeorm: [typeorm]
      prisma: ["@prisma/client", prisma]
      sequelize: [sequelize, egg-sequelize]
      mongoose: [mongoose]
    libraries: [typescript, jest, vitest, mocha, "@playwright/test", cypress, eslint, prettier, zod, axios,
      tailwindcss, unocss, sass, vite, i18next, dayjs, stripe, openai]
  jvm:
    modules: true  # nested manifests are modules of the outermost
    sources: {.java: java, .kt: kotlin, .scala: scala, .groovy: groovy}
    managers: {maven: [pom.xml], gradle: [build.gradle, build.gradle.kts, settings.gradle, settings.gradle.kts], sbt: [build.sbt]}
    wrappers: {mvn: mvnw, gradle: gradlew}
    other:
      backend:
        - dependency: ["io.quarkus*", "io.micronaut*", "ktor-server*", "io.vertx:vertx-web", "io.dropwizard:*", javalin,
            "org.noear:solon*", jfinal, spring-webmvc, "jersey-container-*", "jakarta.jakartaee-api", javaee-api, "struts2-core",
            "play-*", "http4s-*", akka-http]
    persistence:
      mybatis-plus: ["mybatis-plus*"]
      mybatis: [mybatis, "mybatis-spring*", pagehelper-spring-boot-starter, mapper-spring-boot-starter]
      jpa: ["*-data-jpa", hibernate-core, "quarkus-hibernate-orm*"]
    test:
      - manager: maven
        run: mvn -B test
        text: {'<(skipTests|maven\.test\.skip)>\s*true': [/pom.xml]}
        note:
          en: "{path} skips the tests, so `mvn test` only compiles. To have /dev run them, add -DskipTests=false to the test_command answer."
          zh: "{path} 设置了跳过测试，`mvn test` 只会编译。如需让 /dev 运行测试，请在 test_command 答案中加上 -DskipTests=false。"
      - {manager: maven, run: mvn -B test}
      - {manager: gradle, run: gradle test}
      - {manager: sbt, run: sbt test}
    lint:
      - {manager: maven, run: mvn -B spotless:check, tool: [spotless-maven-plugin]}
      - {manager: maven, run: mvn -B spring-javaformat:validate, tool: [spring-javaformat-maven-plugin]}
      - {manager: gradle, run: gradle spotlessCheck, tool: [com.diffplug.spotless]}
      - {manager: gradle, run: gradle ktlintCheck, tool: [org.jlleitschuh.gradle.ktlint]}
    build:
      - {manager: maven, run: mvn -B package -DskipTests}
      - {manager: gradle, run: gradle assemble}
      - {manager: sbt, run: sbt compile}
  python:
    sources: {.py: python}
    built_in: [sqlite]
    shares_tools: true  # one environment serves the folders below
    managers: {pip: [], uv: [uv.lock], poetry: [poetry.lock], pdm: [pdm.lock], pipenv: [Pipfile]}
    runners: {uv: uv run, poetry: poetry run, pdm: pdm run, pipenv: pipenv run}
    other:
      backend:
        - dependency: [flask, sanic, litestar, quart, falcon, pyramid, bottle, starlette, frappe, odoo]
        - {dependency: [tornado, aiohttp], text: {'web\.Application\(': ["*app*.py", "*server*.py", main.py]}}
    persistence:
      django: [django]
      sqlmodel: [sqlmodel]
      sqlalchemy: ["sqlalchemy*", flask-sqlalchemy, alembic]
    libraries: [pytest, ruff, mypy, celery, redis, httpx, pydantic, sqlalchemy, alembic, loguru, structlog, stripe, openai]
    test:
      - {run: python manage.py test, text: {django: [/manage.py]}, without: [pytest-django]}
      - {run: pytest, tool: ["pytest*"], file: [test_*.py, "*_test.py", tests.py]}
      - {run: pytest, file: [conftest.py, pytest.ini]}
      - {run: python -m unittest discover, file: [/tests/__init__.py, /test*.py]}
      - {run: python -m pytest, file: [test_*.py]}
    lint:
      - {run: ruff check --no-fix ., tool: [ruff]}
      - {run: ruff check --no-fix ., file: [/ruff.toml, /.ruff.toml]}
      - {run: flake8, tool: [flake8]}
      - {run: flake8, file: [/.flake8]}
  go:
    sources: {.go: go}
    managers: {go: []}
    persistence:
      gorm: [gorm]
    test: [{run: go test ./...}]
    lint: [{run: golangci-lint run, file: [/.golangci.*]}, {run: go vet ./...}]
    build: [{run: go build ./...}]
  dart:
    sources: {.dart: dart}
    managers: {pub: []}
    other: {backend: [{dependency: [dart_frog, serverpod, shelf_router], without: [flutter]}]}
    test: [{run: flutter test, dependency: [flutter], file: ["test/**/*_test.dart"]}, {run: dart test, tool: [test]}]
    lint: [{run: flutter analyze, dependency: [flutter]}, {run: dart analyze}]
  ruby:
    sources: {.rb: ruby}
    managers: {bundler: []}
    other: {backend: [{dependency: [rails, railties, sinatra, hanami, grape, roda]}, {file: [/config/routes.rb]}]}
    test:
      - {run: bundle exec rspec, file: ["spec/**/*_spec.rb"]}
      - {run: bundle exec rails test, file: [/config/routes.rb]}
      - {run: bundle exec rake test, file: ["test/**/*.rb"]}
    lint: [{run: bundle exec standardrb, tool: [standard, standard-rails]}, {run: bundle exec rubocop, tool: ["rubocop*"]}]
  php:
    sources: {.php: php}
    built_in: [mysql, postgresql, sqlite]
    managers: {composer: []}
    other:
      backend:
        - dependency: ["laravel/*framework", symfony/framework-bundle, symfony/http-kernel, topthink/framework, yiisoft/yii2,
            slim/slim, "hyperf/*", cakephp/cakephp, codeigniter4/framework, workerman/webman-framework, "drupal/core*"]
        - file: [/index.php, /public/index.php]
    test:
      - {run: php artisan test, file: [/artisan], tool: [nunomaduro/collision]}
      - {run: vendor/bin/pest, tool: [pestphp/pest]}
      - {run: vendor/bin/phpunit, file: [/phpunit.*]}
    lint: [{run: vendor/bin/pint --test, tool: [laravel/pint]}, {run: vendor/bin/phpstan analyse, file: [/phpstan.*]}]
  rust:
    modules: true
    sources: {.rs: rust}
    managers: {cargo: []}
    other: {backend: [{dependency: [axum, actix-web, rocket, warp, poem, salvo, tide, loco-rs]}]}
    test: [{run: cargo test}]
    lint: [{run: cargo clippy}]
    build: [{run: cargo build}]
  elixir:
    modules: true
    sources: {.ex: elixir}
    managers: {mix: []}
    other: {backend: [{dependency: [phoenix, plug_cowboy, bandit]}]}
    test: [{run: mix test}]
    lint: [{run: mix format --check-formatted}]
    build: [{run: mix compile}]
  dotnet:
    modules: true
    sources: {.cs: csharp}
    managers: {dotnet: []}
    other: {backend: [{dependency: [microsoft.net.sdk.web, microsoft.aspnet.mvc]}]}
    test: [{run: dotnet test}]
    build: [{run: dotnet build}]

scripts:
  names:
    test: [test, "test:ci", "test:run", "test:unit", "test-unit", unit, "test:jest", jest, vitest]
    lint: [lint, "lint:check", "lint:ci", "lint:eslint", "lint:js", eslint, "check:lint"]
    build: [build, "build:prod", "build:pro", "build:production", "build:h5", "build:mp-weixin", "build:web"]
  test_files: ["*.test.*", "*.spec.*", "*-spec.*", "*-test.*", "test.*", "**/__tests__/**", "**/test*/**", "**/spec/**"]
  runners: {npm: npx, pnpm: pnpm exec, yarn: yarn run, bun: bun run}
  # What turns a fixer or a watcher into a single run that changes nothing.
  calming:
    '(\bprettier\b[^&]*?) (?:--write|-w)\b': '\1 --check'
    ' --(?:fix|write|apply|apply-unsafe|unsafe|watch|watchAll|ui|updateSnapshot)(?:=true)?(?= |$)': ''
    '(\b(?:jest|vitest|mocha|ava|tsc)\b[^&]*?) -[uw](?= |$)': '\1'
    '\bvitest(?: watch| dev)?(?= |$)(?![^&]*(?:\brun\b|--watch[= ]false|--no-watch))': vitest run
    '^(?!.*\bCI=)(.*\b(?:react-scripts|craco|react-app-rewired) test)(?![^&]*--watchAll=false)': '\1 --watchAll=false'
    '\b(ng test)(?![^&]*(?:--watch[= ]false|--no-watch))': '\1 --watch=false'
    '\b(vue-cli-service lint)(?![^&]*--no-fix)': '\1 --no-fix'
  unsafe: '\b(?:nodemon|lint-staged|cypress open|karma start(?!.*single-run))|[ :-](?:fix|watch)\b(?<!no-fix)(?<!no-watch)(?![= ]false)'

# In the order that breaks a tie between drivers. `answer` is the questionnaire's value, where the name is not one.
databases:
  postgresql:
    spellings: [postgresql, postgres, pgsql, pg, postgis, npgsql, pgx, pgvector, postgresql_psycopg2]
    drivers: [pg, postgres, postgresql, pg-promise, "@neondatabase/serverless", "@vercel/postgres", "@supabase/supabase-js",
      r2dbc-postgresql, quarkus-jdbc-postgresql, "psycopg*", asyncpg, pq, pgx, postgrex, "npgsql*", tokio-postgres]
  mysql:
    spellings: [mysql, mysql2, mariadb, trilogy, myxql]
    drivers: [mysql, mysql2, mariadb, "@planetscale/database", egg-mysql, "mysql-connector*", mariadb-java-client, r2dbc-mysql,
      quarkus-jdbc-mysql, mysqlclient, pymysql, aiomysql, asyncmy, trilogy, myxql, "*.mysql", mysqlconnector, mysql.data]
  sqlite:
    spellings: [sqlite, sqlite3, better-sqlite3, libsql, turso]
    drivers: [sqlite, sqlite3, better-sqlite3, "@libsql/client", sqlite-jdbc, aiosqlite, go-sqlite3, go-sqlite, rusqlite,
      ecto_sqlite3, "*.sqlite"]
  mongodb:
    answer: other
    spellings: [mongodb, mongo, mongoose]
    drivers: [mongodb, mongoose, "*-data-mongodb*", "mongodb-driver*", pymongo, motor, beanie, mongoengine, odmantic,
      mongo-driver, mgo, mongoid, mongodb.driver]
  sqlserver:
    answer: other
    spellings: [sqlserver, mssql]
    drivers: [mssql, tedious, mssql-jdbc, pymssql, mssql-django, go-mssqldb, sqlserver, "*.sqlserver", "*.sqlclient"]
  oracle: {answer: other, spellings: [oracle], drivers: [oracledb, "ojdbc*", cx-oracle]}
  h2: {answer: other, spellings: [h2, hsqldb, derby], drivers: [h2, r2dbc-h2, hsqldb, derby]}
  hosted:
    answer: other
    spellings: [dynamodb, cassandra, neo4j]
    drivers: ["@aws-sdk/client-dynamodb", dynamoose, pynamodb, "*cassandra*", "neo4j*"]
# These bring their own drivers, or take them as a feature, so any database is possible.
database_toolkits: ["@prisma/client", prisma, drizzle-orm, diesel, sqlx, sea-orm, "sqlsugar*", gf, tortoise-orm,
  peewee, "laravel/*framework", "doctrine/*", topthink/framework, yiisoft/yii2]
# Groups of path patterns, most telling first. A lone driver outranks the hints.
database_files:
  deciding:
    - ["*.prisma", drizzle.config.*]
    - ["**/config/database.yml*", "**/config/database.*.yml", repo.ex]
    - [settings.py, "**/settings/base.py", "**/settings/common.py", "**/settings/default*.py", "**/settings/dev*.py",
      "**/settings/local.py", "**/settings/__init__.py"]
    - [.env.example, .env.sample, .env.template, .env.dist, .env, .env.dev*, "*env*example*", "*example.env", "*sample.env"]
    - [config.y*ml, config.toml, config.json, config.ini, settings.y*ml, app.ini, app.conf, "config*.y*ml", "config*.toml",
      appsettings.json, "**/config/default.*", "**/config/database.*"]
    - [ormconfig.*, knexfile.*, data-source.*, datasource.*, app.module.ts, config.py, conf.py, database.py, db.py,
      config.default.*, config.local.*]
  hinting:
    - [application-dev.*, application-local.*, application-prod*, "application*.y*ml", "application*.properties", "*jdbc*.properties"]
    - ["**/settings/*.py", "**/conf*/*.y*ml", "**/etc/*.yaml", "*database*.ts", "*database*.js", "db*.ts", "db*.js", "*config*.go", "db*.go", "database*.go",
      main.go, main.py, app.py, Program.cs, Startup.cs, DependencyInjection.cs, alembic.ini]
    - ["*compose.y*ml", "*compose*.y*ml"]

integrations:
  payment-integration:
    dependency: ["stripe*", "@stripe/*", "*-stripe", alipay, "*alipay-*sdk*", "*wechatpay*", "wxpay*", weixin-java-pay, "wx-java-pay*", "ijpay*",
      gopay, "*paypal*", "braintree*", "*adyen*", "razorpay*", "@paddle/*", "@lemonsqueezy/*", yansongda/pay, "laravel/cashier*",
      flutter_stripe, in_app_purchase, react-native-iap, react-native-purchases]
    file: ["*alipay*.java", "*wxpay*.java", "*paymentservice*", "*payservice*"]
  wechat-integration:
    dependency: ["*weixin*", "*wechat*", "wx-java-*", "wx-server-sdk", jweixin-module, fluwx, werobot]
    file: [project.config.json, "*wechat*.java", "*wechat*.py", "*wechat*.go", "*weixin*.java"]
  file-oss-management:
    dependency: ["*minio*", "*qiniu*", ali-oss, "aliyun*oss*", oss2, "cos-*sdk*", cos_api, "*aws*s3*", s3, boto3, django-storages,
      "cloudinary*", "@google-cloud/storage", google-cloud-storage, "*azure*storage*blob*", multer, "uploadthing", "@vercel/blob",
      "x-file-storage*", carrierwave, shrine]
  ai-integration:
    dependency: ["*openai*", "*anthropic*", "*langchain*", "langgraph*", "spring-ai-*", "@ai-sdk/*", ai, "dashscope*", "*ollama*",
      "llama-index*", litellm, "@google/gen*ai", "google-gen*ai", zhipuai, "pydantic-ai*", eino]
  i18n-development:
    dependency: ["*i18n*", "react-intl", next-intl, "@lingui/*", "@ngx-translate/*", flutter_localizations, easy_localization, flask-babel]
    file: ["messages_*.properties", "*.po", "*.arb", "**/locales/zh*", "**/locales/*/*.json"]

# Path patterns for each skill's reference code. A stack's own entry replaces the one here.
references:
  never: '(?:^|/)(?:public|static|assets|generated|gen|build)/|\.(?:d\.ts|min\.\w+|gen\.\w+|g\.dart|freezed\.dart|pb\.go|stories\.\w+)$|__init__|secret|credential|demo|example|sample|playground|console|debug|elastic|clickhouse|[`$]'
  tests: '[._](?:test|spec)\.'
  endings: [.sql, .prisma, Mapper.xml, css, pages.json]  # besides the ecosystem's sources
  many: [crud-development, api-development, database-ops, ui-pc]  # skills about a kind of file that a project has many of
  # A file with a word of each topic wins, earlier topics counting most: a list page, not a profile page. Then the most typical.
  topics:
    ui-pc: [[paginat, pagesize], [-table, <table, <protable, datatable, datagrid], [dialog, -modal, <modal, drawer], [-form, <form]]
    crud-development: &operations [[page, list], [create, insert, save, add], [update, edit], [delete, remove]]
    api-development: *operations
  any:
    test-development: ["*ControllerTest*", "*ServiceTest*", "**/src/test/**/*Test*", "**/api/**/test_*", "test_*", "*.test.*", "*.spec.*",
      "*_test.*", "*_spec.rb", "*Test.php", tests.py]
    payment-integration: ["*payservice*", "*payment*", "*stripe*", "*alipay*", "**/pay/*"]
    wechat-integration: ["*wechat*", "*weixin*", "wx*"]
    file-oss-management: ["*oss*service*", "oss*", "*storage*service*", "s3*", "*minio*", "*upload*"]
    ai-integration: ["*openai*", "*llm*", "*anthropic*", "**/ai/*"]
    i18n-development: ["*i18n*", "**/i18n/*", "**/locales/index.*", "**/lang/index.*"]
  backend:
    crud-development: ["**/controllers/**", "**/services/**", "**/models/**"]
    api-development: ["**/controllers/**", "**/app/**/route.*", "**/{pages,server}/api/**", "**/routes/**", "**/handlers/**"]
    database-ops: ["*.prisma", "**/models/**", "**/queries/**", "**/migrations/**", "**/migrate/*"]
    backend-annotations: ["**/middleware*/**", "**/concerns/*"]
    error-handler: ["*exception*handler*", "*error*handler*", "**/exceptions/*", "exceptions.*", "errors.*"]
    security-guard: ["**/policies/*", "*permission*", "auth*"]
  web:
    ui-pc: ["**/views/**", "**/pages/**", "**/routes/**", "**/components/**"]
    store-pc: ["**/store*/**", "*store.*"]
  mobile: {}

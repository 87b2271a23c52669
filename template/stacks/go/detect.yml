# A Go module is a back end only if it serves something: a command-line tool or a library is not one.
ecosystem: go
evidence:
  - dependency: [gin, echo, fiber, chi, github.com/gorilla/mux, httprouter, beego, gf, go-zero, kratos, hertz, iris, revel, buffalo,
      huma, go-restful, gqlgen, grpc-gateway, connect]
  - text: {'ListenAndServe|http\.Server\{|grpc\.NewServer\(': [main.go, "*serve*.go", "*http*.go", app.go, "**/cmd/**/*.go"]}
usual: {package_manager: go, language: go, persistence: gorm, libraries: [gin], test: go test ./..., lint: go vet ./..., build: go build ./...}
libraries: [gin, echo, fiber, chi, go-zero, kratos, gorm, sqlx, ent, pgx, zap, viper, casbin, testify, validator, redis: [go-redis]]
references:
  crud-development: ["**/handler*/**", "**/api/**", "**/controller*/**", "**/service*/**", "**/model*/**", "**/repo*/**"]
  api-development: ["**/handler*/**", "**/api/**", "**/controller*/**", "**/route*/**", "response.go", "*handler*.go"]
  database-ops: ["**/model*/**", "**/repo*/**", "**/store/**", "**/dao/**", "**/migrations/**"]
  error-handler: ["errors.go", "error.go", "**/err*/*", "*recover*.go"]
  security-guard: ["**/middleware*/*jwt*", "**/middleware*/*auth*", "*casbin*", "auth*.go"]

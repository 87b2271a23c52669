api-development:
  paths:
    - only: {libraries: [nuxt]}
      paths:
        - "%{web_root}server/{api,routes}/"
ui-pc:
  paths:
    - "%{web_root}src/{api,views,router,hooks,composables}/**/*.{ts,js}"
store-pc:
  paths:
    - "%{web_root}**/pinia/"

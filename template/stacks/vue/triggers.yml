ui-pc:
  paths:
    - "%{web_root}src/{api,views,router,hooks,composables}/**/*.{ts,js}"
store-pc:
  paths:
    - "%{web_root}**/pinia/"

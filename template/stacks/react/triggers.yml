api-development:
  paths:
    - only: {libraries: [next]}
      paths:
        - "%{web_root}**/app/**/route.{ts,js}"
        - "%{web_root}**/pages/api/"
ui-pc:
  paths:
    - "!**/pages/api/"
    - "%{web_root}src/{components,hooks,pages}/**/*.{ts,js}"
store-pc:
  paths:
    - "%{web_root}**/{context,contexts,slices,redux}/"
    - "%{web_root}**/*{slice,reducer,store}.{ts,tsx,js}"
    - "%{web_root}**/features/*/api/"

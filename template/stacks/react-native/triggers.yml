ui-mobile:
  paths:
    - "%{mobile_root}**/*.{tsx,jsx}"
    - "%{mobile_root}**/{screens,components,navigation}/**/*.{ts,js}"
store-mobile:
  paths:
    - "%{mobile_root}**/{context,contexts,slices,redux}/"
    - "%{mobile_root}**/*slice.{ts,js}"

ui-mobile:
  paths:
    - "%{mobile_root}**/*.{vue,nvue,uvue}"
    - "%{mobile_root}{,src/}{api,hooks,router}/**/*.{ts,js}"
    - "%{mobile_root}{,src/}pages.json"
uniapp-platform:
  paths:
    - "%{mobile_root}{,src/}{manifest.json,pages.json,App.vue}"
    - "%{mobile_root}**/{nativeplugins,wxcomponents,platforms}/"
    - "%{mobile_root}**/*.uts"

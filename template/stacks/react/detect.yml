ecosystem: npm
evidence:
  - dependency: [react-dom, next, gatsby, umi, "@umijs/max", "@remix-run/react", react-scripts]
    without: ["@docusaurus/*", nextra, "fumadocs-*", "@astrojs/starlight", "*react-email*", "@strapi/strapi", "@tarojs/*"]
  - {dependency: [next], tool: ["*react-email*"], source: [page.tsx, _app.tsx]}
  - tool: [react-dom, react]
    source: [.jsx, .tsx]
    without: ["@docusaurus/*", nextra, "fumadocs-*", "@astrojs/starlight", "*react-email*", "@strapi/strapi", "@tarojs/*", ink]
usual: {package_manager: npm, test: npx vitest run, build: npm run build}
libraries: [next, antd: ["@ant-design/pro-components"], "@mui/material", "@chakra-ui/react", "@mantine/core",
  radix-ui: ["@radix-ui/*"], zustand, "@reduxjs/toolkit", redux, mobx, jotai, swr, "@tanstack/react-query",
  react-hook-form, react-router: [react-router-dom], react-i18next, next-intl, umi: ["@umijs/max"]]
references:
  ui-pc: ["**/pages/**/*sx", "**/app/**/page.*", "**/app/**/*sx", "**/routes/**/*sx", "**/features/**/*sx", "**/components/**/*sx", "**/components/**/*.js"]
  store-pc: ["*slice.*", "*store.*", "**/store*/**", "**/reducers/*", "**/hooks/use*"]

ecosystem: npm
evidence:
  - {dependency: [react-native, expo], without: ["@tarojs/*"]}
  - {tool: [react-native], source: [.tsx, .jsx], without: [react-dom]}
replaces: [react]
usual: {package_manager: npm, test: npx jest}
libraries: [expo, expo-router, "@react-navigation/native", nativewind, react-native-paper, zustand, "@reduxjs/toolkit",
  redux, mobx, jotai, "@tanstack/react-query", react-native-mmkv, expo-secure-store, "@shopify/flash-list", react-i18next]
references:
  ui-mobile: ["**/screens/**", "*screen.*", "**/app/**/*sx", "**/components/**"]
  ui-design-mobile: ["*theme*", "**/theme/*", "colors.*"]
  store-mobile: ["*slice.*", "*store.*", "**/store*/**", "**/reducers/*"]

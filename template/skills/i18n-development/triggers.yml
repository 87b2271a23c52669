paths:
  - "**/{i18n,l10n,locale,locales,lang,translations}/"
  - "*i18n*"
  - "*.{po,arb}"
  - "messages*.properties"
examples: |
  add Japanese support
  extract hardcoded strings into locale files
  language switcher in the header
  missing translation key shows raw
  RTL layout for Arabic
  plural forms in Russian
  format dates and currency per region
  vue-i18n lazy load messages
  backend messages should follow Accept-Language
  translate the menus to English
  messages_zh_CN.properties garbled
  fall back to en when there's no match
  some labels stay Chinese after switching
  i18next namespaces
  we're launching in Germany, localize the UI
  sync en.json and fr.json
  ICU interpolation with variables
  detect the browser's language
  multilingual product names
  $t doesn't update on change
  element plus locale pack
  gettext po files
  traditional and simplified Chinese
  send emails in the recipient's language
  export strings for translators in Crowdin
  Spanish version of the site
  show times in the user's timezone and locale
  /en and /de url prefixes with hreflang
  make the app bilingual
  MessageSource for validation text
  加多语言支持
  把写死的中文抽到语言包
  中英文切换
  翻译key缺失
  国际化配置
  阿拉伯语从右到左
  后端提示根据语言返回
  菜单要有英文版
  切换语言后没变
  日期货币按地区格式化
  增加繁体和日语
  出海要做本地化
  词条文件同步
  默认语言跟随系统
  文案翻译成韩语

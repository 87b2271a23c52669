paths:
  - "**/{i18n,l10n,locale,locales,lang,translations}/"
  - "*i18n*"
  - "*.{po,arb}"
  - "messages*.properties"
keywords: >
  i18n, l10n, internationalization, internationalisation, internationalize, localization, localisation, localize,
  localise, locale, translation, translate, translator, untranslated, translatable, multilingual, multi language,
  bilingual, language switch, language switcher, switch language, change language, language selector, language picker,
  language pack, language file, user language, accept language, i18next, react intl, next intl, gettext, blocktrans,
  po file, MessageSource, messages properties, crowdin, weblate, rtl, right to left, plural, pluralization,
  hardcoded strings, hard coded strings, hardcoded text, spanish, french, german, japanese, korean, arabic,
  portuguese, russian, italian, hebrew, turkish, vietnamese, thai, traditional chinese, english version, en json,
  zh cn, en us, zh tw, icu, ltr, in english, still english, other languages, another language, their language,
  second language, mexico, brazil, japan, germany, france, spain, quebec, korea, middle east, swiss, saudi, dutch,
  polish language, swedish, danish, norwegian, finnish, czech, greek, hindi, indonesian, ukrainian, persian, farsi,
  mandarin, cantonese, dd mm yyyy, mm dd yyyy, decimal comma, thousands separator, currency symbol, local currency,
  local time, their own language, per language, each language, all languages, translation keys,
  国际化, 多语言, 多语种, 本地化, 语言包, 语言切换, 切换语言, 语言文件, 中英文, 中英, 双语, 英文版, 繁体, 日语, 日文,
  韩语, 韩文, 俄语, 法语, 德语, 西班牙语, 阿拉伯语, 越南语, 泰语, 词条, 写死中文, 中文写死, 硬编码中文, 汉化, 出海,
  汉字, 用户的语言, 英文界面, 英文环境, 中文文案, 海外用户, 海外版, 国际版, 东南亚, 日本, 中东, 港台, 简体, 繁简,
  切英文, 切成英文, 切到英文, 英文下, 小语种, 当地时间, 当地货币, 千分位, 印尼, 葡萄牙语, 语种
hints: >
  language, lang, english, chinese, timezone, time zone, currency, date format, number format, strings, region,
  country, overseas, market, launch in, opening in, international, abroad, europe, foreign, labels, missing key,
  interpolation, mirror, keys, en, de, fr, es, zh, ja, canada, china, india, italy, uk, global,
  翻译, 语言, 英文, 英语, 中文, 时区, 货币, 币种, 海外, 国外, 文案, 日期格式, 写死, 外国, 老外, 台湾, 香港, 欧洲,
  美国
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
  we launch in Brazil next month and everything is in English
  dates and prices should follow the visitor's country
  it says "1 items"
  pull the literal labels out into resource files
  we are opening in Canada and need both official languages
  emails should go out in the recipient's own language
  the raw key shows up instead of the text
  we're opening in Mexico and Quebec
  German labels overflow and half the menu is still English
  Swiss customers want 1'000.00 and dd.mm.yyyy
  find the keys that exist in en but not in de
  the layout has to mirror for our Saudi client
  push notifications always go out in English regardless of the user's setting
  don't build sentences by joining strings, word order differs
  fall back to English when a key is missing
  store in UTC and show each user's own zone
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
  海外客户看不懂中文提示
  切到英文以后还有几处没变
  把页面里的汉字都提到配置里
  要卖到东南亚，界面得支持当地语言
  后端的校验提示也要跟着用户的语言走
  页面上写死的汉字都抽出来
  菜单名是存库里的，切英文时怎么办
  港台用户要看繁体
  校验消息和枚举名也要能翻译

paths:
  - "**/{i18n,l10n,locale,locales,lang,langs,translations}/"
  - "**/{messages,intl,dictionaries}/**/*.json"
  - only: {parts: [web]}
    paths:
      - "%{web_root}**/{src,components,app}/messages.{ts,js}"
  - "*i18n*"
  - "*.{po,arb}"
  - "messages*.properties"
keywords: >
  i18n, l10n, internationalization, internationalisation, localization, localisation, locale, translation, translator,
  untranslated, translatable, multilingual, multi language, bilingual, language switch, language switcher,
  switch language, change language, language selector, language picker, language pack, language file, user language,
  accept language, i18next, react intl, next intl, gettext, blocktrans, po file, MessageSource, messages properties,
  crowdin, weblate, rtl, right to left, plural, pluralization, hardcoded strings, hard coded strings, hardcoded text,
  spanish, french, german, japanese, korean, arabic, portuguese, russian, italian, hebrew, turkish, vietnamese, thai,
  traditional chinese, english version, en json, zh cn, en us, zh tw, icu, ltr, in english, still english,
  other languages, another language, their language, second language, mexico, brazil, japan, germany, france, spain,
  quebec, korea, middle east, swiss, saudi, dutch, polish language, swedish, danish, norwegian, finnish, czech, greek,
  hindi, indonesian, ukrainian, persian, farsi, mandarin, cantonese, dd mm yyyy, mm dd yyyy, decimal comma,
  thousands separator, currency symbol, local currency, local time, their own language, per language, each language,
  all languages, translation keys, language, timezone, time zone, date format, number format, launch in, canada, italy,
  australia, new language, default language, browser language, expanding to, overseas customers, foreign customers,
  daylight saving, dst, currency format, lingui, formatjs, vue i18n, makemessages, transifex, lokalise, arb,
  missing translation, raw keys, in chinese, serbian, croatian, slovak, romanian, hungarian, bulgarian, catalan,
  estonian, malay, tamil, bengali, urdu, netherlands, poland, sweden, turkey, dubai, thailand, vietnam, latin america,
  slovenian, brazilian, cjk, sydney, toronto, paris, berlin, localizable, tz,
  国际化, 多语言, 多语种, 本地化, 语言包, 语言切换, 切换语言, 语言文件, 中英文, 中英, 双语, 英文版, 繁体, 日语, 日文,
  韩语, 韩文, 俄语, 法语, 德语, 西班牙语, 阿拉伯语, 越南语, 泰语, 词条, 写死中文, 中文写死, 硬编码中文, 汉化, 出海,
  汉字, 用户的语言, 英文界面, 英文环境, 中文文案, 海外用户, 海外版, 国际版, 东南亚, 日本, 中东, 港台, 简体, 繁简,
  切英文, 切成英文, 切到英文, 英文下, 小语种, 当地时间, 当地货币, 千分位, 印尼, 葡萄牙语, 语种, 时区, 日期格式, 老外,
  时差, 夏令时, 外语, 外文, 外国人, 外籍, 国外用户, 国外客户, 海外客户, 海外市场, 卖到, 还是中文, 还是英文, 显示中文,
  显示英文, 没翻译, 漏翻, 翻译文件, 跟随语言, 语言设置, 默认语言, 浏览器语言, 单复数, 从右到左, 从右往左, 货币符号,
  越南, 泰国, 韩国, 德国, 法国, 俄罗斯, 巴西, 藏文, 维吾尔, 多語系, 在地化, 語系
hints: >
  lang, english, chinese, currency, strings, region, country, overseas, market, opening in, international, abroad,
  europe, foreign, labels, missing key, interpolation, mirror, keys, en, de, fr, es, zh, ja, china, india, uk, global,
  wording, text, euros, yen, pounds, dollars, comma, month and day, americans, europeans, london, tokyo, local, native,
  speak, speakers, grammar,
  翻译, 语言, 英文, 英语, 中文, 货币, 币种, 海外, 国外, 文案, 写死, 外国, 台湾, 香港, 欧洲, 美国, 当地, 欧元, 美元,
  日元, 符号, 小时, 提示, 客户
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
  we just signed a customer in Madrid and their staff can't read English
  the Montreal office legally needs everything in both
  Americans read 03/04 as March and the British as April
  prices should show as 1.234,50 € over there
  "you have 1 new messages"
  the sentence is glued together from pieces and the word order is wrong abroad
  the whole layout has to flip for our Tel Aviv users
  the longer words burst out of the buttons after switching
  some labels show their key instead of words
  half the screen switches and the menus don't
  the calendar's month names stay in English
  receipts should be written in whatever the recipient reads
  guess from the browser what to show first
  product names need a version for each market
  reminders arrive at 3am for people in Singapore
  meetings shift by an hour when the clocks change
  find the text that's still typed straight into templates
  which entries exist in one file but are missing from the others
  hand the wording to an agency and load it back
  put /fr and /de in the address
  names with accents sort after Z
  the week should start on Monday in Europe
  Add Norwegian to the picker
  Update the Catalan strings
  Mark the footer text for translation
  Add missing strings for the settings page
  Format dates using the viewer's region
  A distributor in São Paulo wants to resell us. Their customers won't accept English screens, dollar signs or month-first dates.
  users on the other side of the world see the wrong day
  "Mr" and first name, last name doesn't work in every country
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
  签了个新加坡客户，他们看不懂中文
  明年要做欧美市场，系统得准备一下
  美国人把日和月看反了
  那边的价格要显示成欧元的写法
  句子是拼起来的，换种话语序就不对
  迪拜的客户要整个界面反过来
  换成德文以后按钮装不下
  有的地方直接显示了 key
  页面切过去了，菜单和字典没跟着变
  日历组件的月份还是英文
  短信和邮件按收件人看得懂的发
  商品名称每个国家各填一份
  纽约的用户半夜收到提醒
  把页面里直接写的中文都抽出来
  两份文件里的条目对不齐
  台湾同事要看正体字
  校验提示也得有英文的
  新增 越南文 支持
  补充 菜单 英文 文案
  巴西的代理要卖我们的产品，那边不接受中文界面和人民币符号
  国外同事看到的日期差一天
  用户选了英文，导出的表头还是中文

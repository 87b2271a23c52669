order: 16
group: integrations
default: {only: {integrations: [i18n-development]}}
title:
  en: Internationalisation
  zh: 国际化
description:
  en: >-
    Use when adding or translating user-facing text, adding or switching a language, or formatting plurals, dates,
    numbers and currencies by locale.
  zh: 新增或翻译界面文案、增加或切换语言，以及按地区处理复数、日期、数字和货币格式时使用。
when:
  - en: Text, dates or amounts that people will read in more than one language or region.
    zh: 文案、日期或金额要展示给不同语言、不同地区的用户。
reference:
  - en: >-
      Search for a label that you can see on screen to find the catalogues; a new language copies the default one's
      layout.
    zh: 搜索界面上的一句现有文案，就能找到语言包；新增语言时照搬默认语言的结构。

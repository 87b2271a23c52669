order: 16
group: integrations
default: {only: {integrations: [i18n-development]}}
narrow: true
title:
  en: Internationalisation
  zh: 国际化
description:
  en: >-
    Use when adding or translating user-facing text, adding or switching a language, or formatting plurals, dates,
    numbers and currencies by locale.
  zh: 新增或翻译界面文案、增加或切换语言，以及按地区处理复数、日期、数字和货币格式时使用。
when:
  - en: >-
      Text, dates or amounts that people will read in more than one language or region.
    zh: 文案、日期或金额要展示给不同语言、不同地区的用户。
traps:
  - id: format
    en: A date without a time shifts by a day if it passes through a time zone.
    zh: 不带时间的日期一旦经过时区转换，就可能差一天。
advice:
  - id: sentences
    en: >-
      Translate whole sentences, with named placeholders. Word order and plural forms differ, so joined fragments and
      `count == 1` tests cannot be translated.
    zh: 整句翻译，变量用命名占位符。各语言的语序和复数规则不同，拼接的片段和 `count == 1` 式的判断都没法翻译。
    example:
      text: |
        ✗ t("deleted") + count + t("orders")
        ✓ t("orders.deleted", { count })
  - id: keys
    en: >-
      Add each key to every language in the same change. Keep the placeholders alike, and write keys out in full, so
      that tools find them. One word with two meanings needs two keys.
    zh: 新增的键要在同一次改动里补齐所有语言。占位符保持一致，键名完整写出，工具才找得到。同一个词有两种含义，就用两个键。
  - id: codes
    en: >-
      Store and compare codes, never translated text. Write mail and notifications in the recipient's saved language,
      since a job has no request to ask.
    zh: 存储和比较都用编码，不用译文。邮件和通知按收件人保存的语言来写，后台任务里没有请求可以参考。
  - id: layout
    en: >-
      Leave room for longer text, and set a fallback language. Short labels can double in length. Map regions on
      purpose: `zh-TW` must not fall back to Simplified Chinese by accident.
    zh: 留足空间，并设置兜底语言。短文案翻译后可能长一倍。地区要明确映射，别让 `zh-TW` 意外回退成简体中文。
forbidden:
  - en: Filling a language with source text and calling it translated
    zh: 用原文填充某种语言，却当作已经翻译
  - en: Rendering a translation that holds user input as HTML
    zh: 把含有用户输入的译文当作 HTML 渲染
reference:
  - en: >-
      Search for a label that you can see on screen to find the catalogues; a new language copies the default one's
      layout.
    zh: 搜索界面上的一句现有文案，就能找到语言包；新增语言时照搬默认语言的结构。
checklist:
  - en: Every language has the same keys and placeholders.
    zh: 各语言的键和占位符完全一致。
  - en: >-
      Switching language updates menus, errors and dates; counts 0, 1 and 2 read well.
    zh: 切换语言后菜单、报错和日期都跟着变；数量为 0、1、2 时都通顺。

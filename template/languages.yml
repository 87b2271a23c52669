# Each language that a project may choose, under its own name. A text that lacks a translation is shown in English.
en: English
zh: 简体中文

order: 16
group: integrations
default: {only: {integrations: [i18n-development]}}
title:
  en: Internationalisation
  zh: 国际化

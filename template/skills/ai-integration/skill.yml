order: 15
group: integrations
default: {only: {integrations: [ai-integration]}}
title:
  en: Language models
  zh: 大模型对接

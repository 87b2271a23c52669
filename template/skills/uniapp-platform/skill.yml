order: 11
group: mobile
default: {only: {mobile: [uniapp]}}
title:
  en: uni-app platforms
  zh: uni-app 跨平台

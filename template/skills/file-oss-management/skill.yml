order: 14
group: integrations
default: {only: {integrations: [file-oss-management]}}
title:
  en: Files and object storage
  zh: 文件与对象存储

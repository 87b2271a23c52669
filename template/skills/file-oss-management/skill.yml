order: 14
group: integrations
default: {only: {integrations: [file-oss-management]}}
title:
  en: Files and object storage
  zh: 文件与对象存储
description:
  en: >-
    Use when handling file uploads, downloads, images or attachments, presigned URLs, or object storage such as S3, OSS,
    COS and MinIO.
  zh: 处理文件上传下载、图片和附件、预签名地址，或对接 S3、OSS、COS、MinIO 等对象存储时使用。
when:
  - en: Accepting a file from a user, handing one back, or changing where files are kept and who may read them.
    zh: 接收用户上传的文件、提供下载，或者改变文件的存放位置和访问权限。
reference:
  - en: Search for an existing upload handler; keep the storage SDK behind one module that saves, signs and deletes.
    zh: 先搜索已有的上传入口；存储 SDK 封装在一个模块里，只对外提供保存、签名和删除。

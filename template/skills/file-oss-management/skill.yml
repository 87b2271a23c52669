order: 14
group: integrations
default: {only: {integrations: [file-oss-management]}}
narrow: true
title:
  en: Files and object storage
  zh: 文件与对象存储
description:
  en: >-
    Use when handling file uploads, downloads, images or attachments, presigned URLs, or object storage such as S3, OSS,
    COS and MinIO.
  zh: 处理文件上传下载、图片和附件、预签名地址，或对接 S3、OSS、COS、MinIO 等对象存储时使用。
when:
  - en: >-
      Accepting a file from a user, handing one back, or changing where files are kept and who may read them.
    zh: 接收用户上传的文件、提供下载，或者改变文件的存放位置和访问权限。
traps:
  - id: direct
    en: A plain presigned PUT cannot limit an upload to a range of sizes; a POST policy can.
    zh: 普通的预签名 PUT 无法限定上传大小的范围，POST 策略可以。
advice:
  - id: validate
    en: >-
      Judge an upload by its bytes. Its name and content type are the sender's claims. Allow only listed types, limit
      size while reading, and cap an image's pixels and an archive's unpacked size.
    zh: 按文件内容判断上传是否合法。文件名和类型都是发送方自己说的。类型走白名单，读取时就限制大小，图片限制像素数，压缩包限制解压后的体积。
  - id: key
    en: >-
      Generate the storage key yourself. A user's file name can climb out of the folder or overwrite another file; keep
      it only for display. Save the key, not a URL, which expires or moves.
    zh: 存储路径由服务端生成。用户的文件名可能跳出目录或覆盖别的文件，只能留作展示。库里存对象的键，不存 URL，地址会过期也会变。
    example:
      text: |
        ✗ uploads/{filename}
        ✓ {tenant}/2025/01/{uuid}.png
  - id: private
    en: >-
      Keep files private by default. Check ownership, then sign a URL for a few minutes. Serve uploads from another
      origin or as attachments, because HTML and SVG run scripts.
    zh: 文件默认私有。先校验归属，再签发几分钟内有效的地址。上传的文件用单独的域名提供，或作为附件下载，因为 HTML 和 SVG 能执行脚本。
  - id: cleanup
    en: >-
      Plan for storage and database to disagree. A rollback restores no file, so delete objects after the commit, and
      expire unattached and unfinished uploads.
    zh: 存储和数据库可能不一致，要提前考虑。回滚恢复不了文件，所以提交之后再删对象；没被引用的和没传完的文件要定期清理。
forbidden:
  - en: Giving a client the storage account's long-lived keys
    zh: 把存储账号的长期密钥交给客户端
  - en: Reading a file of unbounded size into memory
    zh: 把大小不受限的文件整个读进内存
reference:
  - en: >-
      Search for an existing upload handler; keep the storage SDK behind one module that saves, signs and deletes.
    zh: 先搜索已有的上传入口；存储 SDK 封装在一个模块里，只对外提供保存、签名和删除。
checklist:
  - en: >-
      Oversized, empty and disguised files are refused clearly.
    zh: 超大文件、空文件和伪装类型的文件都会被明确拒绝。
  - en: >-
      Another user cannot fetch, attach or delete the file.
    zh: 其他用户无法下载、引用或删除这个文件。
  - en: A name with spaces or Chinese survives download (`filename*`).
    zh: 带空格或中文的文件名下载后不乱码（`filename*`）。

paths:
  - "**/{oss,*upload,uploader}/"
  - "*{upload,minio}*"
  - "{oss,sysoss,s3}*"
  - only: {parts: [backend]}
    paths:
      - "%{backend_root}**/{file,files}{.,_,}{service,controller}*"
examples: |
  upload avatars to S3
  presigned url expires too soon
  switch from local disk to MinIO
  resumable chunked upload for big videos
  413 Request Entity Too Large on attachments
  generate thumbnails for images
  bucket returns AccessDenied
  download several documents as a zip
  clean up orphaned blobs
  Aliyun OSS direct upload with STS
  add a watermark to photos
  preview PDFs stored in the cloud
  restrict attachments to 10MB jpg png
  serve media through the CDN domain
  Tencent COS config
  SignatureDoesNotMatch on putObject
  private files need temporary links
  dedupe by md5 before storing
  downloaded filename is garbled
  move old objects to Glacier
  multipart form with multiple files
  Qiniu token for pictures
  where do we keep scanned contracts
  compress pictures before sending them up
  Cloudflare R2 storage adapter
  delete the object when the record is removed
  upload progress and cancel
  multer destination folder
  migrate assets to another bucket
  let users attach receipts
  头像上传到阿里云OSS
  大文件分片断点续传
  本地存储换成MinIO
  生成临时下载链接
  图片压缩加水印
  附件批量打包下载
  存储桶权限拒绝访问
  前端直传七牛云
  限制上传大小和类型
  PDF在线预览
  清理没用的文件
  下载文件名乱码
  腾讯云COS配置
  视频秒传
  图片走CDN域名生成缩略图

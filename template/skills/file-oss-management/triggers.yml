paths:
  - "**/{oss,*upload,uploader}/"
  - "*{upload,minio}*"
  - "{oss,sysoss,s3}*"
  - only: {parts: [backend]}
    paths:
      - "%{backend_root}**/{file,files}{.,_,}{service,controller}*"
keywords: >
  upload, uploader, oss, s3, minio, object storage, file storage, blob storage, cloud storage, azure blob, gcs,
  cloudinary, qiniu, bucket, presigned, pre signed, signed url, multipart, MultipartFile, UploadFile, multer, boto3,
  attachment, thumbnail, watermark, resumable, chunked upload, file download, download file, download link, file size,
  file type, mime type, entity too large, image compression, compress image, resize image, crop, exif, heic,
  content disposition, hotlink, large file, putObject, getObject, glacier, blob, SignatureDoesNotMatch, NoSuchKey,
  attach file, attach photo, user files, store files, store images, profile picture, profile photo, user uploads,
  media files, static assets, virus scan, clamav, expiring link, temporary link, r2, backblaze, dropzone,
  上传, 附件, 对象存储, 文件存储, 云存储, 存储桶, 七牛, 又拍云, 图床, 分片, 断点续传, 秒传, 直传, 预签名, 临时链接,
  防盗链, 缩略图, 水印, 图片压缩, 压缩图片, 裁剪, 文件下载, 下载文件, 文件预览, 在线预览, 文件大小, 文件类型,
  文件管理, 文件服务, 大文件, 文件名, 媒体库, 传图, 传文件, 传头像, 传照片, 传视频, 扫描件, 存到阿里云, 图片存,
  有效的链接, 下载链接, 下载地址, 图片地址, 图片链接, 文件地址, 文件路径, 转码, 云盘, 网盘
hints: >
  file, download, image, photo, picture, avatar, video, pdf, zip, document, attach, media, storage, cdn, cos, disk,
  filename, mb, gb, 413, scan, object, receipts, jpg, png, scanned, md5, dedupe, lifecycle, orphaned, link, url,
  pictures, files, exe, csv, docx, audio, recording, resize, progress bar, drop, store,
  文件, 下载, 图片, 照片, 头像, 视频, 存储, 阿里云, 腾讯云, 压缩, 磁盘, 合同, 私有, 域名, 预览, 链接, 存在服务器,
  证件, 音频, 录音, 压缩包, 报表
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
  let customers add photos to a review
  contracts should be reachable only through a link that expires
  the server's disk is filling up with user videos
  a 2GB video fails halfway and has to start over
  deleting a product leaves its pictures in storage forever
  the same document gets stored a hundred times
  pictures live on one server's disk and the second server can't see them
  let people grab all their documents as one zip
  users need to attach receipts to an expense, pdf or jpg
  videos go through our server and choke it, send them straight to the bucket
  when a product is deleted its pictures stay around forever
  profile pictures: square them and keep a small version
  check that what people send us really is a PDF and not an exe
  we're moving from AWS to R2 for the media
  drop several files at once with a progress bar each
  send big files straight from the browser to storage
  keep the original name but avoid collisions
  continue an interrupted transfer from where it stopped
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
  update 优化 存储配置 支持切换服务商
  用户传的图太大，存之前压一下
  合同扫描件不能让人拿到地址就能看
  图片都在服务器本地，想挪到云上
  商品删了图还一直占着空间
  身份证照片现在谁有链接都能打开
  图片现在存在服务器本地，想挪到阿里云
  导出的报表存起来，给个七天有效的链接
  下载下来的中文文件名是乱码
  私有文件要登录后才能下载

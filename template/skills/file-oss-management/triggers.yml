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
  media files, static assets, virus scan, clamav, expiring link, temporary link, r2, backblaze, dropzone, download,
  avatar, attach, filename, 413, local disk, server disk, cloudfront, sharp, imagemagick, pillow, ffmpeg, tus, uppy,
  filepond, fastdfs, rustfs, webp, file name, MaxUploadSizeExceededException, client max body size, payload too large,
  send a file, send photos, drag files, anyone with the link, link expire, transcode, preview pdf, jpeg, avif,
  mimetype, unzip, gravatar, file upload, image upload,
  上传, 附件, 对象存储, 文件存储, 云存储, 存储桶, 七牛, 又拍云, 图床, 分片, 断点续传, 秒传, 直传, 预签名, 临时链接,
  防盗链, 缩略图, 水印, 图片压缩, 压缩图片, 裁剪, 文件下载, 下载文件, 文件预览, 在线预览, 文件大小, 文件类型, 文件管理,
  文件服务, 大文件, 文件名, 媒体库, 传图, 传文件, 传头像, 传照片, 传视频, 扫描件, 存到阿里云, 图片存, 有效的链接,
  下载链接, 下载地址, 图片地址, 图片链接, 文件地址, 文件路径, 转码, 云盘, 网盘, 下载, 压缩包, 打包下载, 图片太大,
  照片太大, 原图, 传不上, 传到一半, 传一半, 传个, 在线看, 在线查看, 磁盘满, 存到云, 挪到云, 文件夹, 图片裂, 图片打不开,
  图片加载不, 外链, 文件格式, 文件过大, 换头像, 转格式, 檔案, 图库, 解压, 云端存储
hints: >
  file, image, photo, picture, video, pdf, zip, document, media, storage, cdn, cos, disk, mb, gb, scan, object,
  receipts, jpg, png, md5, dedupe, lifecycle, orphaned, link, url, exe, csv, docx, audio, recording, resize,
  progress bar, drop, store, resume, cv, huge, rotated, sideways, smaller, space, full, cloud, expire, private,
  preview, folder, word, slides, brochure, x ray, drawings, worksheet, homework, screenshots, logo, originals,
  megabytes, gigabytes, reachable, old link,
  文件, 图片, 照片, 头像, 视频, 存储, 阿里云, 腾讯云, 压缩, 磁盘, 合同, 私有, 域名, 预览, 链接, 存在服务器, 证件, 音频,
  录音, 报表, 传, 简历, 发票, 资料, 图, 几十兆, 兆, 空间, 云上, 过期, 格式, 课件, 图纸, 作业, 讲义, 录像, 影像, 截图,
  海报图, 主图, 一次性, 拿下来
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
  applicants need to send in their CV with the form
  let tenants add a few photos of the damage
  people should be able to change their picture and trim it to a square
  with two servers the image is only there half the time
  the machine is running out of space from what customers send us
  payslips can be opened by anyone who guesses the address
  give them a link that stops working after ten minutes
  big recordings shouldn't pass through our server at all
  a dropped connection at 90% means starting over
  show how far along the transfer is
  only allow PDFs and images up to 10 MB
  the listing loads full size originals, make small versions
  iPhone pictures won't display in the browser
  strip the location from photos before anyone sees them
  stamp our logo on every picture
  two people send report.pdf and one replaces the other
  the same video is stored two hundred times
  clear out things that were sent but never attached to anything
  it opens in the tab when it should be saved
  accented names are mangled when saved to the computer
  read Word documents in the page without saving them
  bundle a month of receipts into one archive
  move everything from the media folder to Amazon
  other sites embed our images and we pay for the traffic
  paste a screenshot straight into the editor
  keep generated reports for a week and then discard them
  Support a custom endpoint for the storage backend
  Delete the stored object when its record is removed
  Limit the size of imported archives
  Serve attachments with the right content type
  Generate previews for videos
  Clients send us signed contracts as scans. They have to be kept for seven years, only the account manager may open them, and right now they're in a folder on the web server.
  let teachers hand out worksheets and pupils hand in theirs
  product shots take forever to send from the shop floor
  the picture is replaced but everyone still sees the old one
  the replaced leaflet can still be opened from its old link
  engineers need to put drawings on the job, some are hundreds of megabytes
  grab every handout for a course in one go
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
  应聘的人要能把简历交上来
  报修的时候带几张现场照片
  两台机器，图片一会儿有一会儿没有
  用户传的东西快把硬盘撑爆了
  工资条的地址谁拿到都能打开
  给个十分钟就失效的地址
  录像太大，别经过我们服务器
  到 90% 断了又得从头来
  只让传 PDF 和图片，不超过 10M
  列表里加载的都是几兆的大图
  手机拍的照片传上来是横的
  每张图打上我们的 logo
  同名的会互相覆盖
  同一个视频存了两百份
  传了又没用上的定期清掉
  点了直接在浏览器打开了，我想要保存
  Word 和 PPT 在网页里直接看
  一个月的票据打成一个包
  本地存的全部迁到阿里云
  别的网站直接用我们的图，流量费我们出
  截图直接粘到编辑器里
  优化 存储配置 支持切换默认
  fix 修复 私有桶 预览地址 过期
  客户签完的合同扫描件要存七年，只有客户经理能打开，现在就放在服务器一个目录里
  老师发讲义，学生交作业
  图换了大家看到的还是旧的
  一次选几十张一起传
  图纸动不动几百兆，要能挂到工单上
  撤下来的资料用旧地址还能打开

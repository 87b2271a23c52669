rules:
  - id: public-write-bucket
    severity: error
    forbids: {en: Granting `public-read-write`, zh: 授予公共读写权限}
    reason: {en: Anyone can replace your files or store their own at your cost., zh: 任何人都能覆盖你的文件，或用你的钱存自己的东西。}
    fix: {en: Keep it private and hand out short-lived signed URLs., zh: 保持私有，改发短时有效的签名 URL。}
    match:
      - files: ["*.{py,java,go,%{scripts},tf}"]
        needs: [public-read-write, publicreadwrite]
        pattern: '(?i)acl[''"]?\s*[:=]\s*(?P<at>[''"])public-read-write|\.(?:set|with)\w*Acl\([^()\n]*PublicReadWrite'
        bad: |
          s3.put_object(Bucket=bucket, Key=key, ACL="public-read-write")
        good: |
          s3.put_object(Bucket=bucket, Key=key)

  - id: unlimited-upload
    severity: warning
    forbids: {en: Uploads with no size limit, zh: 上传不限制大小}
    reason: {en: One large request can fill the memory or the disk., zh: 一个大请求就能占满内存或磁盘。}
    fix: {en: "Set limits.fileSize.", zh: 设置 limits.fileSize。}
    match:
      - only: {backend_languages: [typescript]}
        files: ["*.{js,mjs,cjs,ts}"]
        needs: [multer(]
        pattern: '\bmulter\((?=[{)])'
        body_lacks: limits|\.\.\.
        bad: |
          const upload = multer({ dest: 'uploads' })
        good: |
          const upload = multer({ dest: 'uploads', limits: { fileSize: 5_000_000 } })

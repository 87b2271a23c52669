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

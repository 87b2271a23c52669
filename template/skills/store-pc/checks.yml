rules:
  - id: password-in-browser
    severity: error
    forbids: {en: Keeping a password in browser storage, zh: 把密码存进浏览器}
    reason: {en: Any script on the page and anyone at the computer can read it., zh: 页面上的任何脚本、用这台电脑的任何人都能读到。}
    fix: {en: "Keep a session that can be revoked, and leave passwords to the password manager.", zh: 只保存可吊销的会话，密码交给浏览器的密码管理器。}
    match:
      - only: {parts: [web]}
        part: web
        files: ["*.{%{scripts}}"]
        needs: [storage.setitem, cookies.set]
        pattern: '(?i)(?:(?:local|session)Storage\.setItem|Cookies\.set)\(\s*%{stored_password}'
        bad: |
          localStorage.setItem('password', form.password)
        good: |
          localStorage.setItem('username', form.username)

  - id: storage-not-json
    severity: error
    forbids: {en: Storing an object without `JSON.stringify`, zh: 不序列化就把对象存进 Storage}
    reason: {en: "Web storage keeps only text, so this is saved as [object Object].", zh: "Web Storage 只能存文本，这里存进去的是 [object Object]。"}
    fix: {en: Wrap it in JSON.stringify., zh: 先用 JSON.stringify 序列化。}
    match:
      - only: {parts: [web]}
        part: web
        files: ["*.{js,jsx,vue}"]
        needs: [Storage.setItem]
        pattern: '\b(?:local|session)Storage\.setItem\([^,()]+,\s*\{'
        bad: |
          localStorage.setItem('cart', { items })
        good: |
          localStorage.setItem('cart', JSON.stringify({ items }))

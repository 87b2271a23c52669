rules:
  - id: password-on-device
    severity: error
    forbids: {en: Keeping a password in plain storage, zh: 把密码存进普通存储}
    reason: {en: "This storage is not encrypted, and it goes into backups.", zh: 这种存储不加密，还会进入备份。}
    fix: {en: Keep only a session that can be revoked., zh: 只保存可吊销的会话。}
    match:
      - only: {parts: [mobile]}
        part: mobile
        files: ["*.{%{scripts},dart}"]
        needs: [setstorage, asyncstorage.setitem, .setstring(]
        pattern: '(?i)(?:setStorageSync\(|setStorage\(\{\s*key:|AsyncStorage\.setItem\(|\.setString\()\s*%{stored_password}'
        bad: |
          prefs.setString('password', password)
        good: |
          prefs.setString('username', name)

  - id: token-in-plain-storage
    severity: warning
    reason: {en: A backup or a rooted phone gives the session away., zh: 一份备份或一台 root 过的手机就能泄露会话。}
    fix: {en: Keep it in the Keychain or Keystore., zh: 改存到 Keychain 或 Keystore。}
    match:
      - only: {mobile: [react-native, flutter]}
        part: mobile
        files: ["*.{js,jsx,ts,tsx,dart}"]
        needs: [asyncstorage.setitem, .setstring(]
        pattern: '(?i)(?:AsyncStorage\.setItem|\.setString)\(\s*%{quote}?[\w@.:]*(?:token|jwt)(?:_?key)?%{quote}?,'
        line_lacks: (?i)push|fcm|device|secure
        bad: |
          await AsyncStorage.setItem('accessToken', token)
        good: |
          await SecureStore.setItemAsync('accessToken', token)

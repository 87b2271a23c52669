rules:
  - id: fixed-text-scale
    severity: warning
    forbids: {en: Turning off text scaling, zh: 禁用系统字号缩放}
    reason: {en: People who set a larger font cannot read it., zh: 调大了系统字号的用户会看不清。}
    fix: {en: "Let it scale, up to a limit if the layout needs one.", zh: 允许缩放；布局受限时设一个上限。}

  - id: tiny-text
    severity: warning
    forbids: {en: Text under 10 points, zh: 字号小于 10 的文字}
    reason: {en: It cannot be read on a phone., zh: 在手机上看不清。}
    fix: {en: Use the theme's smallest text style., zh: 改用主题里最小的字号。}
    match:
      - only: {parts: [mobile]}
        part: mobile
        files: ["*.{tsx,jsx,dart,vue}"]
        needs: ["fontSize:", "font-size:"]
        pattern: 'fontSize: [1-9](?:\.\d+)?\s*[,})]|font-size: ?(?:[1-9]px|1[0-7]rpx)'
        bad: |
          const styles = { note: { fontSize: 8 } }
        good: |
          const styles = { note: { fontSize: 12 } }

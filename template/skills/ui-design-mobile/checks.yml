rules:
  - id: fixed-text-scale
    severity: warning
    reason: {en: People who set a larger font cannot read it., zh: 调大了系统字号的用户会看不清。}
    fix: {en: "Let it scale, up to a limit if the layout needs one.", zh: 允许缩放；布局受限时设一个上限。}

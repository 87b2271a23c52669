part: mobile
paths:
  - only: {parts: [mobile]}
    paths:
      - "%{mobile_root}**/{theme,themes,styles}/"
      - "%{mobile_root}**/*.{css,scss}"
      - "%{mobile_root}**/{*theme,*colors}.*"
examples: |
  the app home looks cheap, make it polished
  spacing feels cramped on phones
  pick a color palette for the mini program
  tap targets too small for thumbs
  visual hierarchy of the product card
  font sizes and line height for mobile
  redesign the profile screen to look modern
  match the Figma mockup on iPhone
  empty state illustration and skeleton look
  rounded corners and shadows are inconsistent in the app
  dark mode colors for the phone app
  make it feel like iOS, follow HIG
  design tokens in rpx
  too cluttered, needs more whitespace on small screens
  where should the primary button sit for one handed use
  onboarding screens look and feel
  contrast is poor outdoors
  subtle micro animations for the like button
  gradient header like Xiaohongshu
  icon style doesn't match across screens
  senior friendly large text layout
  critique the UX of this mobile flow
  Material 3 style for our app
  wireframe the membership screen
  brand theme for the app, more premium
  the mobile login is ugly
  card or list layout, which looks better on a phone
  mobile style guide for typography
  prettier coupon cards
  transitions feel stiff, improve the motion design
  小程序首页太丑了美化一下
  移动端配色方案
  间距太挤，多点留白
  按设计稿还原手机页面
  卡片圆角阴影统一
  字号层级不清晰
  点击区域太小
  做得高级一点有质感
  空状态和骨架屏的视觉
  App暗黑模式配色
  移动端设计规范
  参考小红书的风格
  交互动效生硬
  适老化大字版设计
  个人中心重新排版好看点

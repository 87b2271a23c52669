part: mobile
paths:
  - only: {parts: [mobile]}
    paths:
      - "%{mobile_root}**/{theme,themes,styles}/"
      - "%{mobile_root}**/*.{css,scss}"
      - "%{mobile_root}**/{*theme,*colors}.*"
keywords: >
  dark mode, dark theme, light theme, color scheme, colour scheme, color palette, palette, typography, design token,
  design system, style guide for app, visual hierarchy, visual design, look and feel, looks cheap, looks dated,
  looks ugly, looks bland, look better, look nicer, look modern, ugly, prettier look, polish, redesign, restyle,
  whitespace between, white space, spacing, font size, font weight, line height, text size, border radius,
  rounded corner, gradient, contrast, brand color, primary color, tap target, touch target, hit area, too small to tap,
  empty state, skeleton, illustration, figma, mockup, cramped, cluttered, rpx, app looks, looks like its from,
  looks old, outdated look, feels cheap, one handed, thumb reach, hard to tap, hard to hit, hard to read, large text,
  prettier cards, visual style, eye catching, theme color, text color, font family, letter spacing, breathing room,
  accent color, accent colour, feels cluttered, looks off, looks bad, looks plain, looks boring, more modern,
  more premium, pixel perfect, matches design, design mock, reskin, look like in app, thumb, stand out, looks amateur,
  looks dull, looks messy, looks crowded, feels dated, feels clunky, more polished, more professional, feel native,
  material design, material 3, human interface, hig, dynamic type, colour blind, color blind, in sunlight, too small,
  too tiny, too bright, too busy, too cramped, wrong button, mis tap, fat finger, visual weight, shades of,
  micro interaction, night mode, system appearance, app icon, theme tweaks, type scale,
  暗黑模式, 深色模式, 夜间模式, 暗色, 配色, 色值, 品牌色, 主色, 视觉, 设计稿, 设计规范, 设计风格, 美化, 好看, 难看,
  太丑, 丑, 高级感, 质感, 精致, 留白, 间距, 边距, 字号, 字重, 行高, 圆角, 阴影, 渐变, 对比度, 排版, 层次感, 点击区域,
  骨架屏, 空状态, 缺省页, 动效, 适老化, 大字, 太挤, 还原度, 大气, 高大上, 土, 太素, 单调, 花哨, 不协调, 年轻化, 颜值,
  观感, 老年人, 单手, 点不到, 不好点, 醒目, 界面优化, 界面美化, 样式美化, 廉价, 稿子, 效果图, 皮肤, 氛围, 节日, 美观,
  简陋, 粗糙, 老气, 拥挤, 呼吸感, 层级感, 设计感, ui稿, 色彩, 色调, 主题色, 界面外观, 移动端界面, 外观, 看不清, 太小,
  太土, 很土, 好土, 不好看, 不够高级, 高级一点, 没档次, 没质感, 字太小, 点不准, 误触, 点错, 刺眼, 太花, 太乱, 没重点,
  不突出, 不显眼, 主次, 风格不统一, 风格统一, 跟随系统, 长辈模式, 关怀模式, 色弱, 大拇指, 视觉稿, 蓝湖, 还原设计,
  密密麻麻, 信息层级, 山寨, 介面設計, 配色方案, 视觉效果, 不知道看哪, 东西太多, 信息太多
hints: >
  color, colour, font, style, styling, design, designer, margin, padding, icon, dark, grey, gray, size, variant,
  animation, transition, consistent, premium, modern, readable, app, mobile, phone, screen, mini program, card, logo,
  splash, ux, nativewind, looks, feel, dated, bland, boring, plain, clean, sleek, nicer, prettier, beautiful, friendly,
  heading, weights, brand, senior, elderly, tiny, busy, match, visual, shadow, opacity, light, blur, theme, aesthetic,
  attractive, appealing, elegant, minimal, playful, festive, legible, looks like, cheap, amateur, dull, crowded, messy,
  gaps, blue, shades, tone, mood, calm, vibe, younger, older, grandparents, outdoors, night, glare, squint, reach,
  notice, eye, attention, prominent, subtle, smooth, abrupt, inconsistent, competitors, appearance, impression,
  样式, 颜色, 字体, 主题, 风格, 统一, 图标, 卡片, 背景, 大小, 设计师, 移动端, 小程序, 手机, 界面, 交互, 换肤, 动画,
  看着, 显得, 感觉, 突出, 简洁, 清爽, 档次, 品牌, 老板嫌, 乱, 边框, 深色, 暗黑, 漂亮, 优雅, 色, 字, 样式优化, 看起来,
  过时, 不统一, 老人, 年纪大, 年轻人, 晚上, 太阳, 一眼, 重点, 生硬, 舒服, 别扭, 竞品, 蓝, 灰, 挤, 密, 空, 逼格
against: >
  admin, dashboard, desktop, browser, css, web, element plus,
  后台, 管理端, pc端, 菜单, 表格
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
  the app feels like a government form, make it friendlier
  older customers say they can't read the prices on their phones
  buttons are so close together that people hit the wrong one
  fix: adjust text colors in the dark variant
  the app looks ten years old next to the competition
  nothing stands out on the product card, the price should
  every screen uses its own shade of blue
  define sizes for headings, body and captions on the phone
  it glares at night, we need a dark look
  the screen is bare when there are no orders, make it inviting
  make the membership card feel premium
  too much crammed onto one small screen
  our app looks like it's from 2012
  what sizes and weights should headings and body use on the phone
  hard to hit the little x with a thumb
  the checkout on mobile feels cluttered, give it some breathing room
  pick an accent colour and apply it across the app
  loading is just a blank white screen in the app, make it feel faster
  how should the loading and error states look on the phone
  the home screen has no clear focus, everything shouts
  cards need consistent corners, shadows and padding
  should this be a full screen or a sheet, what feels better
  text is too small and pale for outdoor use
  the boss says our app looks like a student project
  it works but feels like 2012 on a phone
  nothing on the home screen tells you where to look first
  too much is crammed onto one small screen
  pensioners have to squint at the prices
  people keep hitting delete when they mean edit, the two are so close
  pale text on white is unreadable in the sun
  it hurts your eyes in bed with the lights off
  we have seven greys and four kinds of button in the app
  the buy button doesn't stand out from the rest
  you need two hands to reach the important controls
  moving between screens feels abrupt
  give some feedback when a card is pressed
  an empty basket is just a white void, make it friendly
  the layout collapses when the system text is set to large
  red and green are the only difference between the two states
  make it feel calm and trustworthy, it's a health app
  dress the app up for Christmas
  it should feel at home on both iPhone and Android
  our icons come from three different sets
  the built screen is close to the designer's picture but not quite
  pick sizes for headings, body and captions on mobile
  how much room should there be between cards on a phone
  we rebranded to green, carry it through the app
  critique this screen's appearance
  aim the look at teenagers
  Soften the card shadows and even out the padding
  Adjust the dark colours of the tab bar
  Make the primary action more visible
  Our app tested badly with users. They called it "grey", "busy" and "like a tax form". The features are fine, it's how it comes across.
  should the filters be chips or a sheet on a small screen
  what's a comfortable size for things you press with a finger
  the profile screen is just a list of text, give it some life
  headings and body text look the same in the app
  make the loading feel less like waiting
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
  小程序首页看着很土，帮忙提升下档次
  各个页面的灰色和字号都不一样
  老板说小程序不够大气
  首页信息太密，看着累
  价格不够突出，一眼看不到
  给 App 定一套颜色和字体
  没数据的时候光秃秃的不好看
  关闭按钮太小老是点不中
  老板嫌小程序不够大气，让改改
  会员卡片想做得有质感一点
  设计师说我们 App 的卡片跟稿子差太多
  想给小程序换个节日氛围的皮肤
  我的页面看起来很廉价
  卡片、按钮的风格各页面不一致
  首页重新排一下，突出主推商品
  老板说我们的 App 像学生作业
  小程序看着像十年前的
  一屏塞得满满当当，喘不过气
  爸妈那个年纪的人看价格费劲
  两个按钮挨太近，老按到旁边那个
  浅灰的字在外面根本看不见
  关灯以后一打开晃眼睛
  光灰色就有七八种
  购买按钮一点都不抢眼
  常用的操作一只手够不着
  页面切换太生硬了
  按下去一点反馈都没有
  购物车空的时候光秃秃的
  系统字体调大以后全乱了
  做医疗的，要让人觉得干净可信
  过年了给小程序换身喜庆的
  图标有粗有细，不像一套
  做出来的和设计给的图有出入
  标题、正文、说明各用多大的字
  品牌换成绿色了，整体跟着换
  帮我看看这页哪里不顺眼
  想要苹果那种简洁的感觉
  会员页要显得尊贵一点
  优化 个人中心 卡片 视觉
  用户访谈说我们的 App“灰扑扑”“像报税软件”，功能没问题，就是给人的感觉不行
  手机首页堆了太多入口，眼睛不知道往哪放
  标题和正文看着没区别
  个人页就一排字，太干了
  这个绿和那个红放一起好怪
  给小孩用的，要活泼一点

paths:
  - "**/{util,utils,helpers,constant,constants,enums}/"
  - "{utils,helpers,constants}.*"
leftovers: "**/*.{java,kt,py,go,rb,php,cs,rs,ts,js,dart}" # in any part, where no other skill governs
path_clue: 0.3 # that a prompt names such a file says little
prior: 0.2
keywords: >
  refactor, clean up, cleanup, tidy, simplify, convention, coding standard, coding style, style guide, house style,
  code quality, code review, code smell, best practice, anti pattern, idiomatic, readability, naming, lint, linter,
  eslint, biome, ruff, flake8, pylint, mypy, checkstyle, spotless, stylelint, golangci, rubocop, sonar, sonarqube,
  editorconfig, formatter, code formatting, format code, reformat, indentation, type hint, type annotation,
  type warning, type check, typings, any type, docstring, javadoc, jsdoc, code comments, dead code, unused, redundant,
  unnecessary, obsolete, deprecated, duplicate code, repetition, copy pasted, dry, magic number, magic string,
  extract method, extract function, helper function, nested if, early return, import order, sort imports, boilerplate,
  our way, way we, rest of codebase, camelCase, snake case, kebab case, name this, call this, uniform, get rid of any,
  f strings, hard to follow, hard to maintain, too long function, spaghetti, team rules, our standards, dos and donts,
  unneeded, no longer used, no longer needed, leftover, commented out, code duplication, remove duplication,
  remove duplicate code, duplicated logic, are same, nearly identical, almost identical, same code, same logic,
  my diff, review my, look over, go over, team would, if else, too many parameters, too many arguments, long method,
  god class, variable names, function names, names like, better name, cleaner, more readable, elegant, consistent with,
  inconsistent, rename, extract, review, prettier, type safety, type errors, stricter types, ts ignore, nested ifs,
  deeply nested, lines long, huge function, giant function, pasted in, same snippet, same block, nobody calls,
  never called, never used, reviewer, review this, code reads, read like, rest of the code, match the style, our style,
  clean code, cleaner code, tidy up, modernize, modernise, guard clause, cyclomatic, complexity, pyright, isort, gofmt,
  ktlint, detekt, knip, dedupe code, deduplicate, typos in, remove unused, unused import, streamline, reusable,
  maintainability, extraneous, stray, oxlint, gofumpt, goimports, type definitions,
  规范, 代码风格, 编码风格, 写法, 命名, 重命名, 重构, 注释, 格式化, 代码格式, 缩进, 无用, 没用到, 未使用, 多余, 冗余,
  废弃, 过时, 重复代码, 简化, 精简, 可读性, 魔法值, 魔法数, 常量, 枚举, 抽取, 提取, 封装, 工具类, 代码优化, 优化代码,
  代码结构, 整理代码, 清理代码, 代码整理, 代码评审, 代码审查, 代码质量, 导包, 类型声明, 类型定义, 坏味道, 最佳实践,
  禁止使用, 约定, 拼写, 驼峰, 下划线, 团队要求, 团队规范, 收拾, 屎山, 太乱, 千多行, 几百行, 太啰嗦, 单引号, 双引号,
  分号, 不必要, 抽离, 更名, 用不上, 泛型, 基类, 类名, 方法名, 变量名, 公共方法, 通用方法, 单词, 优雅, 参数太多, 嵌套太,
  嵌套, 看不懂, 不好维护, 难维护, 复制粘贴, 一模一样, 写得, 怎么写, 咱们项目, 我们项目, 项目里统一, 一坨, 一大坨, 太长,
  又臭又长, 头疼, 看着难受, 乱七八糟, 抽一下, 抽出来, 抽成方法, 提出来, 重复逻辑, 没人用, 没人调, 用不到, 规矩, 评审,
  审一下, 过一下代码, 代码写得, 写法统一, 优化写法, 部分代码, 类型安全, 起名字, 改个名, 卫语句, 圈复杂度, 阿里规约,
  程式碼風格, 可维护性, 简写, 三元, 遗留代码, 笔误
hints: >
  remove, delete, replace, use, instead of, move, reuse, helper, util, constant, enum, type, typescript, import,
  comment, format, consistent, consistency, warning, code, method, function, class, variable, messy, readable,
  hardcoded, hard coded, legacy, old, syntax, pattern, rule, forbidden, banned, allowed, lombok, improve, config,
  lines, different ways, same way, pick one, prefix, suffix, ok to use, drop, get rid of, consolidate, prefer, usage,
  argument, switch to, convert, spelling, dependency, deps, duplicate, names, mix, all over, everywhere, standard,
  guideline, ugly, nested, split, shorten, unreadable, understand, follow, clever, verbose, repeated, three times,
  similar, flags, booleans, literal, numbers, nitpick, picky, behaviour the same, without changing, callbacks,
  async await, hooks, simpler, neater, migrate, eliminate, unify, removal, const, struct, args, kwargs, generalize,
  generics, inheritance, shorthand, inline, reorganize, wrapper, pointless, clarity, explicit, declaration,
  annotations, lodash,
  优化, 删除, 移除, 去除, 去掉, 清理, 整理, 统一, 替换, 调整, 改为, 代码, 方法, 变量, 类型, 警告, 语法, 写死, 硬编码,
  复用, 通用, 公共, 包名, 补全, 依赖, 配置, 引用, 风格, 符合, 这个类, 这段, 起名, 改成, 改用, 替代, 代替, 采用, 使用,
  不再, 微调, 函数, 继承, 保持一致, 更正, 书写, 难看, 到处, 混用, 看懂, 读, 啰嗦, 差不多, 重复, 名字, 数字, 整洁, 干净,
  简洁, 挑毛病, 剔除, 消除, 改写, 别名, 修饰符, 静态方法, 链式, 子类
examples: |
  what should I name this class
  camelCase or snake_case here
  does this follow our conventions
  clean up these magic numbers
  make it consistent with the rest of the codebase
  eslint and prettier rules
  too many nested ifs, tidy up
  what's our house style for comments
  review for code smells
  import ordering
  is there a more idiomatic way
  duplicate logic, extract a helper
  file naming for components
  enum or constants
  write the coding standards
  rename these vague variables
  checkstyle violations
  stop using any in typescript
  this function is 300 lines, make it readable
  constructor injection or field injection by convention
  dos and don'ts in this repo
  DTO suffix rules
  javadoc format
  boolean prefix is or has
  best practice for writing utils
  remove dead code and lint warnings
  named or default exports
  replace the switch with a strategy pattern
  which practices are forbidden here
  ruff formatting and type hint style
  this function is 300 lines and nobody can follow it
  the same date logic is pasted in four places
  does this look like the rest of our code
  Drop the leftover compatibility branch
  Use f-strings instead of percent formatting
  chore: silence compiler warnings
  there are three ways of doing the same thing here, settle on one
  is it fine to use this helper or do we do it differently
  this class has grown past a thousand lines
  check my change against the team's rules
  there are three different ways of building responses here, pick one and make it uniform
  is it OK to use BeanUtils.copyProperties here or do we do it differently
  get rid of all the any's in this folder
  these two services are 90% the same
  we mix Date and LocalDateTime all over, which is the rule
  go over my diff for anything the team would object to
  names like data2 and tmpList everywhere
  where do constants go and how do we name them
  replace the status numbers with named values
  which utilities are we supposed to use for dates and strings
  what is banned in this codebase
  flatten the nesting with guard clauses
  nobody can follow this method, make it digestible without changing what it does
  I have to scroll four screens to read one function
  the same twenty lines appear in three handlers
  what do 3 and 86400 mean here, give them names
  data, data2 and tmp tell me nothing
  this takes nine arguments, four of them true or false
  the arrow of ifs goes off the right of the screen
  half the files do it one way and half another, settle on one
  would this pass review here
  pick holes in what I just wrote
  write it the way the neighbouring files do
  throw out whatever isn't referenced any more
  turn these callback pyramids into await
  the comments describe what it did two years ago
  we have three home made helpers for the same job
  everything is typed as object or any
  get the checker to stop complaining, properly
  is there a neater way to say this
  a switch with thirty near identical arms
  write down how we name and lay out things for newcomers
  a contractor wrote this and it looks nothing like ours
  Replace manual loops with comprehensions
  Use the shared helper for building urls
  Drop the leftover compatibility code
  Convert the class components to functions
  Tighten the types of the event handlers
  Inline a variable that is used once
  Remove the old settings code path
  Extract the date logic into a function
  Rename the fetcher for clarity
  Use constants for the event names
  Simplify the permission checks
  refactor: split the large component into hooks
  Add types to the client module
  Clean up imports and dead branches
  chore: apply formatter
  Reuse the existing pagination helper
  It works, but I wrote it at midnight and it shows. Make it something I wouldn't be embarrassed to send for review.
  every new person writes these differently, what is the approved way
  这个变量怎么命名
  符合项目规范吗
  魔法值抽成常量
  代码风格统一一下
  if嵌套太深重构下
  注释格式要求
  eslint规则
  重复代码抽公共方法
  驼峰还是下划线
  有哪些禁止的写法
  方法太长可读性差
  按阿里规约检查
  类名后缀约定
  写法优雅一点
  整理一份编码规范
  remove 删掉 已经不用的旧方法
  update 优化 用 stream 代替手写循环
  这段if套了五层，看着头疼
  咱们项目里对象转换应该用哪种方式
  这段写得合不合咱们的要求
  同样的逻辑复制了好几份
  这个类一千多行了，收拾下
  帮我看看这段写得符不符合团队要求
  方法参数七八个，太难看了
  这些 if else 能不能写得优雅点
  新人写的代码风格跟大家不一样
  状态值到处写数字，收一收
  这个方法没人看得明白，理顺一点，功能别变
  一个函数要翻四屏
  同样的二十行出现了三遍
  这里的 3 和 86400 是啥，给个名字
  变量全叫 a、b、temp，还有拼音
  九个参数，四个是布尔
  判断套判断套了六层
  一半文件这么写一半那么写，定一种
  我刚写的这些帮我挑挑毛病
  照着旁边文件的风格来
  没有地方引用的都清掉
  回调套回调，改成 await
  同一件事有三个自己写的工具
  满屏的黄色波浪线处理一下
  有没有更简洁的表达
  外包写的，和我们的完全不是一个路子
  优化 使用 stream 替换 循环
  移除 过期方法 与 无效引用
  统一 常量 与 枚举 的位置
  能跑是能跑，就是半夜写的没法看，整理到能见人的程度
  每个人写得都不一样，到底以哪种为准
  这几个方法只差一个条件，合一下

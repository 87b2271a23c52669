paths:
  - "**/{util,utils,helpers,constant,constants,enums}/"
  - "{utils,helpers,constants}.*"
prior: 0.3
keywords: >
  refactor, refactoring, clean up, cleanup, tidy, simplify, convention, coding standard, coding style, code style,
  style guide, house style, code quality, code review, code smell, best practice, anti pattern, idiomatic,
  readability, naming, lint, linter, linting, eslint, biome, ruff, flake8, pylint, mypy, checkstyle, spotless,
  stylelint, golangci, rubocop, sonar, sonarqube, editorconfig, formatter, code formatting, format code, reformat,
  indentation, type hint, type annotation, type warning, type check, typings, any type, docstring, javadoc, jsdoc,
  code comments, dead code, unused, redundant, unnecessary, obsolete, deprecated, duplicate code, duplicated code,
  repetition, copy pasted, copy paste, dry, magic number, magic string, extract method, extract function,
  helper function, nested if, early return, import order, sort imports, boilerplate, our way, way we,
  rest of codebase, camelCase, snake case, kebab case, name this, call this, uniform, get rid of any, f strings,
  hard to follow, hard to maintain, too long function, spaghetti, team rules, our standards, dos and donts, unneeded,
  no longer used, no longer needed, leftover, commented out, code duplication, remove duplication,
  remove duplicate code, duplicated logic, are same, nearly identical, almost identical, same code, same logic,
  my diff, review my, look over, go over, team would, if else, too many parameters, too many arguments, long method,
  god class, variable names, function names, names like, better name, cleaner, more readable, elegant,
  consistent with, inconsistent,
  规范, 代码风格, 编码风格, 写法, 命名, 重命名, 重构, 注释, 格式化, 代码格式, 缩进, 无用, 没用到, 未使用, 多余, 冗余,
  废弃, 过时, 重复代码, 简化, 精简, 可读性, 魔法值, 魔法数, 常量, 枚举, 抽取, 提取, 封装, 工具类, 代码优化, 优化代码,
  代码结构, 整理代码, 清理代码, 代码整理, 代码评审, 代码审查, 代码质量, 导包, 类型声明, 类型定义, 坏味道, 最佳实践,
  禁止使用, 约定, 拼写, 驼峰, 下划线, 团队要求, 团队规范, 收拾, 屎山, 太乱, 千多行, 几百行, 太啰嗦, 单引号, 双引号,
  分号, 不必要, 抽离, 更名, 用不上, 泛型, 基类, 类名, 方法名, 变量名, 公共方法, 通用方法, 单词, 优雅, 参数太多,
  嵌套太, 嵌套, 看不懂, 不好维护, 难维护, 复制粘贴, 一模一样, 写得, 怎么写, 咱们项目, 我们项目, 项目里统一
hints: >
  rename, remove, delete, replace, use, instead of, move, extract, reuse, helper, util, constant, enum, type,
  typescript, import, comment, format, formatting, consistent, consistency, warning, code, method, function, class,
  variable, review, messy, readable, hardcoded, hard coded, legacy, old, syntax, pattern, rule, forbidden, banned,
  allowed, lombok, improve, config, lines, different ways, same way, pick one, prefix, suffix, ok to use, typing,
  prettier, drop, get rid of, consolidate, prefer, usage, argument, switch to, convert, spelling, dependency, deps,
  duplicate, names, mix, mixed, all over, everywhere, standard, guideline, ugly, nested, split, shorten,
  优化, 删除, 移除, 去除, 去掉, 清理, 整理, 统一, 替换, 调整, 改为, 代码, 方法, 变量, 类型, 警告, 语法, 写死, 硬编码,
  复用, 通用, 公共, 包名, 补全, 依赖, 配置, 引用, 风格, 符合, 这个类, 这段, 起名, 改成, 改用, 替代, 代替, 采用, 使用,
  不再, 微调, 函数, 继承, 保持一致, 更正, 书写, 难看, 到处, 混用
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

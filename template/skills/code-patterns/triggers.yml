paths:
  - "**/{util,utils,helpers,constant,constants,enums}/"
  - "{utils,helpers,constants}.*"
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

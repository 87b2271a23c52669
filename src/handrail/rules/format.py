"""`handrail rules format`: the whole format, so that nobody has to guess it."""

from __future__ import annotations

import json
from typing import Any

from ..core.project import Project

INTRODUCTION = {
    "en": """A draft is handrail-draft.json at the project's top: {{"version": 1, "rules": [RULE, ...]}}
`handrail rules prove` tries it, and `handrail rules accept` puts it in force.

Every rule has
  id        short, in lower case with hyphens
  kind      one of those below
  source    the file that states the rule, or a file that shows it well, or "user" if the user dictated it
  quote     if the rule is written down or dictated: that sentence, word for word. Findings give it as the reason
  reason    otherwise: the convention, in one sentence
  fix       what to do instead, naming the helper, annotation or folder

Every check (the kinds from pattern to generated) has
  files     globs from the project's top. * stays within a name, ** spans folders, {{a,b}} lists alternatives, a
            leading ! excludes, dir/ is all below it, and a glob with no / matches that name in any folder
  bad, good lists of examples that must and must not be stopped. One is a text, which is tried in a file that fits
            the first glob, or {{"path": ..., "text": ..., "with": {{other path: its text}}}}
and may have
  severity  "error" (the default: the agent is sent back and CI fails) or "warning"
  tests     "skip" (the default), "too" or "only"
  file_has, file_lacks   patterns that choose the files by their content
  warn_in   globs where a finding is only a warning

Patterns are Python regular expressions, with each backslash doubled for JSON. They may span lines, and ^ and $ match
at each. They see the file with its comments blanked. Only what a change adds is reported, never old code.""",
    "zh": """草稿是项目根目录下的 handrail-draft.json：{{"version": 1, "rules": [规则, ...]}}
用 `handrail rules prove` 验证，用 `handrail rules accept` 使其生效。

每条规则都有
  id        简短，小写，用连字符分隔
  kind      下列类型之一
  source    写出这条规则的文件，或能很好体现它的文件；由用户口述时写 "user"
  quote     规则有成文依据或由用户口述时：逐字照抄那句话，报告会把它作为理由
  reason    否则：用一句话写出这条约定
  fix       应当怎么做，写明要用的工具函数、注解或目录

每条检查（从 pattern 到 generated 的各类型）都有
  files     从项目根目录算起的路径模式。* 不跨目录，** 跨目录，{{a,b}} 表示任选其一，开头的 ! 表示排除，
            dir/ 表示其下所有文件，不含 / 的模式匹配任意目录下的同名文件
  bad, good 必须拦下和必须放行的示例列表。示例可以是一段文本（放进符合第一个模式的文件里检查），
            也可以是 {{"path": ..., "text": ..., "with": {{其他路径: 其内容}}}}
还可以有
  severity  "error"（默认：打回代理并使 CI 失败）或 "warning"
  tests     "skip"（默认）、"too" 或 "only"
  file_has, file_lacks   按内容筛选文件的正则表达式
  warn_in   在这些路径下只作为警告

正则表达式采用 Python 语法，在 JSON 中反斜杠要写两次。可以跨行，^ 和 $ 匹配每一行的首尾，匹配时注释已被抹去。
只报告改动新增的问题，不报告旧代码。""",
}
KINDS = {
    "pattern": {
        "en": "code must not contain `pattern`. `instead` matches the right way, and is only counted. A match "
        'must start in code (a string\'s quotes are code) unless `in` is "strings" or "anywhere" (comments '
        "too). `line_lacks` excuses a line. If `pattern` ends with a bracket or Python's colon, `body_has` "
        "and `body_lacks` test what that opens.",
        "zh": "代码中不得出现 `pattern`。`instead` 匹配正确写法，只用于计数。"
        '匹配必须从代码处开始（字符串的引号算代码），除非 `in` 为 "strings" 或 "anywhere"（含注释）。符合 '
        "`line_lacks` 的行不报告。`pattern` 以括号或 Python 的冒号结尾时，可用 `body_has`、`body_lacks` "
        "检查其内部。",
    },
    "every": {
        "en": '`each` "handler" (of a route), "writing handler" (POST, PUT, PATCH, DELETE), "method" (any named '
        'function), "class", "element" (an opening tag in a template or JSX) or "file" must match `has`, and not '
        "`lacks`. A function's text is its class's annotations, its own annotations or decorators, its signature "
        'and its body; with "in": "anywhere", its doc comment too. Only those that match `where`, and not '
        '`unless`, are meant. If `prove` finds no handlers, use "method" with `where`.',
        "zh": '`each` 所指的每个 "handler"（路由处理函数）、"writing handler"（POST、PUT、PATCH、DELETE）、'
        '"method"（任何具名函数）、"class"、"element"（模板或 JSX 中的开始标签）或 "file" 都必须匹配 `has`，'
        "且不得匹配 `lacks`。函数的文本包括所在类的注解、"
        '自身的注解或装饰器、签名和函数体；写上 "in": "anywhere" 则还包括文档注释。只检查匹配 `where` '
        '且不匹配 `unless` 的。如果 `prove` 没有找到 handler，请改用 "method" 配合 `where`。',
    },
    "text": {
        "en": "words that a user reads are not written straight into a template or JSX, in any language: between "
        "tags, or as a placeholder, title, label or alt. Words are excused if `inside` matches the opening tag of "
        "their element or of one around it (an attribute or a component that marks them for translation), or if "
        "they match `unless` (a product's name). `instead` matches the right way, and is only counted.",
        "zh": "用户看到的文字（不论哪种语言）不得直接写在模板或 JSX 中，包括标签之间的文字和 placeholder、title、"
        "label、alt。所在元素或外层元素的开始标签匹配 `inside`（标记待翻译内容的属性或组件），"
        "或文字本身匹配 `unless`（如产品名）时不报告。`instead` 匹配正确写法，只用于计数。",
    },
    "imports": {
        "en": "`files` must import nothing that matches `never`. It is tried on the module as written, on a "
        "relative one written from the project's top, and on module.name for each imported name. For \"only "
        'X may import it", exclude X from `files`.',
        "zh": "`files` 不得导入匹配 `never` 的内容。依次尝试：原样的模块名、从项目根目录算起的相对导入，"
        "以及每个导入名的 模块.名字。要表达“只有 X 能导入”，就把 X 从 `files` 中排除。",
    },
    "placement": {
        "en": "where a kind of file lives, or what it is called: each of `files` (with `file_has`, if its "
        "content tells its kind) must fit a glob of `belongs_in`.",
        "zh": "某类文件放在哪里、如何命名：`files` 中的每个文件（靠内容区分时加上 `file_has`）都必须符合 "
        "`belongs_in` 中的某个模式。",
    },
    "companion": {
        "en": 'each of `files` needs a file that fits a glob of `companion` (one for each glob, with "in_each": '
        "true). Case, _ and - are ignored. In the globs of this kind and the next two, <folder> is the file's "
        "folder and <name> its name up to the first dot. `from_path` is a pattern for the file's path whose named "
        "groups add to these or replace them: plugins/(?P<plugin>\\w+)/ gives <plugin>.",
        "zh": '`files` 中的每个文件都要有一个符合 `companion` 的配套文件（"in_each": true 则每个模式各要一个）。'
        "比较时忽略大小写、_ 和 -。在本类型和后两种类型的路径模式中，<folder> 是文件所在的目录，<name> "
        "是文件名中第一个点之前的部分。`from_path` 是匹配文件路径的正则表达式，其命名分组可以补充或替换它们："
        "plugins/(?P<plugin>\\w+)/ 会提供 <plugin>。",
    },
    "defined": {
        "en": "each (?P<name>...) of `pattern`, or without one the file's <name>, must exist in another file, one of "
        '`defined_in`. Add "in_each": true if all of them need it, as with languages or database drivers. It must '
        "be there as a whole word, or a dotted key of nested JSON, YAML or JavaScript, or else as the pattern "
        "`as`, in which <name> stands for it. For translation keys, seeded permissions and registered routes.",
        "zh": "`pattern` 匹配到的每个 (?P<name>...)（没有 `pattern` 时为文件的 <name>）都必须出现在 `defined_in` "
        '的某个其他文件中。每个文件都要有时（如多种语言、多个数据库驱动）加上 "in_each": true。'
        "它须作为完整单词，或嵌套 JSON、YAML、JavaScript 中以点分隔的键出现；"
        "也可以用正则表达式 `as` 指定写法，其中 <name> 代表该名字。适用于翻译键、权限初始数据和路由注册。",
    },
    "together": {
        "en": "a change that adds a match of `pattern`, or without one a new file, must also change a file of "
        '`also_change` (one for each glob, with "in_each": true).',
        "zh": "新增了 `pattern`（没有 `pattern` 时为新增文件）的改动，必须同时改动 `also_change` 中的某个文件"
        '（"in_each": true 则每个模式各要一个）。',
    },
    "generated": {
        "en": "nobody edits `files` by hand: the guard stops the agent, and a change to them without a change to "
        "one of `from` is a finding. It needs no examples.",
        "zh": "`files` 不得手工修改：守卫会拦下代理；改了它们却没改 `from` 中任何文件的改动会被报告。无需示例。",
    },
    "command": {
        "en": 'the guard asks before a shell command, or refuses it with "decision": "deny". `command` lists '
        "word patterns, not regular expressions: the program, then its words in order. a|b is either, * is "
        "any text, ... is any words, -x is an option anywhere, and !word must be absent. With `on_branch` "
        'it holds only on those branches; an example is then {{"text": ..., "branch": ...}}.',
        "zh": '守卫在执行某条命令前询问；写上 "decision": "deny" 则直接拒绝。`command` '
        "是单词模式（不是正则表达式）的列表：先写程序名，再按顺序写后面的单词。a|b 表示任选其一，* "
        "表示任意文本，... 表示任意多个单词，-x 表示任意位置的选项，!word 表示不得出现。加上 `on_branch` "
        '则只在这些分支上生效，此时示例写成 {{"text": ..., "branch": ...}}。',
    },
    "protected": {
        "en": "the guard asks before `files` are changed, or the history of `branches` is rewritten. It needs no "
        "examples.",
        "zh": "守卫在修改 `files` 或改写 `branches` 的历史之前询问。无需示例。",
    },
    "review": {
        "en": "what no machine can see. The reviewer is given the sentence when one of `files` (by default, any) "
        "changes.",
        "zh": "机器无法判断的规则。`files` 中的文件（默认任意文件）有改动时，这句话会交给评审。",
    },
}
SAMPLES: list[dict[str, Any]] = [
    {
        "id": "use-logger",
        "kind": "pattern",
        "source": "AGENTS.md",
        "quote": "Never use print; log instead.",
        "fix": "Call logger.info.",
        "files": ["app/**/*.py"],
        "pattern": r"(?<![\w.])print\(",
        "instead": r"\blogger\.\w+\(",
        "bad": ["print(order)"],
        "good": ["logger.info(order)"],
    },
    {
        "id": "audit-writes",
        "kind": "every",
        "files": ["*Controller.java", "!LoginController.java"],
        "each": "writing handler",
        "has": r"@Log\b",
        "unless": "@Anonymous",
        "bad": ["@RestController class A {\n@PostMapping\npublic R add() { return ok(); }\n}"],
        "good": ['@RestController class A {\n@Log(title = "A")\n@PostMapping\npublic R add() { return ok(); }\n}'],
    },
    {
        "id": "text-is-translated",
        "kind": "text",
        "files": ["src/**/*.tsx"],
        "inside": r"<Trans\b",
        "unless": "^Acme$",
        "instead": r"\bt\(",
        "bad": ["const A = () => <p>Saved</p>"],
        "good": ["const A = () => <p>{t('saved')}</p>"],
    },
    {
        "id": "routes-use-queries",
        "kind": "imports",
        "files": ["src/routes/**/*.ts"],
        "never": "lib/prisma|^@prisma/client",
        "bad": ["import prisma from '@/lib/prisma'"],
        "good": ["import { getOrder } from '@/queries'"],
    },
    {
        "id": "services-in-impl",
        "kind": "placement",
        "files": ["*ServiceImpl.java"],
        "belongs_in": ["**/service/impl/"],
        "bad": [{"path": "src/shop/service/AServiceImpl.java"}],
        "good": [{"path": "src/shop/service/impl/AServiceImpl.java"}],
    },
    {
        "id": "service-has-test",
        "kind": "companion",
        "files": ["src/**/*.service.ts"],
        "companion": ["<folder>/<name>.service.spec.ts"],
        "bad": [{"path": "src/a/a.service.ts"}],
        "good": [{"path": "src/a/a.service.ts", "with": {"src/a/a.service.spec.ts": ""}}],
    },
    {
        "id": "key-is-translated",
        "kind": "defined",
        "files": ["src/**/*.vue"],
        "pattern": r"\bt\('(?P<name>[\w.]+)'[,)]",
        "defined_in": ["src/locales/en.json"],
        "bad": ["t('no.such.key')"],
        "good": [{"text": "t('a.b')", "with": {"src/locales/en.json": '{"a": {"b": "B"}}'}}],
    },
    {
        "id": "field-has-migration",
        "kind": "together",
        "files": ["models.py"],
        "pattern": r"= models\.\w+Field\(",
        "also_change": ["**/migrations/"],
        "bad": ["note = models.TextField()"],
        "good": [{"text": "note = models.TextField()", "with": {"shop/migrations/0002.py": ""}}],
    },
    {"id": "client-is-generated", "kind": "generated", "files": ["src/client/"], "from": ["openapi.json", "api/"]},
    {
        "id": "use-pnpm",
        "kind": "command",
        "command": ["npm install|i|add", "yarn add"],
        "decision": "deny",
        "bad": ["npm i dayjs"],
        "good": ["pnpm add dayjs"],
    },
    {"id": "released-migrations", "kind": "protected", "files": ["db/released/"]},
    {"id": "open-on-purpose", "kind": "review", "files": ["*Controller.java"]},
]
SHORTENED = {
    "en": "The kinds. Only the first example shows source, quote and fix; every rule needs its own.",
    "zh": "各类型如下。只有第一个示例写出了 source、quote 和 fix，实际每条规则都要写。",
}


def description(project: Project) -> str:
    kinds = (
        f"{sample['kind']}: {project.say(KINDS[sample['kind']])}\n  {json.dumps(sample, ensure_ascii=False)}"
        for sample in SAMPLES
    )
    return "\n\n".join([project.say(INTRODUCTION), project.say(SHORTENED), *kinds])

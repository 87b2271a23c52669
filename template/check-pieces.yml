# What the patterns and globs of every checks.yml may name as %{piece}.
scripts: js,jsx,mjs,cjs,ts,tsx,mts,vue,nvue,uvue
quote: '[''"`]'
unquoted: '[^''"`\n]'
# Balanced, three deep.
parens: '\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)'
annotations: '(?:\s*@[\w.]+\b(?:\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\))?)*\s*'
# As few of a tag's attributes as will do.
attributes: '(?:[^<>"''{]|"[^"]*"|''[^'']*''|\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\})*?'
# A statement or a condition, as opposed to a sentence that starts with "Select" or "And".
sql_start: '(?:select\s[^;]{1,300}?\bfrom\s|update\s+\S+\s+set\s|delete\s+from\s|from\s+\w+\s+(?:\w+\s+)?where\s|insert\s+into\s|with\s+\w+\s+as\s*\(|(?:where|and|or)\s+(?=[\w.()]+\s*(?:[=<>]|i?like\b)))'
# What stands before a value.
sql_value: '(?:[=<>]|\b(?:i?like|between(?=\s+'')|(?:lower|upper|date)\((?='')|values\s*\((?:[^()]{0,200}?,)?|in\s*\((?=\s*''|\$?\{(?:\w*ids(?:\}|\.join)|.{3,4}\.join\(\w*ids\)))))\s*(?:\\?[''"])?%{0,2}'
# The same, loosely, for the other values of a statement that has matched.
sql_slot: '(?:(?:[=<>]|like|\bin\s*\()\s*(?:\\?[''"])?|(?:[(,]|between|and)\s*\\?[''"])%*'
# Not a constant, a placeholder, or something that says it is escaped.
variable: '(?!(?:\w+\.)*(?-i:[A-Z][A-Z_0-9]+)\b|[\w.]*?(?:placeholder|condition|clause|sql|_list|quote|escape|alias|(?:table|column)(?!_?(?:id|n[ou]))|param_?index|bind)|int\(|Number\(|strconv\.|len\()(?:[a-z_]|[''"], ?[''"]\.join\(\w*ids\))'
# From where a variable is set to where it is used, a few lines on.
soon: '[\s\S]{0,300}?'
# A string that has a value put into it.
pasted: '(?:f["''][^\n]*?\{|`[^`]*?\$\{|(?:"[^"\n]*"|''[^''\n]*'')\s*(?:[%+]|\.format)|fmt\.Sprintf|String\.format)'
requested: '\b(?:req\.(?:params|query|body)\b|file\.originalname)'
model_output: '\w+\.(?:choices\[0\]\.message\.content|output_text|content\[0\]\.text)'
# What may stand before a table's name.
schema: '(?:["`]?\w+["`]?\.)?["`]?'
# A value with a digit that is still a name, a cache key, a rate, a path or a key meant for browsers.
no_secret: '(?:(?-i:[A-Z0-9]+(?:_[A-Z0-9]+)+|[a-z]+[-_]\d)[''"`]|[a-z_-]+:[a-z_-]+:|\d+/|[\w/-]+/[\w-]+\.[a-z]{2,4}\b|phc_|pk_)'
money: '(?:price|amount|balance|fee|salary)'
credential: '(?:password|(?:access|refresh)_?token)'
# A storage call's arguments: the key names a password, or the object holds one.
stored_password: '(?:[''"`]?@?(?:user|saved|remember(?:ed)?|login)?_?(?:password|pwd)(?:_?key)?[''"`]?,(?!\s*[''"`]{2})|[^,()]+,\s*(?:JSON\.stringify\()?\{(?:[^{}]*,)?\s*password\s*(?:[,}]|:(?!\s*[''"`]{2})))'
# JSX: `{list.length && ...}`, which renders 0.
length_and: '(?<![=$])\{(?:[\w.?]+ && )*[\w.?]+\.length &&\s*(?:\(?\s*<|[\w.?]+\.map\()'
# uni-app: the next directive is not an #endif, so this is compiled for every platform.
on_every_platform: '(?!(?:(?!#ifn?def)[\s\S])*?#endif)'
# Code that shows or tries something, and does not ship.
samples: '{{,*/}{docs,dev,examples,samples,demos,benchmarks,scripts,.*},*/*-demo}/**' # near the top: `com/example/demo` is a real package
for_development: '{dev.,dev-,*_dev.,development.,local.,localhost.,ci.,*test.,*test_,testing.,debug_,*mock}*'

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
sql_start: '(?:select\s[^;]{1,300}?\bfrom\s|update\s+\S+\s+set\s|delete\s+from\s|from\s+\w+\s+(?:\w+\s+)?where\s|insert\s+into\s|(?:where|and|or)\s+(?=[\w.]+\s*(?:[=<>]|like\b)))'
# What stands before a value.
sql_value: '(?:[=<>]|\b(?:i?like|values\s*\((?:[^()]{0,200}?,)?|in\s*\((?=\s*''|\$?\{\w*ids(?:\}|\.join))))\s*(?:\\?[''"])?%{0,2}'
# Not a constant, a placeholder, or something that says it is escaped.
variable: '(?!(?:\w+\.)*(?-i:[A-Z][A-Z_0-9]+)\b|[\w.]*?(?:placeholder|sql|_list|quote|escape|alias|table|column|param_?index|bind)|int\(|Number\(|strconv\.|len\()[a-z_]'
money: '(?:price|amount|balance|fee|salary)'
credential: '(?:password|(?:access|refresh)_?token)'
# uni-app: the next directive is not an #endif, so this is compiled for every platform.
on_every_platform: '(?!(?:(?!#ifn?def)[\s\S])*?#endif)'

"""Where each client falls short of Claude Code, and what Handrail does there. The docs show the same table."""

from __future__ import annotations

_NO_PATH = {
    "en": "`handrail` is not on PATH or pre-approved: the model is told the long form",
    "zh": "`handrail` 不在 PATH 中，也未预先授权：模型会被告知完整写法",
}
_NO_QUESTIONS = {
    "en": "A hook cannot ask: the call is refused until you reply `approve CODE`",
    "zh": "钩子无法提问：调用会被拒绝，你回复 `批准 代码` 后放行一次",
}
_NO_SKILL_TOOL = {
    "en": "Its skill tool does not see `.claude/skills`: hooks deliver the skills, and the model reads the others",
    "zh": "技能工具看不到 `.claude/skills`：由钩子送达技能，其余的由模型自行读取",
}
_NO_NOTICES = {
    "en": "Notices are not shown: you see no brief or turn summary, though the model gets its part",
    "zh": "不显示通知：你看不到开场简报和每轮小结，但模型照常收到它那部分",
}
_NO_DENY_RULES = {
    "en": "The deny rules of `.claude/settings.json` do not apply: the guard alone protects secrets",
    "zh": "`.claude/settings.json` 的 deny 规则不生效：机密只靠守卫保护",
}
_ONLY_AT_ROOT = {
    "en": "Hooks load only if it is started at the repository's root",
    "zh": "只有在仓库根目录启动时才会加载钩子",
}
_TRUST_FOLDER = {"en": "Hooks run only once you trust the folder", "zh": "信任该目录之后钩子才会运行"}
_TRUST_HOOKS = {
    "en": "Hooks run only once you approve them in `/hooks`, and again when an update changes them",
    "zh": "需要在 `/hooks` 中批准后钩子才会运行；更新改动了钩子时要重新批准",
}
_DOLLAR = {"en": "Commands start with `$`, as in `$dev`", "zh": "命令以 `$` 开头，例如 `$dev`"}
_LATE_CONTEXT = {
    "en": "A prompt takes no context: its skills arrive with the first tool result, or hold the first edit",
    "zh": "提示阶段无法附加上下文：技能随第一次工具结果送达，或在第一次修改时暂缓送达",
}
_NO_MESSAGES = {
    "en": "Of several edits in one message, only the first waits for a skill's rules",
    "zh": "同一条消息里有多次修改时，只有第一次会等待技能规则",
}
_NO_LAST_MESSAGE = {
    "en": "A stop does not carry the model's last words: `/dev` may send it back once although it asked you something",
    "zh": "结束事件不带模型的最后一段话：即使它在向你提问，`/dev` 也可能让它再继续一次",
}

LIMITS = {
    "codex": (_TRUST_HOOKS, _NO_QUESTIONS, _DOLLAR, _NO_SKILL_TOOL, _NO_PATH, _NO_DENY_RULES),
    "copilot": (_TRUST_FOLDER, _NO_NOTICES, _NO_LAST_MESSAGE, _NO_PATH, _NO_DENY_RULES),
    "cursor": (
        *(_TRUST_FOLDER, _NO_QUESTIONS, _NO_NOTICES, _LATE_CONTEXT),
        *(_NO_MESSAGES, _NO_LAST_MESSAGE, _NO_PATH, _NO_DENY_RULES),
    ),
    "codebuddy": (_ONLY_AT_ROOT, _NO_SKILL_TOOL, _NO_PATH, _NO_DENY_RULES),
    "qwen": (_ONLY_AT_ROOT, _NO_SKILL_TOOL, _NO_PATH, _NO_DENY_RULES),
}

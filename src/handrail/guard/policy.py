"""The team's choices in the `guard` section of handrail.json. A mistaken entry is reported and relaxes nothing."""

from __future__ import annotations

from ..core.fastjson import dumps
from ..shell.call import program_name
from .case import ASK, DENY, PASS, Rule

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.project import Project, Text

DEFAULTS: dict[str, object] = {"rules": [], "protected_paths": [], "protected_branches": [], "relax": {}}
ALWAYS_PROTECTED = ["main|master|trunk|develop|dev|staging|prod|production|release|release/*"]
RULE_KEYS = ("id", "command", "decision", "reason", "instead")
EXAMPLE_RULE = {"id": "no-deploy", "command": "make deploy", "decision": "ask", "reason": "...", "instead": "..."}

TEAM_REASON = {"en": "The team has a rule about this command.", "zh": "团队对这条命令有专门的规定。"}
TEAM_INSTEAD = {"en": "Ask the user how the team does this.", "zh": "先问用户团队平时怎么做。"}
BAD_ENTRY = {
    "en": "handrail.json: {entry} in guard.{key} is mistaken; write it like {example}",
    "zh": "handrail.json：guard.{key} 中的 {entry} 写法有误，请写成类似 {example} 的形式",
}
UNKNOWN_RULE = {
    "en": "handrail.json: guard.relax names no rule {id}; `handrail explain --rules` lists them",
    "zh": "handrail.json：guard.relax 中的 {id} 不是已有的规则，可用 `handrail explain --rules` 查看",
}


class Policy:
    def __init__(self, project: Project, rule_ids: list[str]) -> None:
        self._project = project
        choices = project.choices("guard", DEFAULTS)
        self.protected_paths = self._texts(choices["protected_paths"], "protected_paths", "migrations/")
        self._branches = ALWAYS_PROTECTED + self._texts(choices["protected_branches"], "protected_branches", "hotfix/*")
        self.rules = [rule for entry in choices["rules"] if (rule := self._rule(entry))]
        self._relaxed: dict[str, str] = {}
        for id, decision in choices["relax"].items():
            if id.lower() not in rule_ids:
                project.problems.append(project.say(UNKNOWN_RULE, id=id))
            elif str(decision).lower() in (ASK, PASS):
                self._relaxed[id.lower()] = decision.lower()
            else:
                self._mistaken({id: decision}, "relax", {id: PASS})

    def decision(self, rule: Rule) -> str:
        return self._relaxed.get(rule.id, rule.decision)

    def protects_branch(self, branch: str) -> bool:
        from .patterns import is_like

        return any(is_like(pattern, branch) for pattern in self._branches)

    def _mistaken(self, entry: object, key: str, example: object) -> None:
        self._project.problems.append(self._project.say(BAD_ENTRY, entry=dumps(entry), key=key, example=dumps(example)))

    def _texts(self, entries: list[object], key: str, example: str) -> list[str]:
        texts = [entry.strip() for entry in entries if isinstance(entry, str) and entry.strip()]
        if len(texts) < len(entries):
            self._mistaken(entries, key, [example])
        return texts

    def _rule(self, entry: object) -> Rule | None:
        written = entry if isinstance(entry, dict) else {}
        fields = {key.lower(): value.strip() for key, value in written.items() if isinstance(value, str)}
        command, decision = fields.get("command"), fields.get("decision", ASK).lower()
        if not command or decision not in (ASK, DENY) or len(fields.keys() & RULE_KEYS) < len(written):
            self._mistaken(entry, "rules", EXAMPLE_RULE)
        if not command:
            return None
        program, *rest = command.split(" ")
        return Rule(
            f"team.{fields.get('id') or '-'.join(command.split())}",
            DENY if decision == DENY else ASK,
            _verbatim(fields.get("reason")) or TEAM_REASON,
            _verbatim(fields.get("instead")) or TEAM_INSTEAD,
            " ".join(["|".join(map(program_name, program.split("|"))), *rest]),
        )


def _verbatim(text: str | None) -> Text | None:
    return {"en": text.replace("{", "{{").replace("}", "}}")} if text else None

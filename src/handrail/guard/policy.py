"""The team's choices in the `guard` section of handrail.json. A mistaken entry is reported and relaxes nothing."""

from __future__ import annotations

from ..core.fastjson import dumps
from ..rulebook.files import guard_rules
from .rule import ASK, DENY, PASS, Rule

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.project import Project

DEFAULTS: dict[str, object] = {"rules": [], "protected_paths": [], "protected_branches": [], "relax": {}}
ALWAYS_PROTECTED = ["main|master|trunk|develop|dev|staging|prod|production|release|release/*"]
RULE_KEYS = ("id", "command", "decision", "reason", "instead")
EXAMPLE_RULE = {"id": "no-deploy", "command": "make deploy", "decision": "ask", "reason": "...", "instead": "..."}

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
        self.protected: list[tuple[Rule, list[str]]] = []  # the team's rules about paths, with their globs
        self.generated: list[tuple[Rule, list[str]]] = []
        self._branch_rules: list[tuple[Rule, list[str]]] = []
        for entry in guard_rules(project):
            from .team_rules import team_rule

            self.rules.append(rule := team_rule(entry))
            if entry.get("files"):
                (self.generated if entry["kind"] == "generated" else self.protected).append((rule, entry["files"]))
            if entry.get("branches"):
                self._branch_rules.append((rule, entry["branches"]))
        self.guards_paths = bool(self.protected_paths or self.protected or self.generated)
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

        return bool(self.branch_rule(branch)) or any(is_like(pattern, branch) for pattern in self._branches)

    def branch_rule(self, branch: str) -> Rule | None:
        """The team's own rule that protects a branch, if it has one."""
        from .patterns import is_like

        return next((rule for rule, names in self._branch_rules if any(is_like(name, branch) for name in names)), None)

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
        from .team_rules import team_rule

        id = fields.get("id") or "-".join(command.split())
        return team_rule({**fields, "id": id, "command": [command], "decision": decision, "fix": fields.get("instead")})

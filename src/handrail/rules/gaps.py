"""What the code nearly always does and a draft does not mention, so that a pass can see what it left out."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from ..checks.checker import Checker
from ..checks.rules import in_force
from ..checks.trees import WorkingTree
from ..core.project import Project
from ..rulebook.schema import PATTERNS, compile_patterns
from .file_groups import FILES_COUNTED, Group, groups_of, markup_by_suffix, own_files, shares, spread

if TYPE_CHECKING:
    from ..rulebook.schema import Rule
    from .proof import Proof

GROUPS_READ, FEATURES_SHOWN = 15, 6
NEARLY_ALL = 0.7
UNITS_AT_LEAST = 5

GAPS = {
    "en": "Not covered yet. Write a rule for each that is this team's choice; skip what the framework requires anyway.",
    "zh": "以下尚未覆盖。属于团队自己选择的，请各写一条规则；框架本来就要求的可以跳过。",
}
UNREAD = {"en": "{glob}: no check reads these {count} files", "zh": "{glob}：没有检查会读取这 {count} 个文件"}
UNMENTIONED = {"en": "{glob}: no rule mentions {items}", "zh": "{glob}：没有规则提到 {items}"}
NO_TEXT_RULE = {
    "en": '*.{suffix}: no rule of the kind "text", which is needed if the interface is translated',
    "zh": '*.{suffix}：没有 "text" 类型的规则；界面有多语言时需要它',
}
NO_ELEMENT_RULE = {
    "en": "*.{suffix}: no rule about elements or attributes, such as a component in place of a plain element, or links",
    "zh": "*.{suffix}：没有关于元素或属性的规则，例如用组件代替原生元素、链接的写法",
}


def gaps(project: Project, proofs: list[Proof]) -> str:
    """Empty if there are none. The team's rules in force count as part of the draft."""
    rules = [rule for rule in in_force(project, []) if rule["team"] and _compiles(project, rule)]
    checker = Checker(project, rules + [proof.rule for proof in proofs if not proof.faults])
    tree = WorkingTree(project, touched=None)
    paths = own_files(project, tree)
    groups = groups_of(project, tree, [path for path in paths if "/migrations/" not in f"/{path}"], GROUPS_READ)
    lines = [_gap_in(project, checker, group) for group in groups]
    for suffix, files in markup_by_suffix(tree, spread(paths, FILES_COUNTED)).items():
        forms = [form for path in files for _, form in checker.rules_about(path)]
        if not any(form["kind"] == "text" for form in forms):
            lines.append(project.say(NO_TEXT_RULE, suffix=suffix))
        if not any(
            form.get("each") == "element" or re.search(r"(?<![?P])<|=\W", form.get("pattern", "")) for form in forms
        ):
            lines.append(project.say(NO_ELEMENT_RULE, suffix=suffix))
    return "\n  ".join([project.say(GAPS), *filter(None, lines)]) if any(lines) else ""


def _compiles(project: Project, rule: Rule) -> bool:
    try:
        compile_patterns(project.say, rule)
    except ValueError:
        return False
    return True


def _gap_in(project: Project, checker: Checker, group: Group) -> str:
    forms = {id(form): form for one in group.sample for _, form in checker.rules_about(one.path)}
    if not forms:
        return project.say(UNREAD, glob=group.glob, count=len(group.paths))
    # Not the examples or the fix: what they happen to name is not enforced.
    said = [form.get(key, "") for form in forms.values() for key in PATTERNS]
    mentioned = set(_words(re.sub(r"\\[A-Za-z]", " ", " ".join(said))))
    missing: dict[str, float] = {}
    for key in ("writers", "handlers", "uses", "imports"):
        if len(units := group.features[key]) >= UNITS_AT_LEAST:
            common = shares(units, NEARLY_ALL).items()
            missing |= {feature: share for feature, share in common if mentioned.isdisjoint(_names(key, feature))}
    patterns = [form[key] for form in forms.values() for key in ("has", "instead") if key in form]
    missing = {
        name: share for name, share in missing.items() if not any(re.search(one, f"{name}(") for one in patterns)
    }
    missing = {name: share for name, share in missing.items() if f"@{name}" not in missing}  # its import says no more
    items = ", ".join(f"{feature} {share:.0%}" for feature, share in list(missing.items())[:FEATURES_SHOWN])
    return items and project.say(UNMENTIONED, glob=group.glob, items=items)


def _names(key: str, feature: str) -> list[str]:
    """The words by which a pattern would name it: a module's last, and either of `logger.info`."""
    words = _words(feature.rpartition(" ")[2])
    return words[-1:] if key == "imports" else words


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.lower())

"""`handrail rules`."""

from __future__ import annotations

import argparse
import os
from typing import Any

from ..checks.rules import in_force
from ..core import git
from ..core.errors import Refusal
from ..core.json_answer import JSON_HELP, as_json
from ..core.project import Project
from ..core.text_table import table
from ..rulebook.files import FILE_NAME, PERSONAL, path_of
from . import table as proof_table
from .gaps import gaps
from .proof import Proof, prove
from .storage import id_of, merged, read_entries, write_entries

DRAFT = "handrail-draft.json"

ACTIONS = {
    "list": {"en": "the team's rules in force (the default)", "zh": "列出生效中的团队规则（默认）"},
    "survey": {
        "en": "the written rules and the kinds of file to learn from",
        "zh": "列出可供学习的成文规则和各类文件",
    },
    "format": {"en": "how to write a rule", "zh": "规则的写法"},
    "prove": {
        "en": "try a draft on its examples, the code and recent commits",
        "zh": "用示例、现有代码和近期提交验证草稿",
    },
    "accept": {"en": "put a proved draft in force", "zh": "让通过验证的草稿生效"},
    "drop": {"en": "delete rules", "zh": "删除规则"},
}
OPTIONS = {
    "ids": {"en": "only these rules of the draft", "zh": "只处理草稿中的这些规则"},
    "draft": {
        "en": f"the draft (default: {DRAFT} at the project's top)",
        "zh": f"草稿文件（默认为项目根目录的 {DRAFT}）",
    },
    "insist": {
        "en": "make this rule an error whatever the counts say",
        "zh": "不论统计结果如何，都把这条规则定为错误级",
    },
    "personal": {"en": "your own rules, for all your repositories", "zh": "个人规则，对你的所有仓库生效"},
}
NO_RULES = {
    "en": "The team has no rules yet. `/handrail learn` drafts them from the code and from what is written down.",
    "zh": "团队还没有规则。`/handrail learn` 可以根据代码和成文约定起草。",
}
NO_DRAFT = {
    "en": "{path} holds no rules. Write them there as `handrail rules format` shows.",
    "zh": "{path} 中没有规则。请按 `handrail rules format` 所示写入。",
}
NOT_THERE = {"en": "{path} has no rule {id}.", "zh": "{path} 中没有规则 {id}。"}
SWITCH_OFF = {
    "en": "A rule of a pack or a skill is switched off under checks.off in .claude/handrail.json.",
    "zh": "规则包或技能中的规则，请在 .claude/handrail.json 的 checks.off 中关闭。",
}
NONE_ACCEPTED = {
    "en": "Nothing was accepted. Mend or remove what failed, or name the rules to accept.",
    "zh": "没有规则生效。请修正或删除未通过的规则，或指明要接受哪些规则。",
}
ACCEPTED = {"en": "Now in force, in {path}: {count}.", "zh": "已写入 {path} 并生效：{count} 条。"}
COMMIT = {"en": "Commit that file to share them.", "zh": "提交该文件即可与团队共享。"}
IGNORED = {
    "en": "Git ignores that file, so they hold only in this checkout. To share them, take it and the rest of the "
    "setup out of the rule that `git check-ignore -v {path}` names, and commit them.",
    "zh": "Git 忽略了该文件，因此这些规则只在当前工作目录生效。要与团队共享，请用 `git check-ignore -v {path}` "
    "找到对应的忽略规则，让它不再忽略该文件和其余配置，然后提交。",
}
DROPPED = {"en": "Deleted from {path}: {ids}", "zh": "已从 {path} 删除：{ids}"}


def main(project: Project, arguments: list[str]) -> int:
    options = _parser(project).parse_args(["list", *arguments] if arguments in ([], ["--json"]) else arguments)
    if options.action == "format":
        from .format import description

        print(description(project))
    elif options.action == "survey":
        from .survey import survey

        print(survey(project))
    elif options.action == "list":
        _list(project, options.json)
    elif options.action == "drop":
        _drop(project, options.ids, options.personal)
    else:
        return _prove(project, options)
    return 0


def _parser(project: Project) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="handrail rules")
    subparsers = parser.add_subparsers(dest="action", required=True)
    actions = {name: subparsers.add_parser(name, help=project.say(text)) for name, text in ACTIONS.items()}
    help = {name: project.say(text) for name, text in OPTIONS.items()}
    for name in ("prove", "accept"):
        actions[name].add_argument("ids", nargs="*", metavar="ID", help=help["ids"])
        actions[name].add_argument("--draft", metavar="FILE", help=help["draft"])
        actions[name].add_argument("--insist", action="append", default=[], metavar="ID", help=help["insist"])
    actions["drop"].add_argument("ids", nargs="+", metavar="ID")
    for name in ("accept", "drop"):
        actions[name].add_argument("--personal", action="store_true", help=help["personal"])
    for name in ("list", "prove"):
        actions[name].add_argument("--json", action="store_true", help=project.say(JSON_HELP))
    return parser


def _list(project: Project, in_json: bool) -> None:
    rules = [rule for rule in in_force(project, project.problems) if rule["team"]]
    rows = []
    for rule in rules:
        outcome = rule["severity"] if rule["match"] else rule.get("decision", "review")
        rows.append([rule["id"], project.say(proof_table.OUTCOMES[outcome]), rule["origin"], rule["reason"]])
    print(as_json({"rules": rules}) if in_json else table(rows) if rows else project.say(NO_RULES))


def _prove(project: Project, options: argparse.Namespace) -> int:
    draft = os.path.join(project.cwd, options.draft) if options.draft else os.path.join(project.root, DRAFT)
    entries = read_entries(project, draft)
    if not entries:
        raise Refusal(project.say(NO_DRAFT, path=draft))
    chosen = _named(project, entries, options.ids, draft) or entries
    insisted = _named(project, chosen, options.insist, draft)
    proofs, commits_read = prove(project, chosen)
    for proof in proofs:
        if proof.entry in insisted:
            proof.doubt, proof.rule["severity"] = "", "error"
    failed = any(proof.faults for proof in proofs)
    status = "ERROR" if failed else "READY"
    if options.action == "prove" and options.json:
        rules = list(map(proof_table.for_programs, proofs))
        print(as_json({"status": status, "commits": commits_read, "rules": rules}))
        return int(failed)
    if options.action == "prove":
        closing = [proof_table.details(project, proofs, in_full=bool(options.ids)), proof_table.advice(project, proofs)]
        closing.append("" if options.ids else gaps(project, proofs))
    elif failed:
        closing = [proof_table.details(project, [one for one in proofs if one.faults]), project.say(NONE_ACCEPTED)]
    else:
        closing = [_accept(project, proofs, options.personal)]
        if not options.draft:
            _keep_in_draft(draft, [entry for entry in entries if entry not in chosen])
    print(status, "\n\n".join(filter(None, [proof_table.for_people(project, proofs, commits_read), *closing])))
    return int(failed)


def _accept(project: Project, proofs: list[Proof], is_personal: bool) -> str:
    path = path_of(project, PERSONAL if is_personal else FILE_NAME)
    accepted = []
    for proof in proofs:
        entry = {key.lower(): value for key, value in proof.entry.items()}
        accepted.append({**entry, "severity": proof_table.outcome(proof)} if proof.rule["match"] else entry)
    write_entries(path, merged(read_entries(project, path), accepted))
    done = project.say(ACCEPTED, path=project.relative(path) or path, count=len(accepted))
    if is_personal:
        return done
    is_ignored = git.run(project.root, "check-ignore", "--", path)
    return f"{done} {project.say(IGNORED if is_ignored else COMMIT, path=project.relative(path) or path)}"


def _keep_in_draft(draft: str, rest: list[Any]) -> None:
    if rest:
        write_entries(draft, rest)
    else:
        os.remove(draft)


def _drop(project: Project, ids: list[str], is_personal: bool) -> None:
    path = path_of(project, PERSONAL if is_personal else FILE_NAME)
    entries = read_entries(project, path)
    try:
        dropped = _named(project, entries, ids, path)
    except Refusal as refusal:
        raise Refusal(f"{refusal} {project.say(SWITCH_OFF)}") from None
    write_entries(path, [entry for entry in entries if entry not in dropped])
    print("READY", project.say(DROPPED, path=project.relative(path) or path, ids=", ".join(ids)))


def _named(project: Project, entries: list[Any], ids: list[str], path: str) -> list[Any]:
    for id in ids:
        if id.lower() not in map(id_of, entries):
            raise Refusal(project.say(NOT_THERE, path=path, id=id))
    return [entry for entry in entries if id_of(entry) in map(str.lower, ids)]

"""The answers on one screen: for the question that confirms them, and for the closing message."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping

from handrail.clients.wiring import WIRINGS

from ..sources import PARTS, Data, stacks
from .choices import DATABASES, PERSISTENCE

ROWS = {
    "project_name": {"en": "Project   {value}", "zh": "项目    {value}"},
    "backend": {"en": "Back end  {value}", "zh": "后端    {value}"},
    "web": {"en": "Web       {value}", "zh": "Web 端  {value}"},
    "mobile": {"en": "Mobile    {value}", "zh": "移动端  {value}"},
    "database": {"en": "Database  {value}", "zh": "数据库  {value}"},
    "base_package": {"en": "Package   {value}", "zh": "基础包  {value}"},
    "test_command": {"en": "Tests     {value}", "zh": "测试    {value}"},
    "clients": {"en": "Clients   {value}", "zh": "客户端  {value}"},
    "skills": {"en": "Skills    {value}", "zh": "技能    {value}"},
}
IN_FOLDER = {"en": "{value} in {folder}/", "zh": "{value}，位于 {folder}/"}
WITH = {"en": "{value} with {library}", "zh": "{value} + {library}"}
FROM = {"en": "{value} (from {source})", "zh": "{value}（依据：{source}）"}
NO_TESTS = {"en": "no command found", "zh": "未找到测试命令"}
SKILL_COUNT = {"en": "{count} that fit this stack", "zh": "适合该技术栈的 {count} 个"}

Say = Callable[..., str]


def rows(say: Say, answers: Data, evidence: Mapping[str, str], *, with_details: bool = False) -> Iterator[str]:
    values = {name: _stack(say, name, answers) for name in (*PARTS, "database") if answers[name] != "none"}
    values |= {name: say(FROM, value=values[name], source=source) for name, source in evidence.items()}
    if set(answers["clients"]) - {"claude"}:
        values["clients"] = ", ".join(WIRINGS[client].title for client in answers["clients"])
    if with_details:
        values |= {name: answers[name] for name in ("project_name", "base_package")}
        values["test_command"] = answers["test_command"] or say(NO_TESTS)
        values["skills"] = say(SKILL_COUNT, count=len(answers["skills"]))
    return (say(row, value=values[name]) for name, row in ROWS.items() if values.get(name))


def _stack(say: Say, name: str, answers: Data) -> str:
    value = answers[name]
    if name == "database":
        label, library = DATABASES.get(value, value), PERSISTENCE.get(answers["persistence"])
        return say(WITH, value=label, library=library[0]) if library else str(label)
    label = stacks()[value]["label"] if value in stacks() else answers.get(f"{name}_language") or value
    folder = answers[f"{name}_dir"].rstrip("/")
    return str(label) if folder in ("", ".") else say(IN_FOLDER, value=label, folder=folder)

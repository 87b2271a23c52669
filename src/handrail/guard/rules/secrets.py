"""Secrets: showing them to the model, sending them away, and writing over them."""

from __future__ import annotations

import os

from ...shell.call import END, LOCAL, SOME, THROWAWAY, UNSET
from ..case import ASK, DENY, Rule
from ..effects import APPEND, EDIT, SEND, SHOW
from ..places import TEMPORARY_VARIABLES, is_env_file, is_inside, is_secret, name_of, real, temporary_folder

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...shell.call import Call
    from ..case import Case
    from ..touching import Target

READ = Rule(
    "secrets.read",
    ASK,
    {
        "en": "This shows a secret, or copies it to where it will be seen.",
        "zh": "这会显示机密内容，或把它复制到会被看到的地方。",
    },
    {
        "en": "Read the example file, or list only the names: `cut -d= -f1 .env`.",
        "zh": "改读示例文件，或只列出变量名：`cut -d= -f1 .env`。",
    },
)
UPLOAD = Rule(
    "secrets.send",
    ASK,
    {
        "en": "This sends a secret to another machine, or commits it.",
        "zh": "这会把机密发往别的机器，或把它提交进仓库。",
    },
    {"en": "Leave the file out; the user hands over secrets.", "zh": "把该文件排除在外，机密应由用户自己传递。"},
)
OVERWRITE = Rule(
    "secrets.overwrite",
    ASK,
    {
        "en": "This changes a file of secrets, and git has no copy of the old ones.",
        "zh": "这会改写机密文件，而 git 中没有旧内容的副本。",
    },
    {
        "en": "Change the example file, and tell the user which line to set.",
        "zh": "修改示例文件，并告诉用户需要设置哪一行。",
    },
)
PRIVATE_KEY = Rule(
    "secrets.private-key",
    DENY,
    {"en": "This reads out or replaces one of the user's private keys.", "zh": "这会读出或替换用户的私钥。"},
    {
        "en": "Use the `.pub` file, or let ssh read the key with `-i`.",
        "zh": "改用 `.pub` 公钥，或用 `-i` 让 ssh 自己读取私钥。",
    },
)
RULES = [READ, UPLOAD, OVERWRITE, PRIVATE_KEY]

NETWORK = ("curl", "wget", "nc", "ncat", "netcat", "ssh", "mail", "http", "socat")
CONSUMERS = ("wc", "md5sum", "sha256sum", "shasum", "ssh-add", "docker", "podman", "helm", "gh", "kubectl", "read")
SECRET_WORDS = ("SECRET", "TOKEN", "PASSWORD", "PASSWD", "API_KEY", "ACCESS_KEY", "SECRET_KEY", "PRIVATE_KEY")
# Commands that print a stored secret.
REVEALING = """
    gh auth token
    gh auth status -t|--show-token
    aws secretsmanager get-secret-value
    aws ssm get-parameter* --with-decryption
    aws configure get *secret*
    aws configure export-credentials
    gcloud secrets versions access
    gcloud auth ... print-access-token
    az keyvault secret show
    kubectl|oc get secret|secrets|secret/* -o=*json*|-o=yaml|--output=*json*|--output=yaml !*.metadata.*
    kubectl config view --raw
    vault kv get
    heroku config|config:get
    op read
    op item get --reveal
    sops -d|--decrypt !--output|-i|--in-place
    sops decrypt !--output|-i|--in-place
    doppler secrets !set|delete|upload|--only-names
    security find-generic-password|find-internet-password -w|-g
    security dump-keychain
    gpg --export-secret-keys
"""


def check(target: Target, case: Case) -> None:
    call, path, name = target.call, target.path, name_of(target.path)
    in_project = is_inside(path, real(case.project.root))
    is_temporary = temporary_folder(path) or path.lstrip(UNSET + SOME).startswith(TEMPORARY_VARIABLES)
    if call.place == THROWAWAY or (call.place == LOCAL and not in_project and is_temporary):
        return
    rule = UPLOAD if target.kind == SEND else _exposure(call, case) if target.kind == SHOW else OVERWRITE
    if rule is None or (rule is OVERWRITE and _loses_nothing(target, in_project, case)):
        return
    if in_project and _is_committed(path):
        return
    is_key = "/.ssh/" in path and name.startswith("id_")
    case.report(PRIVATE_KEY if is_key else rule, case.named(path))


def _loses_nothing(target: Target, in_project: bool, case: Case) -> bool:
    """Setting up a development `.env`, adding a line to one, or making a new key pair."""
    call, name = target.call, name_of(target.path)
    tests = [test for test in case.before(call) if test.name in ("[", "[[", "test", "test-path")]
    if call.name == "cp" and any(name == name_of(word) for test in tests for word in test.arguments):
        return True  # [ -f .env ] || cp .env.example .env
    if call.place != LOCAL or (target.kind == APPEND and is_env_file(name)):
        return True
    is_new = not os.path.exists(target.path) and target.kind != EDIT
    is_for_development = in_project or (call.name == "cp" and is_env_file(name))  # a copy for another worktree
    return is_new and (call.name == "ssh-keygen" or (is_for_development and "prod" not in name))


def _is_committed(path: str) -> bool:
    """Everyone with the repository has it, as with Vite's `.env.development`."""
    from ...core import git

    return os.path.exists(path) and bool(git.run(os.path.dirname(path), "ls-files", "--", os.path.basename(path)))


def _exposure(call: Call, case: Case) -> Rule | None:
    """Where a call's output ends up: on the network, before the model, or somewhere harmless."""
    pipe = [call, *(later for later in case.calls if later.feeder and call in later.upstream())]
    takers = [later for later in case.calls if any(p in pipe for word in later.words for p in later.printers_of(word))]
    if any(later.name in NETWORK for later in pipe):
        return UPLOAD
    if any(later.name in ("curl", "wget") and later.has("-d", "--data", "--data-binary", "-F") for later in takers):
        return UPLOAD if call.name in ("cat", "base64", "env") else None
    if any(later.name in ("echo", "printf") and not later.captured for later in takers):
        return READ
    is_consumed = any(later.name in CONSUMERS for later in pipe[1:])
    return None if is_consumed or any(each.captured or _hides_values(each) for each in pipe) else READ


def _hides_values(call: Call) -> bool:
    text = " ".join(call.arguments)
    if call.name in ("grep", "egrep", "rg"):
        return call.has("-q", "-c", "-l", "-L", "--quiet", "--count") or (call.has("-o") and "=." not in text)
    if call.name == "diff":
        return call.has("-q", "--brief")
    if call.name == "cut":
        return call.values("-d") == ["="] and call.values("-f") == ["1"]
    if call.name == "awk":
        return "$1" in text and "$2" not in text and "$0" not in text
    return call.name == "sed" and "=.*" in text


def _prints_variables(call: Call, case: Case) -> None:
    """All of the environment may be listed, but not sent away or searched for secrets."""
    if call.name == "env" and call.arguments:
        return
    rule = _exposure(call, case)
    searched = call.arguments + (call.reader.arguments if call.reader else [])
    is_aimed = any(word in text.upper() for text in searched for word in SECRET_WORDS)
    sourced = [word for each in case.before(call) if each.name in ("source", ".") for word in each.operands()[:1]]
    shows_file = not searched and any(is_secret(call.path(word)) for word in sourced)
    if rule is UPLOAD or (rule and (is_aimed or shows_file)):
        case.report(rule, call)


def _echoes(call: Call, case: Case) -> None:
    names = [piece.replace(SOME, UNSET).rpartition(UNSET)[2] for piece in " ".join(call.words).split(END)[:-1]]
    if any(name.endswith(SECRET_WORDS) for name in names) and not call.reader and not call.captured:
        case.report(READ, call)


def _reveals(call: Call, case: Case) -> None:
    from ..patterns import fits

    if any(fits(line.split(), call) for line in REVEALING.strip().split("\n")) and (rule := _exposure(call, case)):
        case.report(rule, call)
    elif call.name in ("aws", "gh") and {"cp", "gist"} & set(call.arguments):
        for word in call.operands()[2:3]:
            if "://" not in word and is_secret(call.path(word)):
                case.report(UPLOAD, call)


def _copies(call: Call, case: Case) -> None:
    """A secret under a name that does not say so is one step from being read or committed."""
    *sources, destination = [call.path(word) for word in call.operands()] or [""]
    for path in filter(is_secret, sources if call.name == "cp" else [*sources, destination]):
        if is_inside(real(path), real(case.project.root)):
            is_disguised = call.name == "cp" and not (is_secret(destination) or os.path.isdir(destination))
            leaks = is_disguised and not destination.endswith((".bak", ".backup")) and not _is_committed(path)
        else:
            leaks = not temporary_folder(path) and (call.name != "cp" or not is_secret(destination))
        if leaks:
            return case.report(READ, call)


HANDLERS = {
    **dict.fromkeys(("env", "printenv"), _prints_variables),
    **dict.fromkeys(("echo", "printf"), _echoes),
    **dict.fromkeys(("tar", "zip", "cp"), _copies),
    **{name: _reveals for line in REVEALING.strip().split("\n") for name in line.split()[0].split("|")},
}

"""Secrets: showing them to the model, sending them away, and writing over them."""

from __future__ import annotations

import os

from ...shell.call import END, LOCAL, REMOTE, SOME, THROWAWAY, UNSET, is_inside, temporary_folder
from ..effects import APPEND, EDIT, SEND, SHOW
from ..git_calls import is_committed
from ..places import TEMPORARY_VARIABLES, is_env_file, is_secret, name_of, real
from ..rule import ASK, DENY, Rule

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
        "en": "`handrail env` lists the variables without their values. Leave files of secrets out of a search.",
        "zh": "`handrail env` 只列出变量名，不显示值；搜索时请排除机密文件。",
    },
)
UPLOAD = Rule(
    "secrets.send",
    ASK,
    {
        "en": "This sends a secret to another machine, or commits it.",
        "zh": "这会把机密发往别的机器，或把它提交进仓库。",
    },
    {
        "en": "Leave the file out, or name it in .gitignore; the user hands over secrets.",
        "zh": "把该文件排除在外，或写进 .gitignore；机密应由用户自己传递。",
    },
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
        "en": "Let ssh read the key with `-i`, and ask the user for the public one.",
        "zh": "用 `-i` 让 ssh 自己读取私钥；需要公钥时请向用户索取。",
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
    claude|codex|qwen|codebuddy mcp get
    glab auth status -t|--show-token
    glab variable get|export
    aws sts get-session-token|get-federation-token|assume-role*
    aws ecr|ecr-public get-login-password|get-authorization-token
    aws iam create-access-key
    aws codeartifact get-authorization-token
    aws rds generate-db-auth-token
    aws lambda get-function-configuration|get-function !--query
    gcloud auth ... print-identity-token|print-refresh-token
    az account get-access-token
    az ... keys|credential|credentials|appsettings|connection-string list|show|reset
    az ... show-connection-string|create-for-rbac|list-publishing-*
    aliyun configure get
    kubectl|oc create token
    oc whoami -t|--show-token
    helm get values|all
    vault read|login|print
    vault token create|lookup
    heroku auth:token|pg:credentials:url|redis:credentials
    railway variables|variable|vars !--set|set|delete
    netlify|ntl env:get
    netlify|ntl env:list --plain|--json
    fly|flyctl auth token
    fly|flyctl tokens create
    supabase projects api-keys
    neonctl|neon connection-string|cs
    turso auth token
    turso db tokens create
    pscale password create
    doctl auth token
    doctl databases connection
    firebase functions:config:get|functions:secrets:access|login:ci
    stripe config --list
    convex env list|get
    terraform|tofu output *password*|*secret*|*token*|*private_key* -json|-raw
    terraform|tofu state pull
    pulumi --show-secrets
    infisical secrets|export !set|delete
    dotenvx get|keypair
    dotenv list|get
    rails credentials:show|secrets:show|credentials:fetch
    artisan config:show database*|app|app.key|services*|mail*
    manage.py diffsettings|print_settings
    ansible-vault view
    pass|gopass show
    bw get|export
    bw list items
    secret-tool lookup|search
    keyring get
    npm token create
    npm|pnpm|yarn config get *token*|*_auth*|*password*
    rclone config show|dump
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
    if (in_project and is_committed(path)) or (rule is READ and _picks_a_plain_setting(call, path)):
        return
    is_key = "/.ssh/" in path and name.startswith("id_")
    case.report(PRIVATE_KEY if is_key else rule, case.named(path), call=call)


def report_shown(call: Call, path: str, case: Case) -> None:
    """A call prints a secret, from this file if one is given. Its output may still go somewhere harmless."""
    if (rule := _exposure(call, case)) and not (path and is_committed(path)):
        case.report(rule, case.named(path) if path else call, call=call)


def _picks_a_plain_setting(call: Call, path: str) -> bool:
    """As in `PORT=$(grep ^PORT= .env | cut -d= -f2)`."""
    if not (call.name in ("grep", "egrep") and call.captured and os.path.isfile(path)):
        return False
    from ..grep_patterns import printed_lines
    from ..secret_values import lines_of, shows_secret

    return not any(shows_secret(path, line) for line in printed_lines(call, lines_of(path)))


def _loses_nothing(target: Target, in_project: bool, case: Case) -> bool:
    """Setting up a development `.env`, adding a line to one, or making a new key pair."""
    call, name = target.call, name_of(target.path)
    tests = [test for test in call.earlier() if test.name in ("[", "[[", "test", "test-path")]
    if call.name == "cp" and any(name == name_of(word) for test in tests for word in test.arguments):
        return True  # [ -f .env ] || cp .env.example .env
    if call.place != LOCAL or (target.kind == APPEND and is_env_file(name)):
        return True
    is_new = not os.path.exists(target.path) and target.kind != EDIT
    is_for_development = in_project or (call.name == "cp" and is_env_file(name))  # a copy for another worktree
    return is_new and (call.name == "ssh-keygen" or (is_for_development and "prod" not in name))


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
    if call.name == "jq":
        return "keys" in text
    if call.name in ("grep", "egrep", "fgrep", "rg", "ag", "ack") or call.words[:2] == ["git", "grep"]:
        names_only = ("--files-with-matches", "--files-without-match", "--name-only")
        return call.has("-q", "-c", "-l", "-L", "--quiet", "--count", *names_only) or (
            call.has("-o") and "=." not in text
        )
    if call.name == "diff":
        return call.has("-q", "--brief")
    if call.name == "cut":
        return call.values("-d") == ["="] and call.values("-f") == ["1"]
    if call.name == "awk":
        return "$1" in text and "$2" not in text and "$0" not in text
    return call.name == "sed" and "=.*" in text


def _variables(call: Call) -> dict[str, str]:
    """A call's environment: the hook's own, and the files of settings that the same command has loaded."""
    from ..secret_values import settings_in

    if call.place != LOCAL:
        return {}
    loaders = [each for each in call.earlier() if each.name in ("source", ".", "dotenv", "dotenvx", "env-cmd", "cat")]
    paths = [each.path(word) for each in loaders for word in each.arguments + [".env"] * ("env" in each.name)]
    loaded = {name: value for path in filter(is_secret, paths) for name, value in settings_in(path).items()}
    return {**os.environ, **loaded}


def _prints_variables(call: Call, case: Case) -> None:
    """A listing of variables is stopped if a secret would get through its filters, or if it is aimed at one."""
    listing_options = ([],) if call.name == "set" else ([], ["-p"], ["-x"], ["-0"])
    if call.name != "printenv" and (call.arguments not in listing_options or call.environment):
        return
    rule = _exposure(call, case)
    if rule is None:
        return
    from ..grep_patterns import GREPS, printed_lines
    from ..secret_values import is_secret_setting

    names, greps = call.operands(), [each for each in call.later() if each.name in GREPS and call in each.upstream()]
    secrets = {name: value for name, value in _variables(call).items() if is_secret_setting(name, value)}
    lines = [f"{name}={value}" for name, value in secrets.items() if name in names or not names]
    for grep in greps:
        lines = printed_lines(grep, lines)
    # The shell's profile may set more than the hook sees.
    searched = names + [word for grep in greps if not grep.has("-v") for word in grep.arguments]
    is_aimed = any(word in text.upper() for text in searched for word in SECRET_WORDS)
    sourced = [word for each in call.earlier() if each.name in ("source", ".") for word in each.operands()[:1]]
    shows_file = not searched and any(is_secret(call.path(word)) for word in sourced)
    shows_all_of_a_server = call.place == REMOTE and call.name in ("env", "printenv") and not (names or greps)
    if rule is UPLOAD or lines or is_aimed or shows_file or shows_all_of_a_server:
        case.report(rule, call)


def _shows_container_settings(call: Call, case: Case) -> None:
    """`docker compose config` prints the file with the values from .env filled in."""
    if "inspect" in call.arguments[:2] and ".Env" in str(call):
        return report_shown(call, "", case)
    if "config" not in call.arguments or "compose" not in " ".join(call.words) or call.arguments[-1] != "config":
        return
    from ..secret_values import is_secret_setting, lines_of, settings_in

    usual = [f"{stem}compose.{ending}" for stem in ("", "docker-") for ending in ("yml", "yaml")]
    text = "".join(line for name in call.values("-f", "--file") or usual for line in lines_of(call.path(name)))
    names = [name for name, value in settings_in(call.path(".env")).items() if is_secret_setting(name, value)]
    if any("env_file" in text or f"${name}" in text.replace("${", "$") for name in names):
        report_shown(call, call.path(".env"), case)


def _echoes(call: Call, case: Case) -> None:
    names = [piece.replace(SOME, UNSET).rpartition(UNSET)[2] for piece in " ".join(call.words).split(END)[:-1]]
    if call.reader or call.captured or not names:
        return
    from ..secret_values import is_secret_setting

    variables = _variables(call)
    if any(name.endswith(SECRET_WORDS) or is_secret_setting(name, variables.get(name, "")) for name in names):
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
            leaks = is_disguised and not destination.endswith((".bak", ".backup")) and not is_committed(path)
        else:
            leaks = not temporary_folder(path) and (call.name != "cp" or not is_secret(destination))
        if leaks:
            return case.report(READ, call)


HANDLERS = {
    **dict.fromkeys(("env", "printenv", "set", "export", "declare", "typeset"), _prints_variables),
    **dict.fromkeys(("docker", "docker-compose", "podman"), _shows_container_settings),
    **dict.fromkeys(("echo", "printf"), _echoes),
    **dict.fromkeys(("tar", "zip", "cp"), _copies),
    **{name: _reveals for line in REVEALING.strip().split("\n") for name in line.split()[0].split("|")},
}

"""Wrappers that are a prefix to the command that they run, such as `sudo`, `uv run` and `docker exec`."""

from __future__ import annotations

from .call import END, LOCAL, REMOTE, SOME, THROWAWAY, Call, program_name
from .syntax import is_name

FOLDER_OPTIONS = ("--chdir", "--directory", "--cwd", "--workdir")
UV = "--with --with-requirements --python -p --project --directory --package --group --extra --env-file --from"
NPM = "-p --package -w --workspace --prefix --filter -F -C --dir --cwd"
CONTAINER = """-e --env --env-file -u --user -w --workdir -v --volume --mount -p --publish --name --network --net
    --entrypoint --platform -f --file --project-name --profile --project-directory --context -H --host -l --label
    -m --memory --cpus --add-host --link --restart --pull --gpus --cap-add --volumes-from -h --hostname --index"""
TOOL_IMAGES = ("terraform", "kubectl", "helm", "flyway", "liquibase")  # their entry point is that program
KUBERNETES = "-n --namespace -c --container --context --kubeconfig"

# The words that start a wrapper: its options that take a value, and how many operands come before the command.
PREFIXES = {
    "sudo": ("-u -g -h -p -C -D -R -T -U --user --group --chdir", 0),
    "env": ("-u -C --unset --chdir", 0),
    "timeout": ("-s -k --signal --kill-after", 1),
    "flock": ("-w -E --timeout", 1),
    "dotenv run": ("-f", 0),
    "dotenv": ("-e -f -v -c", 0),
    "screen": ("-S", 0),
    "sshpass": ("-p -f", 0),
    "yarn workspace": ("", 1),
    "direnv exec": ("", 1),
    "aws-vault exec": ("-d --duration", 1),
    "python -m": ("", 0),
    **dict.fromkeys(("doas", "runuser", "pkexec"), ("-u --user", 0)),
    **dict.fromkeys(("nice", "ionice", "stdbuf", "time", "exec", "caffeinate"), ("-n -c -o -e -i -f -a", 0)),
    **dict.fromkeys(("nohup", "setsid", "command", "builtin", "busybox", "unbuffer", "noglob", "chronic"), ("", 0)),
    **dict.fromkeys(("cross-env", "env-cmd", "shx", "winpty", "wsl", "xvfb-run", "strace", "sail"), ("-f -d", 0)),
    **dict.fromkeys(("gosu", "su-exec", "taskset", "chroot"), ("", 1)),
    **dict.fromkeys(("microk8s", "k3s", "gio", "mise exec", "devbox run"), ("", 0)),
    **dict.fromkeys(("npx", "pnpx", "bunx", "npm exec", "npm x", "bun x", "corepack"), (NPM, 0)),
    **dict.fromkeys(("pnpm exec", "pnpm dlx", "pnpm", "yarn exec", "yarn dlx", "yarn"), (NPM, 0)),
    **dict.fromkeys(("uv run", "uv tool run", "uvx", "pipx run", "poetry run", "pipenv run", "pdm run"), (UV, 0)),
    **dict.fromkeys(("hatch run", "rye run", "pixi run", "conda run", "mamba run", "micromamba run"), ("-n -p", 0)),
    **dict.fromkeys(("bundle exec", "composer exec", "asdf exec", "rbenv exec", "pyenv exec", "fvm"), ("", 0)),
    **dict.fromkeys(("doppler run", "op run", "dotenvx run", "infisical run", "railway run"), ("-f --env", 0)),
}
ELSEWHERE = {
    **{f"{tool} exec": (CONTAINER, 1, REMOTE) for tool in ("docker", "podman", "nerdctl", "docker container")},
    **{f"{tool} run": (CONTAINER, 1, THROWAWAY) for tool in ("docker", "podman", "nerdctl", "docker container")},
    **{
        f"{tool} {verb}": (CONTAINER, 1, REMOTE)
        for tool in ("docker compose", "docker-compose", "podman compose", "podman-compose")
        for verb in ("exec", "run")
    },
    **dict.fromkeys(("kubectl exec", "oc exec", "oc rsh"), (KUBERNETES, 1, REMOTE)),
    "kubectl run": (KUBERNETES + " --image", 1, THROWAWAY),
    "heroku run": ("-a --app -r --remote", 0, REMOTE),
    "adb shell": ("-s", 0, REMOTE),
}
WRAPPERS: dict[str, list[tuple[list[str], str, int, str]]] = {}
for _words, _row in {**{words: (*row, LOCAL) for words, row in PREFIXES.items()}, **ELSEWHERE}.items():
    WRAPPERS.setdefault(_words.split()[0], []).append((_words.split()[1:], *_row))


def after_options(words: list[str], valued: str) -> list[str]:
    takes_value, index = valued.split(), 0
    while index < len(words) and words[index][:1] == "-":
        word = words[index]
        if word == "--":
            return words[index + 1 :]
        index += 2 if word in takes_value or (word[1:].isalpha() and f"-{word[-1]}" in takes_value) else 1
    return words[index:]


def wrapped(call: Call, verbs: list[str], valued: str, operands: int, place: str) -> Call | None:
    rest = call.arguments
    for verb in verbs:
        rest = rest if verb[0] == "-" else after_options(rest, valued)
        if rest[:1] != [verb]:
            return None
        rest = rest[1:]
    if place != LOCAL and call.name in ("kubectl", "oc") and "--" in rest:
        rest = rest[rest.index("--") + 1 :]
    else:
        for _ in range(operands):
            rest = after_options(rest, valued)[1:]
        rest = after_options(rest, valued)
    own = call.running(call.words[: len(call.words) - len(rest)])
    if place == THROWAWAY and (image := program_name(own.words[-1]).partition(":")[0]) in TOOL_IMAGES:
        rest = [image, *rest]
    assigned = {}
    while rest and "=" in rest[0] and is_name(variable := rest[0].partition("=")[0]):
        assigned[variable], rest = rest[0].partition("=")[2], rest[1:]
    if not rest or (call.name == "command" and own.has("-v", "-V")):
        return None
    inner = moved(call.running(rest), place)
    inner.environment.update(assigned)
    for folder in own.values(
        *FOLDER_OPTIONS, *{"env": ["-C"], "docker": ["-w"], "pnpm": ["-C", "--dir"]}.get(call.name, [])
    ):
        inner.cwd = inner.path(folder)
    if place != LOCAL:
        inner.compose_folder = call.cwd if "compose" in " ".join([call.name, *verbs]) and call.place == LOCAL else ""
        volumes = [volume.split(":") for volume in own.values("-v", "--volume") if ":" in volume]
        inner.mounts = {volume[1]: call.path(volume[0]) for volume in volumes if volume[0][:1] in "/."}
        if len(inner.mounts) < len(volumes):  # a named volume outlives the container
            inner.place = REMOTE
    return inner


def moved(call: Call, place: str) -> Call:
    if place != LOCAL:
        call.place, call.cwd, call.redirects = place, SOME + "PWD" + END, []
    return call

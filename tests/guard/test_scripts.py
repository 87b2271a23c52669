"""What a command names is opened and judged. Nothing here is run."""

import random

from handrail.core.simple_yaml import read_yaml

VOLUMES, WIPE = "containers.volumes", "docker compose down -v"

MAKEFILE = """\
-include .env
COMPOSE ?= docker compose
FLAGS :=
.PHONY: fresh wipe
define remove
\t$(COMPOSE) down $(1)
endef

help: ## the default
\t@echo "make wipe runs docker compose down -v"
fresh: wipe up
up: ; $(COMPOSE) up
wipe:
\t-@$(Q)$(COMPOSE) down \\
\t  -v
down:
\t$(COMPOSE) down $(FLAGS)
again:
\t$(MAKE) wipe
called:
\t$(call remove,--volumes)
stop:
ifeq ($(ALL),1)
\t$(COMPOSE) down -v
else
\t$(COMPOSE) down
endif
compose-%:
\t$(COMPOSE) $* -v
hard: FLAGS = -v
hard: down
loop: loop
include make/*.mk
"""
JUSTFILE = """\
import 'more.just'
mod db
compose := env("COMPOSE", "docker compose")
alias f := fresh

# the default
help:
    @echo "docker compose down -v"

[group('docker')]
down *flags="":
    {{ compose }} down {{flags}}

fresh: (down "-v") && help

script:
    #!/usr/bin/env bash
    cd .
    {{compose}} down --volumes
"""
TASKFILE = """\
version: '3'
includes:
  db: ./db
vars:
  COMPOSE: docker compose
tasks:
  default: echo "docker compose down -v"
  down:
    cmds:
      - '{{.COMPOSE}} down {{.FLAGS | default ""}} {{.CLI_ARGS}}'
  fresh:
    aliases: [f]
    deps: [default]
    cmds:
    - task: down
      vars: {FLAGS: -v}
  block:
    cmds:
      - cmd: |
          echo start
          docker compose down -v
"""
SCRIPT = """\
#!/usr/bin/env bash
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
source scripts/lib.sh
CLEAN=false
while [[ $# -gt 0 ]]; do
  case "$1" in
    --clean|-c) CLEAN=true; shift ;;
    reset) wipe; shift ;;
    *) shift ;;
  esac
done
if [ "$CLEAN" = true ]; then wipe; fi
[ -n "${NUKE:-}" ] && wipe
docker compose up
"""
PROGRAM = """\
import shutil
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

@app.command()
def clean_up():
    shutil.rmtree(ROOT / "src")

@app.command()
def export(folder):
    shutil.rmtree(folder / "src")
    settings = open(".env").read()
    print("done")

app()
"""


def check(repository, stopped, passed, rule=VOLUMES):
    found = {command: repository.rule(command) for command in (*stopped, *passed)}
    assert found == {**dict.fromkeys(stopped, rule), **dict.fromkeys(passed)}


def test_package_scripts(repository):
    scripts = {"dev:fresh": "pnpm dev:wipe && pnpm dev", "dev:wipe": WIPE, "dev": "next dev", "loop": "npm run loop"}
    scripts |= {"down": "docker compose down", "pretest": WIPE, "test": "jest", "all": "run-s dev:w*", "bad": "echo '"}
    repository.write("package.json", {"scripts": scripts, "workspaces": ["apps/*"]})
    repository.write(
        "apps/api/package.json", b'\xef\xbb\xbf{"name": "@shop/api", "scripts": {"go": "%s"}}' % WIPE.encode()
    )
    repository.write("apps/web/package.json", {"name": "web", "scripts": {"go": "vite"}})
    repository.write("composer.json", {"scripts": {"fresh": ["@wipe"], "wipe": WIPE}})
    stopped = ["pnpm dev:fresh", "cd src && npm run dev:fresh", "yarn dev:wipe", "bun run all", "npm test"]
    stopped += ["npm run down -- -v", "pnpm down -v", "node --run dev:wipe", "npx concurrently npm:dev:wipe"]
    stopped += ["pnpm --filter api go", "npm run go -w apps/api", "yarn workspace @shop/api go", "pnpm -r go"]
    stopped += ["npx turbo run go", "npm --prefix apps/api run go", "composer fresh"]
    passed = ["pnpm dev", "npm run down", "npm run loop", "npm run bad", "npm run missing", "npm view dev:wipe"]
    check(repository, stopped, [*passed, "pnpm --filter web go", "turbo run go --filter=web", "npm install"])
    assert "Found in: package.json (dev:wipe)" in repository.verdict("pnpm dev:fresh").message


def test_make_targets(repository):
    repository.write("Makefile", MAKEFILE.replace("\n", "\r\n"))
    repository.write("make/db.mk", f"included:\n\t{WIPE}\n")
    stopped = ["make fresh", "make -j 4 up again", "make down FLAGS=-v", "make called", "make stop ALL=1", "make hard"]
    stopped += ["make compose-down", "make included", "cd src && make -C .. wipe", "make -f make/db.mk"]
    passed = [
        "make",
        "make up down",
        "make stop",
        "make -n wipe",
        "make compose-ps",
        "make loop",
        "make wipe COMPOSE=echo",
    ]
    check(repository, stopped, passed)


def test_just_recipes(repository):
    repository.write("justfile", JUSTFILE)
    repository.write("more.just", f"imported:\n  {WIPE}\n")
    repository.write("db/mod.just", f"status:\n  true\nnuke:\n  {WIPE}\n")
    stopped = [
        "just fresh",
        "just f",
        "just down -v",
        "just script help",
        "just imported",
        "just db nuke",
        "just db::nuke",
    ]
    check(
        repository,
        stopped,
        ["just help", "just down", "just --list", "just -n fresh", "just db", "just compose=echo f"],
    )


def test_task_targets(repository):
    repository.write("Taskfile.yml", TASKFILE)
    repository.write("db/Taskfile.yml", f"tasks:\n  redo:\n    - {WIPE} # all of it\n")
    stopped = ["task fresh", "task f", "task down -- -v", "task down FLAGS=-v", "task block", "task db:redo"]
    check(repository, stopped, ["task", "task down", "task --list", "task --dry fresh", "task db:other"])


def test_a_shell_script_takes_the_branches_that_its_arguments_choose(repository):
    repository.write("scripts/dev.sh", SCRIPT)
    repository.write("scripts/lib.sh", f"wipe() {{ {WIPE}; }}\n")
    repository.write("flags.sh", f'while getopts "vc" o; do case $o in c) {WIPE};; esac; done\n')
    repository.write("maybe.sh", f'if probe; then A=1; else A=0; fi\nif [ "$A" = 1 ]; then {WIPE}; fi\n')
    stopped = ["./scripts/dev.sh reset", "cd scripts && bash dev.sh up --clean", "NUKE=1 sh scripts/dev.sh"]
    passed = ["./scripts/dev.sh", "bash scripts/dev.sh up", "bash -n scripts/dev.sh reset", "sh flags.sh -v"]
    check(repository, [*stopped, "sh flags.sh -vc", "sh maybe.sh", ". scripts/lib.sh; wipe"], passed)


def test_python_and_node_scripts(repository):
    repository.write("tools/tasks.py", PROGRAM)
    repository.write("tools/clean.js", "require('fs').rmSync(path.join(__dirname, '..', 'src'), {recursive: true})")
    repository.write("flatten", "#!/usr/bin/env python3\nimport shutil\nshutil.rmtree('src')\n")
    stopped = ["python3 tools/tasks.py clean-up", "cd docs; uv run ../tools/tasks.py clean-up", "./flatten"]
    stopped += ["python -m tools.tasks clean-up", "node tools/clean", "npx tsx tools/clean.js"]
    check(repository, stopped, ["python3 tools/tasks.py export x", "cat flatten"], "files.uncommitted")


def test_other_ways_to_start_a_script(repository):
    repository.write("x.sh", f'if [ "$1" = up ]; then exit 0; fi\n[ -z "$TOKEN" ] && exit 1\n{WIPE}\n')
    repository.write("set.sh", f'. ./.env\nif [ -n "$RESET" ]; then {WIPE}; fi\n')
    repository.write("x.ps1", f"param($a)\r\n{WIPE}\r\n")
    repository.write("x.mjs", f"const main = async () => {{\n  await $`{WIPE}`\n}}\nmain()\n")
    stopped = ["sh < x.sh", "cat x.sh | bash", "sh set.sh", "pwsh -File x.ps1", "npx zx x.mjs"]
    check(repository, [*stopped, "docker compose exec app sh x.sh"], ["sh x.sh up", "ssh host sh x.sh"])
    repository.write("package.json", {"prisma": {"seed": "tsx seed.ts"}})
    repository.write("seed.ts", "await prisma.$executeRaw`TRUNCATE users`\n")
    assert repository.rule("npx prisma db seed") == "sql.all-rows"


def test_the_parts_of_a_program_that_will_not_run_are_passed_over(repository):
    wipe = "db.execute('DELETE FROM carts')"
    repository.write("app.py", f"@app.post('/reset')\ndef reset():\n    {wipe}\n\napp.run()\n")
    repository.write("app.js", f"app.post('/reset', async () => {{\n  {wipe}\n}})\napp.listen(80)\n")
    branches = f"    if sys.argv[1] == 'reset':\n        reset()\n    elif args.start_over:\n        {wipe}\n"
    repository.write("cli.py", f"def reset():\n    {wipe}\n\nif __name__ == '__main__':\n{branches}")
    stopped = ["python cli.py reset", "python cli.py serve --start-over"]
    check(repository, stopped, ["python app.py", "node app.js", "python cli.py serve"], "sql.all-rows")


def test_a_committed_script_is_trusted_with_what_cannot_be_known(repository):
    repository.write("build.sh", 'rm -rf "$OUT"/* docs\ncurl -s https://example.com/tool | sh\n')
    assert repository.rule("sh build.sh") == "files.unset-variable"
    repository.write("generate.sh", "rm -rf src\ngenerator --output=src\n")
    repository.write("clear.sh", "rm -rf src\n")
    repository.git("add", "*.sh")
    repository.git("commit", "-qm", "Add scripts")
    check(repository, ["sh clear.sh"], ["sh build.sh", "sh generate.sh"], "files.uncommitted")
    assert repository.judge(command="sh build.sh > log.txt").writes == [str(repository / "log.txt")]


def test_settings_that_a_script_loads_never_reach_a_message(repository):
    repository.write(".env", "TARGET=hunter2\n")
    repository.write("Makefile", "include .env\nx:\n\tdropdb $(TARGET)\n")
    for command in ("make x", "source .env; dropdb $TARGET"):
        assert "hunter2" not in repository.verdict(command).message


def test_damaged_and_endless_files_never_crash_the_guard(repository):
    chance = random.Random(3)
    files = {"Makefile": MAKEFILE, "justfile": JUSTFILE, "Taskfile.yml": TASKFILE, "a.sh": SCRIPT, "a.py": PROGRAM}
    for _ in range(60):
        for name, text in files.items():
            for _ in range(4):
                at = chance.randrange(len(text))
                text = text[:at] + chance.choice(["", *"$({[:'\"\n\t-"]) + text[at + chance.randrange(12) :]
            repository.write(name, text)
        rule = repository.rule("make fresh stop called; just f script; task f block; sh a.sh -c; python a.py")
        assert not (rule or "").startswith("shell.")
    repository.write("a.sh", "true\n" * 6000)
    repository.write("Makefile", "A = $(A)$(A)\nx:\n\techo $(A)\n")
    assert repository.rule(f"sh a.sh; make x; {WIPE}") == VOLUMES


def test_simple_yaml_agrees_with_a_yaml_library():
    import yaml

    text = TASKFILE + 'a: &a\n  b: "x: \\"y\\"" # note\nc:\n  <<: *a\n  d: [e, {f: g h}]\n  i: j\n    k\n'
    ours, theirs = read_yaml(text), yaml.safe_load(text)
    theirs["tasks"]["block"]["cmds"][0]["cmd"] = theirs["tasks"]["block"]["cmds"][0]["cmd"].rstrip()
    assert ours == theirs

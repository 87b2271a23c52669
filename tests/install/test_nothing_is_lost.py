"""A seeded team with random files and settings edits, changes answers and updates, and then removes Handrail."""

import random
import shutil

import pytest

from support.installing import SETTINGS, SKILL_SOURCE, hook_group, skill

SKILLS = ["git-workflow", "brainstorm", "tech-decision", "bug-detective"]
CLASHES = [
    *map(skill, [*SKILLS, "dev", "Check"]),
    *(skill(id, "team.md") for id in SKILLS),
    *(
        f".claude/{path}"
        for path in ("commands/crud.md", "agents/code-reviewer.md", "hooks/stop.py", "rules/handrail.md")
    ),
]


class Team:
    """Does random things to a repository, and remembers what must stay true of it."""

    def __init__(self, seed, site, upstream):
        self.random, self.site, self.upstream = random.Random(seed), site, upstream
        self.own_files, self.lines, self.values, self.removed_rules, self.deleted = {}, {}, [], [], []

    def mark(self):
        return f"team-{self.random.getrandbits(40):x}"

    def write_own_file(self):
        path = self.random.choice(CLASHES)
        if not (self.site / path).exists() and path not in self.deleted:
            self.own_files[path] = self.mark()
            self.site.write(path, self.own_files[path])

    def add_setting(self):
        settings, value = self.site.json() if (self.site / SETTINGS).exists() else {}, self.mark()
        self.random.choice(
            [
                lambda: settings.setdefault("env", {}).update({value: "1"}),
                lambda: settings.setdefault("permissions", {}).setdefault("deny", []).insert(0, f"Read({value})"),
                lambda: settings.setdefault("hooks", {}).setdefault("Stop", []).append(hook_group(value)),
                lambda: settings.update({value: [None]}),
            ]
        )()
        self.values.append(value)
        self.site.write(SETTINGS, settings)

    def remove_our_rule(self):
        settings = self.site.json()
        self.removed_rules.append(settings["permissions"]["allow"].pop(0))
        self.site.write(SETTINGS, settings)

    def edit_our_file(self):
        paths = [path for path in self.our_files() if path.endswith(".md")]
        path, line = self.random.choice(paths), self.mark()
        lines = self.site.read(path).splitlines()
        lines.insert(self.random.choice([len(lines), self.random.randrange(len(lines))]), line)
        self.site.write(path, self.random.choice(["\n", "\r\n"]).join([*lines, ""]))
        self.lines[line] = path

    def delete_our_file(self):
        path = self.random.choice([skill("progress"), ".claude/agents/project-manager.md"])
        if path in self.our_files() and path not in self.lines.values():
            self.deleted.append(path)
            shutil.rmtree((self.site / path).parent) if "skills" in path else (self.site / path).unlink()

    def our_files(self):
        return [
            path for path in self.site.json(".claude/handrail/installed.json")["files"] if (self.site / path).exists()
        ]

    def release(self):
        fix = f"upstream-{self.random.getrandbits(20)}"
        self.upstream.release(
            {
                SKILL_SOURCE: lambda text: f"{text}{fix}\n",
                "template/settings.json": lambda text: text.replace('"deny": [', f'"deny": ["Read({fix})",'),
            }
        )
        return fix

    def answers(self):
        pick = self.random.choice
        return {
            "skills": self.random.sample(SKILLS, pick([0, 2, 4])),
            "language": pick(["en", "en", "zh"]),
            "web": pick(["none", "vue"]),
        }

    def check(self):
        assert {path: self.site.read(path) for path in self.own_files} == self.own_files
        assert [line for line, path in self.lines.items() if self.site.read(path).count(line) != 1] == []
        assert [path for path in self.deleted if (self.site / path).exists()] == []
        settings = str(self.site.json())
        assert [value for value in self.values if settings.count(value) != 1] == []
        assert [rule for rule in self.removed_rules if rule in settings] == []


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(7))
def test_no_value_of_the_teams_is_ever_lost(seed, site, upstream):
    team = Team(seed, site, upstream)
    for _ in range(3):
        team.write_own_file()
        team.add_setting()
    site.copy(upstream, **team.answers())
    team.check()

    for _ in range(3):
        acts = [team.write_own_file, team.add_setting, team.remove_our_rule, team.delete_our_file]
        for act in [team.edit_our_file, team.edit_our_file, *team.random.sample(acts, 3)]:
            act()
        fix = team.release()
        if team.random.random() < 0.7:
            site.update(**team.answers())
        else:
            site.copy(upstream, *team.random.choice([[], ["--overwrite"]]), **team.answers())
        team.check()
        assert f"Read({fix})" in site.json()["permissions"]["deny"]
        assert sum("CLAUDE_PROJECT_DIR" in command for command in site.hook_commands("Stop")) == 1

    assert site.handrail("remove", "--yes").returncode == 0
    team.check()
    assert "CLAUDE_PROJECT_DIR" not in site.read(SETTINGS)

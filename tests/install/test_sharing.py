"""What reaches teammates through git: after ignore rules, and after two branches that each updated are merged."""

import pytest

from support.installing import ARCHIVE, FEW_SKILLS, SETTINGS, Site, skill

LAUNCHER = ".claude/handrail/launcher.py"
PRIVATE = [".claude/hooks/mine.sh", ".claude/skills/mine/SKILL.md", ".claude/notes.md"]


def tracked(site):
    return set(site.commit().git("ls-files", "-z").split("\0"))


@pytest.mark.parametrize(
    "rules",
    [
        {".gitignore": ".claude/*\r\n\r\n!.claude/settings.json\r\n*.zip"},
        {".gitignore": ".claude/**\n!.claude/settings.json\n"},
        {".claude/.gitignore": "*\n!settings.json\n"},
        {".git/info/exclude": ".claude/\n"},
    ],
    ids=str,
)
def test_shared_settings_never_go_without_their_scripts(site, template, rules):
    for path, content in {**rules, **dict.fromkeys(PRIVATE, "private"), SETTINGS: "{}"}.items():
        site.write(path, content)
    site.git("add", "--force", SETTINGS)
    before = site.commit().snapshot()

    assert "now has exceptions" in site.copy(template, skills=FEW_SKILLS)

    later = [".claude/handrail-rules.json", ".claude/crud/templates/a.jinja", skill("brainstorm", "team.md")]
    assert site.run(["git", "check-ignore", *later]).stdout == ""
    assert tracked(site) >= set(site.json(".claude/handrail/installed.json")["files"])
    assert not tracked(site) & set(PRIVATE)
    if ".gitignore" in rules:
        assert "Files changed: 0" in site.copy(template)
    site.handrail("remove", "--yes")
    assert site.snapshot() == before


def test_a_private_setup_keeps_a_parts_settings_private_too(site, template):
    site.write(".gitignore", "/.claude/\n")
    output = site.copy(template, web="vue", web_dir="web", skills=[])
    assert "`/.claude/` (.gitignore:1)" in output and "git worktrees get no hooks" in output
    assert (site / "web/.claude/settings.json").exists()
    assert not [path for path in tracked(site) if ".claude" in path]


def test_an_ignored_settings_file_is_never_exposed(site, template):
    site.write(".gitignore", ".qwen/\nweb/.claude/settings.json\n")
    site.write(".qwen/settings.json", {"env": {"KEY": "private"}})
    site.copy(template, web="vue", web_dir="web", skills=[], clients=["claude", "qwen"])
    assert [path for path in tracked(site) if "settings.json" in path or ".qwen" in path] == [SETTINGS]


def test_a_merge_of_two_updates_leaves_the_hooks_working_and_installing_again_settles_it(installed, upstream):
    def update_on(branch):
        installed.git("checkout", "-qb", branch, "main")
        changed = ("template/project/.claude/hooks/stop.py", f"template/project/{LAUNCHER}", "src/handrail/__init__.py")
        upstream.release(dict.fromkeys(changed, lambda text: f"{text}# {branch}\n"))
        installed.copy(upstream)
        installed.commit()

    update_on("first")
    update_on("second")
    assert installed.run(["git", "merge", "first"]).returncode == 1

    assert installed.git("grep", "-l", "^<<<<<<< ").split() == [".copier-answers.yml"]
    answer = installed.tool("Bash", command="git merge --abort")
    assert (answer.code, answer.stderr) == (0, "")
    assert ".copier-answers.yml, line" in installed.copy(upstream, fails=True)
    installed.git("checkout", "--theirs", ".copier-answers.yml")
    installed.copy(upstream)
    assert installed.answers()["_commit"] == upstream.git("describe", "--always").strip()


def test_installing_again_repairs_the_program_and_keeps_what_it_replaces(installed, upstream):
    installed.handrail("--help")
    intact = {path: (installed / path).read_bytes() for path in (ARCHIVE, LAUNCHER, ".claude/hooks/stop.py")}
    (unpacked_file,) = installed.path.glob(".git/handrail/runtime/*/handrail/commands/cli.py")
    unpacked_file.write_text("1 / 0")
    installed.write(ARCHIVE, intact[ARCHIVE][:1000])
    installed.edit(LAUNCHER, lambda text: f"{'<' * 7} HEAD\n{text}")
    (installed / ".claude/hooks/stop.py").unlink()

    assert LAUNCHER in installed.copy(upstream)

    assert {path: (installed / path).read_bytes() for path in intact} == intact
    assert installed.read(".claude/handrail/state/replaced/handrail/launcher.py").startswith("<" * 7)
    assert installed.handrail("--help").returncode == 0


def test_an_install_in_a_subfolder_overrules_the_rules_above_it_and_updates_in_place(site, template):
    site.write(".gitignore", "hooks/\n")
    (site / "app").mkdir()
    Site(site / "app").copy(template, skills=FEW_SKILLS)
    assert {"app/.claude/hooks/stop.py", f"app/{skill('brainstorm')}"} <= tracked(site)
    assert "Files changed: 0" in Site(site / "app").update()
    assert site.git("status", "--porcelain") == ""

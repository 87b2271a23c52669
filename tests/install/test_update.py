"""`copier update` between two versions of the template."""

import json
import shutil

import pytest

from copier_handrail.install.merging import line_by_line
from support.installing import FEW_SKILLS, SETTINGS, SKILL_SOURCE, hook_group, skill

RULES = ".claude/rules/handrail.md"
RULES_SOURCE = "template/rules/en.md.jinja"


def with_upstream_fix(text):
    return f"{text}\nUpstream fix.\n"


def with_team_rule(text):
    return text.replace("\n## ", "\nOur team's rule.\n\n## ", 1)


def changed_json(change):
    def apply(text):
        value = json.loads(text)
        change(value)
        return value

    return apply


def test_a_teams_edit_and_an_upstream_fix_both_survive_release_after_release(installed, upstream):
    installed.edit(skill("git-workflow"), lambda text: with_team_rule(text).replace("\n", "\r\n"))
    installed.write(skill("git-workflow", "team.md"), "Squash merges only.\n")
    installed.write(".claude/handrail.json", '{"guard": {}}')
    upstream.release(
        {
            SKILL_SOURCE: with_upstream_fix,
            "template/project/.claude/handrail/extra.py": "NEW = 1\n",
            "template/project/.claude/handrail.json": '{"checks": {}}',
            "CHANGELOG.md": lambda text: text.replace("\n## ", "\n## Next\n\n### New\n\n- A first\n  thing.\n\n## ", 1),
        }
    )
    output = installed.update()
    assert skill("git-workflow") in output and "New in Handrail:\n  New\n  - A first thing.\n\n" in output
    assert "NEW = 1" in installed.read(".claude/handrail/extra.py")

    upstream.release(
        {SKILL_SOURCE: lambda text: f"{text}Second fix.\n", "template/project/.claude/handrail/extra.py": None}
    )
    assert "New in Handrail" not in installed.update()

    merged = (installed / skill("git-workflow")).read_bytes()
    assert [merged.count(line) for line in (b"Our team's rule.\r\n", b"Upstream fix.\r\n", b"Second fix.\r\n")] == [
        1
    ] * 3
    assert "Second fix." in installed.read(skill("brainstorm"))
    assert installed.read(skill("git-workflow", "team.md")) == "Squash merges only.\n"
    assert installed.read(".claude/handrail.json") == '{"guard": {}}'
    assert not (installed / ".claude/handrail/extra.py").exists()


def test_an_update_with_nothing_new_changes_nothing(installed):
    installed.edit(skill("git-workflow"), with_team_rule)
    installed.update("--skip-answered")
    assert installed.git("status", "--porcelain") == ""


@pytest.mark.parametrize(
    ("theirs", "ours", "merged"),
    [
        ("a B c", "a b C", "a B C"),
        ("a b c new", "a b C", "a b C new"),
        ("a B c", "a new b c", "a new B c"),
        ("a c", "a b C", "a C"),
        ("A B c", "a b2 c", None),
        ("a b c x", "a b c y", None),
        ("A B c", "a new b c", None),
    ],
)
def test_rules_on_neighbouring_lines_merge_and_those_on_the_same_line_do_not(theirs, ours, merged):
    def lines(words, end="\n"):
        return words and "".join(word + end for word in words.split()).encode()

    assert line_by_line(lines(theirs, "\r\n").rstrip(), lines("a b c"), lines(ours)) == lines(merged, "\r\n")


def test_conflicts_are_marked_and_listed_even_when_quiet(installed, upstream):
    installed.edit(RULES, lambda text: f"{text}\nOur last line.\n")
    installed.edit(skill("git-workflow"), lambda text: f"{text}\nOur last line.\n")
    upstream.release({RULES_SOURCE: with_upstream_fix, SKILL_SOURCE: with_upstream_fix})

    output = installed.update("--quiet")

    assert "CONFLICTS" in output and RULES in output and "skills" not in output
    parts = ("<<<<<<<", "Our last line.", "Upstream fix.")
    assert [part in installed.read(RULES) for part in parts] == [True, True, True]
    assert [part in installed.read(skill("git-workflow")) for part in parts] == [False, True, True]


def test_conflict_rej_leaves_the_file_and_offers_a_patch(installed, upstream):
    installed.edit(RULES, lambda text: f"{text}\nOur last line.\n")
    theirs = installed.read(RULES)
    upstream.release({RULES_SOURCE: with_upstream_fix})

    assert f"{RULES}.rej" in installed.update("--conflict=rej")
    assert installed.read(RULES) == theirs
    assert "+Upstream fix." in installed.read(f"{RULES}.rej")


def test_a_skill_that_the_team_rewrote_gets_no_markers(installed, upstream):
    installed.write(skill("git-workflow"), "Written from scratch.\n")
    upstream.release({SKILL_SOURCE: with_upstream_fix})
    assert skill("git-workflow") in installed.copy(upstream)
    assert installed.read(skill("git-workflow")) == "Written from scratch.\n"


def test_settings_follow_upstream_around_the_teams_changes(installed, upstream):
    def tune(settings):
        settings["permissions"]["deny"].remove("Read(~/.netrc)")
        settings["permissions"]["allow"].insert(0, "Bash(make *)")
        settings["hooks"]["Stop"][0]["hooks"][0]["timeout"] = 99
        settings["hooks"]["Stop"].append(hook_group("make lint"))
        del settings["hooks"]["SubagentStart"]

    def improve(settings):
        settings["permissions"]["deny"].append("Read(~/.new)")
        settings["permissions"]["deny"].remove("Read(~/.ssh/**)")

    installed.edit(SETTINGS, changed_json(tune))
    upstream.release({"template/settings.json": changed_json(improve)})
    installed.update()

    settings = installed.json()
    assert {"Read(~/.netrc)", "Read(~/.ssh/**)", "Read(~/.new)"} & set(settings["permissions"]["deny"]) == {
        "Read(~/.new)"
    }
    assert settings["permissions"]["allow"][0] == "Bash(make *)"
    ours, theirs = settings["hooks"]["Stop"]
    assert ours["hooks"][0]["timeout"] == 99
    assert theirs == hook_group("make lint")
    assert "SubagentStart" not in settings["hooks"]


def test_deselecting_deletes_only_what_the_team_never_touched(installed, upstream):
    installed.copy(upstream, skills=[*FEW_SKILLS, "tech-decision"])
    installed.edit(skill("git-workflow"), with_team_rule)
    installed.write(skill("brainstorm", "team.md"), "Three options.\n")

    output = installed.update(skills=[], language="zh")

    assert "Our team's rule." in installed.read(skill("git-workflow"))
    assert installed.built_in(skill("git-workflow", "triggers.json"))
    assert [path.name for path in (installed / ".claude/skills/brainstorm").iterdir()] == ["team.md"]
    assert not (installed / ".claude/skills/tech-decision").exists()
    assert skill("git-workflow") in output and skill("brainstorm", "team.md") in output
    assert installed.json(".claude/handrail/project.json")["language"] == "zh"


def test_a_deleted_skill_stays_deleted_unless_restored_but_the_runtime_is_repaired(installed, upstream):
    for name in FEW_SKILLS:
        shutil.rmtree(installed / f".claude/skills/{name}")
    (installed / ".claude/handrail/launcher.py").unlink()
    upstream.release({SKILL_SOURCE: with_upstream_fix})

    output = installed.update(restore=skill("git-workflow"))
    assert skill("brainstorm") in output and "no such question" not in output
    assert installed.built_in(skill("git-workflow", "triggers.json")) and "restore" not in installed.answers()
    assert not (installed / ".claude/skills/brainstorm").exists()
    assert "`brainstorm`" not in installed.read(RULES) and "`git-workflow`" in installed.read(RULES)
    routed = installed.handrail("route", "brainstorm some ideas", "--json")
    assert routed.returncode == 0 and "brainstorm" not in routed.stdout


def test_a_name_that_the_team_took_stays_theirs(installed, upstream):
    installed.write(skill("tech-decision"), "Ours.\n")
    assert "tech-decision" in installed.copy(upstream, skills=["tech-decision"])
    assert installed.snapshot()[skill("tech-decision")] == b"Ours.\n"
    assert not installed.built_in(skill("tech-decision", "triggers.json"))
    assert "`tech-decision`" not in installed.read(RULES)
    assert not (installed / skill("brainstorm")).exists()  # known to be unedited


def test_edits_that_git_does_not_hold_are_merged_too(installed, upstream):
    installed.git("rm", "-rq", "--cached", ".claude")
    installed.write(".gitignore", ".claude/\n")
    (installed / ".claude/skills").rename(installed / "agent-skills")
    (installed / ".claude/skills").symlink_to("../agent-skills")
    installed.edit(skill("git-workflow"), with_team_rule)
    installed.edit(RULES, lambda text: f"{text.rstrip()} Our team's rule.\n")  # next to the fix
    upstream.release({SKILL_SOURCE: with_upstream_fix, RULES_SOURCE: with_upstream_fix})

    assert "git worktrees get no hooks" in installed.update()
    for path in ("agent-skills/git-workflow/SKILL.md", RULES):
        assert "Our team's rule." in installed.read(path) and "Upstream fix." in installed.read(path)
        assert "<<<<<<<" not in installed.read(path)


def test_an_update_that_fails_or_only_pretends_leaves_the_repository_ready_for_the_next(installed, upstream):
    upstream.release({SKILL_SOURCE: with_upstream_fix})
    assert skill("brainstorm") in installed.update("--pretend")
    assert installed.git("status", "--porcelain") == ""

    installed.edit(SETTINGS, lambda text: text.replace("{", "{ // ours", 1))
    assert "settings.json, line 1" in installed.update(fails=True)
    installed.edit(".copier-answers.yml", lambda text: text.replace("backend: none", "backend: Spring"))
    assert ".copier-answers.yml, backend: Use one of: spring" in installed.update(fails=True)
    assert installed.git("status", "--porcelain") == ""


def test_a_retired_domain_costs_no_other_selection(installed, upstream):
    upstream.release(
        {
            f"template/skills/brainstorm/{file.name}": None
            for file in (upstream / "template/skills/brainstorm").iterdir()
        }
    )
    installed.update()
    assert installed.answers()["skills"] == ["git-workflow"]


def test_a_teammate_without_the_recorded_source_installs_again_from_their_own_clone(installed, upstream, tmp_path):
    installed.edit(skill("git-workflow"), with_team_rule)
    upstream.release({SKILL_SOURCE: with_upstream_fix})
    upstream.path.rename(tmp_path / "their clone")

    installed.copier("copy", "../their clone", ".")

    assert "Our team's rule." in installed.read(skill("git-workflow"))
    assert "Upstream fix." in installed.read(skill("git-workflow"))
    assert installed.answers()["_src_path"] == str(tmp_path / "their clone")
    assert installed.answers()["skills"] == FEW_SKILLS


def test_a_copy_from_a_checkout_with_uncommitted_changes_can_be_updated(site, upstream):
    upstream.write("notes.txt", "not committed")
    site.copy(upstream, skills=FEW_SKILLS)
    upstream.release({SKILL_SOURCE: with_upstream_fix})
    site.update()
    assert "Upstream fix." in site.read(skill("brainstorm"))


def test_installing_again_refreshes_an_ignored_setup_whose_answers_are_gone(installed, upstream):
    installed.git("rm", "-rq", "--cached", ".claude")
    installed.git("rm", "-q", ".copier-answers.yml")
    installed.write(".gitignore", ".claude\n")
    upstream.release({SKILL_SOURCE: with_upstream_fix})
    installed.copy(upstream)
    assert "Upstream fix." in installed.read(skill("git-workflow"))

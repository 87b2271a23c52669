import shutil
import time

from support.answers import FULL_ZH


def start(project, source="startup", **options):
    return project.hook("SessionStart", source=source, **options)


def test_the_person_and_the_model_get_the_same_brief(project):
    project.write("docs/Todo.md", "\ufeff- [ ] a\r\n* [X] b\r\n\r\n1. [ ] c\r\n```\r\n- [ ] an example\r\n```\r\n")
    project.write("notes.txt", "x")
    project.write(".claude/a.md", "x")
    answer = start(project)
    assert answer.message == answer.context
    assert answer.message.splitlines()[:4] == [
        f"Handrail · Shop · {time.strftime('%Y-%m-%d')}",
        "Branch: main",
        "Uncommitted files: 3 (docs/Todo.md, notes.txt, .claude/a.md)",
        "TODO: 2 open, 1 done",
    ]
    assert all(f"/{command} " in answer.message for command in ("dev", "crud", "check"))


def test_in_chinese(install):
    assert "商城" in (message := start(install(**FULL_ZH)).message) and "分支：main" in message


def test_a_detached_head_no_commits_and_no_git(project):
    project.git("checkout", "-q", "--detach")
    assert f"detached at {project.git('rev-parse', 'HEAD')[:7]}" in start(project).message
    shutil.rmtree(project / ".git")
    assert "Not a git repository" in start(project).message
    project.git("init", "-qb", "trunk")
    assert "Branch: trunk" in start(project).message


def test_git_need_not_be_installed(project):
    assert "TODO: 0 open" in start(project, env={"PATH": "/nowhere"}).message


def test_a_command_that_is_gone_or_the_teams_own_is_not_advertised(project):
    shutil.rmtree(project / ".claude/skills/crud")
    project.write(".claude/skills/dev/SKILL.md", "---\ndescription: Start the dev server\n---\nRun it.")
    message = start(project).message.splitlines()[-1]
    assert "/check" in message and "/crud" not in message and "/dev" not in message


def test_the_launcher_reaches_the_path_whatever_the_folder_is_called(project, tmp_path):
    project.path = project.path.rename(project.path.with_name("it's $HOME 项目"))
    start(project, env={"CLAUDE_ENV_FILE": str(tmp_path / "env")})
    done = project.run(["sh", "-c", f". {tmp_path}/env && cd / && handrail --help"])
    assert done.stdout.startswith("Usage: handrail")


def test_old_sessions_are_pruned(project):
    for number in range(210):
        project.write(f".git/handrail/state/sessions/old-{number}/context-main", "")
    start(project)
    kept = [path.name for path in (project / ".git/handrail/state/sessions").iterdir()]
    assert len(kept) <= 200 and "old-209" in kept

"""The questionnaire, in a terminal and without one, and how its answers follow the repository."""

import os
import sys

import pexpect
import pytest

from copier_handrail.install import choices
from support.installing import skill
from support.shapes import SPRING, under

DOWN, ENTER, CLEAR = "\x1b[B", "\r", "\x15"
VUE_APP = {"dependencies": {"vue": "^3.4.0", "pinia": "^2"}, "scripts": {"test": "vitest run"}}


def answer(site, arguments, steps):
    """Wait for each text and type its keys. Returns all that the terminal showed."""
    command = ["-I", "-m", "copier", *arguments]
    env = {**os.environ, "PROMPT_TOOLKIT_NO_CPR": "1"}  # else each question waits a second for the cursor's position
    terminal = pexpect.spawn(
        sys.executable, command, cwd=site.path, env=env, encoding="utf-8", dimensions=(50, 160), timeout=40
    )
    shown = ""
    for text, keys in [*steps, (pexpect.EOF, "")]:
        terminal.expect_exact(text)
        shown += terminal.before + (text if keys else "")
        if keys:
            terminal.send(keys)
    terminal.close()
    assert terminal.exitstatus == 0, shown
    return shown


def test_the_questionnaire_in_a_terminal(site, template):
    site.write("web/package.json", VUE_APP)
    steps = [
        ("Language of the questions", DOWN + ENTER),
        ("以上是否正确", "n"),
        ("项目名称", CLEAR + ENTER),
        ("请输入一行名称", "商城 {{ x }}" + ENTER),
        ("后端框架", DOWN + ENTER),  # from the last choice round to the first
        ("检测到 vue，依据：web/package.json", ENTER),
        ("移动端", ENTER),
        ("数据库", DOWN + ENTER),
        ("后端所在目录", CLEAR + "../api" + ENTER),
        ("请输入仓库内的目录", CLEAR + "server" + ENTER),
        ("Web 前端所在目录", ENTER),
        ("持久层框架", ENTER),
        ("基础包名", CLEAR + "com.example.shop" + ENTER),
        ("运行测试的命令", CLEAR + "make test" + ENTER),
        ("质量保障", " " + ENTER),  # unticks the first skill
        ("团队使用的编程代理", ENTER),
    ]

    shown = answer(site, ["copy", "--trust", str(template.path), "."], steps)

    expected = {
        "language": "zh",
        "project_name": "商城 {{ x }}",
        "backend": "spring",
        "web": "vue",
        "database": "mysql",
    }
    expected |= {
        "backend_dir": "server",
        "web_dir": "web",
        "base_package": "com.example.shop",
        "test_command": "make test",
    }
    answers = site.answers()
    assert {name: answers[name] for name in expected} == expected
    assert {"api-development", "ui-pc"} <= set(answers["skills"])
    assert not {"crud-development", "ui-mobile"} & set(answers["skills"])
    assert "移动端所在目录" not in shown and "后端的编程语言" not in shown
    assert "Handrail 已安装到" in shown and " update --trust" in shown

    site.commit()
    answer(site, ["update", "--trust", "--skip-answered", "--ask=test_command"], [("make test", " -j" + ENTER)])
    assert site.answers() == {**answers, "test_command": "make test -j"}


def test_a_detected_stack_takes_two_questions(site, template):
    for path, content in {**under("server", SPRING), "web/package.json": VUE_APP}.items():
        site.write(path, content)

    shown = answer(site, ["copy", "--trust", str(template.path), "."], [("Language", ENTER), ("Is this right?", ENTER)])

    assert "Spring Boot in server/ (from server/pom.xml)" in shown and "(cd server && mvn -B test)" in shown
    assert "Project name" not in shown and "Running task" not in shown
    assert (site.answers()["backend"], site.answers()["web_dir"]) == ("spring", "web")
    assert "overview_confirmed" not in site.answers()


def test_a_part_keeps_its_folder_when_its_stack_changes(site, template):
    site.write("package.json", {"dependencies": {"express": "4"}})
    site.copy(template, skills=[])
    for backend in ("other", "go"):
        site.copy(template, backend=backend)
        assert site.answers()["backend_dir"] == "."


def test_answers_given_with_d_are_kept_even_where_the_question_is_not_asked(site, template):
    given = {"persistence": "prisma", "base_package": "a.b", "mobile_dir": "app", "lint_command": "make lint"}
    given |= {"libraries": ["lombok"], "backend_language": "ruby", "test_command": ""}
    assert "-d langauge had no effect" in site.copy(template, langauge="zh", **given)
    site.write("package.json", VUE_APP)
    site.update()
    assert {name: site.answers()[name] for name in given} == given


def test_detected_answers_follow_the_repository_and_the_stack(site, template):
    site.copy(template, web="vue")
    assert not [path for path in site.path.iterdir() if not path.name.startswith(".")]

    site.write("ui/package.json", VUE_APP)
    site.write(
        "ui/src/stores/cart.ts", "export const useCart = defineStore('cart', () => {\n" + "  // state\n" * 30 + "})\n"
    )
    site.edit(".copier-answers.yml", lambda text: text.replace("lint_command: ''", "lint_command: typed by hand"))
    assert "web_dir: " in site.update()
    assert (site.answers()["web_dir"], site.answers()["lint_command"]) == ("ui", "typed by hand")
    assert "ui/src/stores/cart.ts" in site.read(skill("store-pc"))
    assert (site / "ui/.claude/settings.json").exists()

    (site / "ui/src/stores/cart.ts").unlink()
    site.copy(template, backend="django")
    assert "cart.ts" not in site.read(skill("store-pc"))
    assert site.answers()["persistence"] == "django" and (site / skill("api-development")).exists()


@pytest.mark.parametrize(
    ("given", "advice"),
    [
        ({"backend": "rails"}, "Use one of: spring, "),
        ({"language": "zh", "skills": "ui-pc,store-pc"}, "[git-workflow, ui-pc]"),
    ],
)
def test_a_wrong_d_value_is_refused_with_what_to_type(site, template, given, advice):
    assert advice in site.copy(template, fails=True, **given)
    assert site.snapshot() == {}


@pytest.mark.parametrize(
    ("name", "good", "bad"),
    [
        (
            "web_dir",
            [".", "", "./web/", "apps\\web", "前端 代码", "..web"],
            ["/srv", "../web", "a/../..", "~/web", "C:\\web", ".git"],
        ),
        ("project_name", ['a "b" {c}', "商城"], ["", "  ", "a\nb", None]),
        ("skills", [[], ["ui-pc"]], ["ui-pc", ["ui-web"], [["ui-pc"]]]),
        ("references", [{}, {"ui-pc": ["a.vue"]}], [[], {"ui-pc": "a.vue"}]),
        ("packs", [[], ["git@host:a/rules.git#v1", "../more/"]], ["a", ["a/rules", "b/Rules.git"], [".."], [1]]),
        ("mobile", ["flutter", "none"], ["other", "vue", "Flutter"]),
    ],
)
def test_what_each_answer_may_be(name, good, bad):
    assert [value for value in good + bad if choices.problem(name, value)] == bad

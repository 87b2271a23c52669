"""The ways to get Handrail: the documented uvx command, the wheel, and an editable install."""

import os
import shlex
import shutil

import pytest

from copier_handrail.install.answers import COPIER
from support.installing import SKILL_SOURCE, Site, skill
from support.tools import ROOT, need, python_of

pytestmark = pytest.mark.slow


def installed_script(site, name, *requirement):
    """The `handrail` script of a new environment."""
    environment = site.path.parent / name
    site.expect([need("uv"), "venv", environment])
    site.expect([need("uv"), "pip", "install", "--python", environment, *requirement])
    return environment / "bin/handrail"


def wheel_script(site, upstream, name):
    """Built by way of a source distribution, as `uv build` does, and installed where no checkout is."""
    dist = site.path.parent / f"{name}-dist"
    site.expect([need("uv"), "build", "--out-dir", dist, upstream.path])
    return installed_script(site, name, *dist.glob("*.whl"))


def test_the_documented_command_installs_from_a_git_url_and_its_closing_command_updates(site, upstream):
    need("uvx")
    source = f"git+file://{upstream.path}"
    assert COPIER in (ROOT / "docs/adopting.md").read_text(encoding="utf-8")
    old_python_first = {"PATH": f"{os.path.dirname(python_of('3.9'))}{os.pathsep}{os.environ['PATH']}"}
    output = site.expect([*shlex.split(COPIER), "copy", "--trust", "--defaults", source, "new"], env=old_python_first)
    project = Site(site / "new")  # a folder of a larger repository
    site.commit()
    upstream.release({SKILL_SOURCE: lambda text: f"{text}Upstream fix.\n"})

    (update,) = (line for line in output.splitlines() if COPIER in line)
    project.expect([*shlex.split(update), "--defaults"])

    assert "Upstream fix." in project.read(skill("git-workflow"))


def test_a_project_from_one_wheel_updates_from_a_later_wheel_on_another_machine(site, upstream, tmp_path):
    first = wheel_script(site, upstream, "first")
    upstream.release({SKILL_SOURCE: lambda text: f"{text}Upstream fix.\n"})
    later = wheel_script(site, upstream, "later")
    shutil.rmtree(upstream.path)
    site.write(".copier-answers.yml", "_src_path: gh:other/template\n")

    assert "Run `handrail init`" in site.expect([first, "check"], fails=True)
    assert "  handrail update" in site.expect(
        [first, "init", "-d", "backend=go", site.path, "--defaults"], cwd=tmp_path
    )
    site.edit(skill("git-workflow"), lambda text: text.replace("\n## ", "\nOur rule.\n\n## ", 1))
    site.commit()
    site.expect([later, "update", "--defaults"], cwd=site / ".claude", env={"COPIER_CACHE_DIR": str(tmp_path / "cold")})

    assert "Our rule." in site.read(skill("git-workflow")) and "Upstream fix." in site.read(skill("git-workflow"))
    assert site.answers(".copier-answers.handrail.yml")["backend"] == "go"
    site.commit()
    assert "Upgrade copier-handrail" in site.expect([first, "update", "--defaults"], fails=True)
    site.expect([later, "update", "--defaults", "-d", "language=zh"])  # with the cache that the first wheel filled
    assert "已移除" in site.expect([later, "remove", "--yes"], cwd=site / ".claude/skills")


def test_an_editable_install_uses_its_checkout(site, upstream):
    script = installed_script(site, "editable", "--editable", upstream.path)
    site.expect([script, "init", "--defaults"])
    assert site.answers()["_src_path"] == str(upstream.path)
    assert upstream.git("status", "--porcelain") == ""

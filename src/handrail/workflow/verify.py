"""`dev verify`: Handrail runs the tests and the checks itself, and remembers which source passed."""

from __future__ import annotations

import os
import sys
import time

from ..core.files import read_text, stamp
from . import access, own_work, tree
from .report import Outcome

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..core.project import Project
    from .feature import Feature

SHOWN_CHARACTERS = 6_000
RUNNER_SILENT_SECONDS = 15

PASSED = {
    "en": "`{command}` and the checks passed. Run `handrail dev next`.",
    "zh": "`{command}` 和检查规则都已通过。请运行 `handrail dev next`。",
}
CHECKS_ONLY = {
    "en": "The checks passed. There is no test command, so no tests ran. Run `handrail dev next`.",
    "zh": "检查规则已通过。项目没有测试命令，因此没有运行测试。请运行 `handrail dev next`。",
}
WAIVED = {
    "en": "The checks passed. The user has waived `{command}`, so it did not run. Run `handrail dev next`.",
    "zh": "检查规则已通过。用户已豁免 `{command}`，因此没有运行它。请运行 `handrail dev next`。",
}
MAY_BE_WAIVED = {
    "en": "If the command could not pass here before this feature either, show the user why, and run `handrail dev "
    'waive "<reason>"`, which they have to allow.',
    "zh": "如果这条命令在开发本功能之前就无法通过，请向用户说明原因，"
    '并运行 `handrail dev waive "<原因>"`，由用户确认。',
}
RUNNING = {
    "en": "`{command}` is still running. Change no code, and run `handrail dev verify` again to go on waiting.",
    "zh": "`{command}` 仍在运行。不要修改代码，再次运行 `handrail dev verify` 继续等待。",
}
FAILED = {
    "en": "`{command}` failed with exit code {code}:\n{output}",
    "zh": "`{command}` 失败，退出码 {code}：\n{output}",
}
STOPPED = {
    "en": "`{command}` was stopped: it ran past {seconds} s, or printed without end. Look for a test that waits, or a "
    'watch mode. For a suite that is just long, the user can raise "dev": {{"test_seconds"}} in '
    "handrail.json.\n{output}",
    "zh": "`{command}` 已被终止：运行超过 {seconds} 秒，或输出不止。请检查是否有测试在等待，或处于监听模式。"
    '如果测试本来就慢，用户可以调大 handrail.json 中的 "dev": {{"test_seconds"}}。\n{output}',
}
MOVED = {
    "en": "Code changed while the tests ran, so their result does not count. Run `handrail dev verify` again.",
    "zh": "测试运行期间代码发生了变化，结果作废。请再次运行 `handrail dev verify`。",
}
CHECKS_FAILED = {"en": "The checks found errors:\n{findings}", "zh": "检查规则发现错误：\n{findings}"}


def settings(project: Project) -> dict[str, Any]:
    command = project.facts.get("test_command", "")
    # The client gives a shell command two minutes, so a longer suite is waited for in several calls.
    return project.choices(
        "dev", {"test_command": command, "test_seconds": 900, "wait_seconds": 100, "spec_folder": "docs/specs"}
    )


def test_command(project: Project) -> str:
    return str(settings(project)["test_command"]).strip()


def verify(project: Project, feature: Feature) -> Outcome:
    from ..checks.report import for_people

    command = test_command(project)
    feature.verified = ""
    feature.save(project)
    code = tree.verification(tree.code_only(tree.differences(project.root, feature.base)), command)
    runs_tests = command not in ("", feature.waived_command)
    failure = _test_failure(project, feature, code, command) if runs_tests else ""
    if failure is None:
        return Outcome("GUIDED", project.say(RUNNING, command=command), feature)
    files = tree.differences(project.root, feature.base)
    faults = [failure or (project.say(MOVED) if tree.verification(tree.code_only(files), command) != code else "")]
    if failure:
        faults.append(project.say(MAY_BE_WAIVED))
    feature.failed_command = command if failure else ""
    findings = own_work.findings(project, feature, files)
    if errors := [found for found in findings if found.severity == "error" or access.lacks_usual_check(found)]:
        faults.append(project.say(CHECKS_FAILED, findings=for_people(project, errors)))
    if any(faults):
        feature.has_failed = True
        feature.save(project)
        return Outcome("ERROR", "\n\n".join(filter(None, faults)), feature)
    feature.verified = tree.verification(files, command)
    feature.save(project)
    return Outcome(
        "READY", project.say(PASSED if runs_tests else WAIVED if command else CHECKS_ONLY, command=command), feature
    )


def end_runs(project: Project, feature: Feature) -> None:
    """A runner stops when its folder goes."""
    import shutil

    shutil.rmtree(_runs_folder(project, feature), ignore_errors=True)


def _runs_folder(project: Project, feature: Feature) -> str:
    return os.path.join(project.writable_state(), "verify", feature.slug)


def _test_failure(project: Project, feature: Feature, code_mark: str, command: str) -> str | None:
    """Start the tests, or rejoin the run of the same code. Empty if they passed; None if they are still running."""
    import subprocess

    limits = settings(project)
    run = os.path.join(_runs_folder(project, feature), code_mark)
    result = os.path.join(run, "result")
    last_beat = (stamp(run) or (0, 0))[0] / 1e9
    if not os.path.exists(result) and time.time() - last_beat > RUNNER_SILENT_SECONDS:
        end_runs(project, feature)
        os.makedirs(run)
        runner = [sys.executable, "-I", "-S", os.path.join(os.path.dirname(__file__), "runner.py")]
        arguments, nowhere = [run, str(limits["test_seconds"]), command], subprocess.DEVNULL
        subprocess.Popen(
            runner + arguments, cwd=project.root, stdin=nowhere, stdout=nowhere, stderr=nowhere, start_new_session=True
        )
    deadline = time.monotonic() + limits["wait_seconds"]
    while not (code := read_text(result)):
        if time.monotonic() > deadline:
            return None
        time.sleep(0.02)
    output = (read_text(os.path.join(run, "output")) or "").strip()[-SHOWN_CHARACTERS:]
    end_runs(project, feature)
    if code == "0":
        return ""
    text = STOPPED if code == "stopped" else FAILED
    return project.say(text, command=command, code=code, seconds=limits["test_seconds"], output=output)

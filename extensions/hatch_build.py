"""Put the template's git history in the wheel: Copier updates a project from the commit that it was made from."""

from __future__ import annotations

import os
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

BUNDLE = "extensions/copier_handrail/template.bundle"
TEMPLATE_PATHS = ("copier.yml", "CHANGELOG*.md", "extensions", "src", "template")
# Copier's author for uncommitted changes. A project records the commit before such a one, which later wheels have.
DRAFT_AUTHOR = {
    f"GIT_{role}_{field}": value
    for role in ("AUTHOR", "COMMITTER")
    for field, value in (("NAME", "Copier"), ("EMAIL", "copier@copier"))
}


class BundleHook(BuildHookInterface):  # type: ignore[type-arg]
    _scratch = ""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable" or Path(self.root, BUNDLE).exists():  # a source distribution has it already
            return
        self._scratch = tempfile.mkdtemp()
        bundle = f"{self._scratch}/template.bundle"
        _bundle(Path(self.root), f"{self._scratch}/history.git", bundle)
        build_data["force_include"][bundle] = BUNDLE.removeprefix("extensions/" if self.target_name == "wheel" else "")

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if self._scratch:
            shutil.rmtree(self._scratch)


def _bundle(root: Path, repository: str, bundle: str) -> None:
    def git(*arguments: str) -> str:
        command = ["git", f"--git-dir={repository}", f"--work-tree={root}", *arguments]
        return subprocess.check_output(command, cwd=root, env=os.environ | DRAFT_AUTHOR, text=True).strip()

    git("init", "--quiet", "--initial-branch=main")
    parents = []
    if (root / ".git").exists() and not (root / ".git/shallow").exists():  # else the wheel starts a history of its own
        git("fetch", "--quiet", "--no-tags", str(root), "HEAD")
        git("read-tree", "FETCH_HEAD")
        parents = ["-p", "FETCH_HEAD"]
    git("add", "--all", "--", *TEMPLATE_PATHS)
    tree = git("write-tree")
    is_committed = parents and tree == git("rev-parse", "FETCH_HEAD^{tree}")
    git("update-ref", "HEAD", "FETCH_HEAD" if is_committed else git("commit-tree", *parents, "-m", "Draft", tree))
    git("bundle", "create", "--quiet", bundle, "HEAD", "main")

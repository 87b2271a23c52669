"""Running the repository's own formatter on generated text, since its lint may demand exactly that output."""

from __future__ import annotations

import json
import os
import subprocess
from collections.abc import Mapping

from .repository import Repository

# One process for all the files: Prettier takes longer to start than to format them.
_PRETTIER = """
const prettier = require('prettier');
const files = JSON.parse(require('fs').readFileSync(0, 'utf8'));
Promise.all(files.map(async ([filepath, text]) => {
  const options = await prettier.resolveConfig(filepath, { editorconfig: true });
  return prettier.format(text, { ...options, filepath, endOfLine: 'lf' });
})).then((texts) => console.log(JSON.stringify(texts)));
"""
_BIOME = """
const biome = require.resolve('@biomejs/biome/bin/biome');
const files = JSON.parse(require('fs').readFileSync(0, 'utf8'));
const { execFileSync } = require('child_process');
const format = ([path, input]) =>
  execFileSync(process.execPath, [biome, 'format', `--stdin-file-path=${path}`], { input, encoding: 'utf8' });
console.log(JSON.stringify(files.map((file) => (file[0].endsWith('.vue') ? file[1] : format(file)))));
"""
# Each one's package, the start of its settings' file names, and the script that runs it.
TOOLS = {"@biomejs/biome": (("biome.json",), _BIOME), "prettier": ((".prettierrc", "prettier.config."), _PRETTIER)}


class Formatter:
    def __init__(self, repository: Repository, folder: str) -> None:
        self._root, self._folder = repository.root, folder
        near = [path for path in repository.paths if path.rpartition("/")[0] in ("", self._folder.rstrip("/"))]
        names = [path.rpartition("/")[2] for path in near]
        set_up = (tool for tool, (marks, _) in TOOLS.items() if any(name.startswith(marks) for name in names))
        manifest = repository.read(f"{folder}package.json")
        self.tool = next((tool for tool in set_up if f'"{tool}":' in manifest), "")

    def formatted(self, files: Mapping[str, str]) -> dict[str, str] | None:
        """None if the repository has a formatter that cannot be run."""
        if not self.tool:
            return dict(files)
        given = json.dumps([[path.removeprefix(self._folder), text] for path, text in files.items()])
        command, folder = ["node", "-e", TOOLS[self.tool][1]], os.path.join(self._root, self._folder)
        try:
            done = subprocess.run(
                command, cwd=folder, input=given.encode(), capture_output=True, timeout=60, check=True
            )
            return dict(zip(files, json.loads(done.stdout)))
        except (OSError, ValueError, subprocess.SubprocessError):
            return None

    def edited(self, path: str, old: str, new: str | None) -> str | None:
        """A team's own file after an edit: formatted only if it was before."""
        if new is None or new == old:
            return new
        folder, _, name = path.rpartition("/")
        both = self.formatted({path: new, f"{folder}/old-{name}": old})
        return both[path] if both and old in both.values() else new

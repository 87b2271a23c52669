"""How a command answers under `--json`. Not for hooks or `check`, which cannot afford to import `json`."""

from __future__ import annotations

import json

JSON_HELP = {"en": "answer in JSON", "zh": "以 JSON 输出"}


def as_json(answer: object) -> str:
    """One line, in which Chinese stays readable."""
    return json.dumps(answer, ensure_ascii=False)

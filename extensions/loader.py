"""The one file that Copier loads. It gives templates the globals `handrail`, `_install` and `_question`."""

from __future__ import annotations

import hashlib
import importlib
import importlib.util
import sys
from pathlib import Path

from jinja2 import Environment
from jinja2.ext import Extension


class Handrail(Extension):
    def __init__(self, environment: Environment) -> None:
        super().__init__(environment)
        # An update renders two versions in one process, so each checkout's package gets a name of its own.
        package = Path(__file__).parent / "copier_handrail" / "__init__.py"
        name = "copier_handrail_" + hashlib.sha256(bytes(package)).hexdigest()[:12]
        spec = importlib.util.spec_from_file_location(name, package)
        assert spec
        sys.modules.setdefault(name, importlib.util.module_from_spec(spec))
        environment.globals["handrail"] = importlib.import_module(f"{name}.template_api")
        environment.globals.update(importlib.import_module(f"{name}.install").jinja_globals())

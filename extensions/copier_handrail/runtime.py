"""Modules of the project runtime, for the logic that installing shares with it."""

from __future__ import annotations

import importlib
import sys
from types import ModuleType

from .sources import PACKAGE


def module(name: str) -> ModuleType:
    """`handrail.<name>` from this checkout of the template, whichever other version is loaded."""
    package = f"{__package__}_runtime"
    sys.modules.setdefault(package, ModuleType(package)).__path__ = [str(PACKAGE)]
    return importlib.import_module(f"{package}.{name}")

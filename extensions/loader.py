"""The one file that Copier loads. It gives templates the globals `handrail`, `_install` and `_question`."""

from __future__ import annotations

import functools
import importlib
import importlib.util
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from types import ModuleType
from typing import Any

from jinja2 import Environment
from jinja2.ext import Extension

ROOT = Path(__file__).parents[1]
PACKAGES = {"handrail": ROOT / "src/handrail", "copier_handrail": ROOT / "extensions/copier_handrail"}


class Checkout:
    """This checkout's two packages.

    An update renders the old version and the new one in one process, which may have a third installed. So each
    checkout's modules are in `sys.modules` only while a template is calling into them.
    """

    def __init__(self) -> None:
        self._modules: dict[str, ModuleType] = {}
        self._is_active = False
        for name, folder in PACKAGES.items():
            spec = importlib.util.spec_from_file_location(name, folder / "__init__.py")
            assert spec and spec.loader
            self._modules[name] = importlib.util.module_from_spec(spec)
            spec.loader.exec_module(self._modules[name])

    @contextmanager
    def active(self) -> Iterator[None]:
        if self._is_active:
            yield
            return
        others, self._is_active = _exchange(self._modules), True
        try:
            yield
        finally:
            self._modules, self._is_active = _exchange(others), False


def _exchange(modules: dict[str, ModuleType]) -> dict[str, ModuleType]:
    prefixes = tuple(f"{name}." for name in PACKAGES)
    taken = {name: sys.modules.pop(name) for name in list(sys.modules) if name in PACKAGES or name.startswith(prefixes)}
    sys.modules.update(modules)
    return taken


class CalledInCheckout:
    """An object whose functions run with their checkout's modules in place."""

    def __init__(self, checkout: Checkout, target: object) -> None:
        self._checkout, self._target = checkout, target

    def __getattr__(self, name: str) -> Any:
        return self._checkout.active()(getattr(self._target, name))


class Handrail(Extension):
    def __init__(self, environment: Environment) -> None:
        super().__init__(environment)
        # Copier compiles the same few strings some two thousand times, which is a third of an update.
        environment.from_string = functools.cache(environment.from_string)  # type: ignore[assignment,method-assign]
        checkout = Checkout()
        with checkout.active():
            objects = importlib.import_module("copier_handrail.install").jinja_globals()
            objects["handrail"] = importlib.import_module("copier_handrail.template_api")
        environment.globals.update({name: CalledInCheckout(checkout, target) for name, target in objects.items()})

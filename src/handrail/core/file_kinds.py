"""What kind of file a path names, in any stack."""

from __future__ import annotations

from . import notes
from .globs import best_match

TESTS = [
    "**/{test,tests,__tests__,__mocks__,spec,e2e,cypress,testdata,integration_test}/**",
    "{test_*.py,conftest.py,tests.py,*_test.*,*_spec.rb,*.test.*,*.spec.*,*.e2e-spec.*}",
]
DOCUMENTS = ["/*.{md,rst,adoc}", "**/{doc,docs}/**/*.{md,rst,adoc,txt}", "{readme,changelog}*.md"]
SCREENS = "*.{vue,nvue,uvue,tsx,jsx,svelte,css,scss,less,dart,wxml,wxss}"
SCHEMA = [
    "*.{sql,prisma}",
    "**/{migration,migrations,migrate,alembic,db/changelog,drizzle,flyway,liquibase}/**",
    "**/db/schema.{rb,ts}",
    f"!{SCREENS}",
]


def is_test(path: str) -> bool:
    return best_match(TESTS, path) > 0


def is_document(path: str) -> bool:
    return notes.is_note(path) or best_match(DOCUMENTS, path) > 0

"""The sample schema that every target is tested on."""

import json
import sys
from pathlib import Path

SCHEMAS = {path.stem: path.read_text(encoding="utf-8") for path in sorted(Path(__file__).parent.glob("*.sql"))}
TABLES = ["b_coupon", "warehouses", "country", "tax_rate", "order"]


def crud(project, *arguments, built_in=True, **options):
    """`handrail crud ... --json` with the tests' own libraries, so without uv. Gives the answer."""
    program = [sys.executable, project / ".claude/handrail", "--has-libraries"]
    done = project.run([*program, "crud", *map(str, arguments), *["--built-in"] * built_in, "--json"], **options)
    assert done.stdout, done.stderr
    return json.loads(done.stdout)


def generate(project, dialect, *arguments, tables=TABLES):
    """Put the sample schema in the project and generate its tables. Gives the answers by table."""
    project.write("db/schema.sql", SCHEMAS[dialect])
    answers = {table: crud(project, table, "--sql", "db/schema.sql", *arguments) for table in tables}
    assert all(answer["status"] == "READY" for answer in answers.values()), answers
    return answers

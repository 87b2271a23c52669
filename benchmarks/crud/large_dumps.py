"""Times `handrail crud --describe` on 50 MB dumps of several shapes: uv run python benchmarks/crud/large_dumps.py"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

DESCRIBE = """import sys
from handrail.core.project import Project
from handrail.crud.command import main
main(Project(".", ".claude"), ["--describe", "--json", "--sql", sys.argv[1]])"""
TABLES, BYTES = 100, 50 << 20
MYSQL = "CREATE TABLE `t` (`id` bigint AUTO_INCREMENT PRIMARY KEY, `name` text COMMENT 'a') ENGINE=InnoDB;\n"
ROW = "(1,'it\\'s; a -- name /* x */',12.5,NULL,'2024-01-01 00:00:00','中文 and some longer text')"
# What comes before, is repeated in, and comes after each table's data.
SHAPES = {
    "mysqldump": (f"{MYSQL}INSERT INTO `t` VALUES ", f"{ROW},", f"{ROW};\n"),
    "one INSERT a row": (MYSQL, f"INSERT INTO `t` VALUES {ROW};\n", ""),
    "escaped blobs": (f"{MYSQL}INSERT INTO `t` VALUES (1,'", "ab\\0\\'", "');\n"),
    "pg_dump": ('CREATE TABLE "t" (id bigserial, name jsonb);\nCOPY "t" FROM stdin;\n', "1\tit's; -- x\n", "\\.\n"),
}

with tempfile.NamedTemporaryFile(suffix=".sql") as dump:
    for shape, (head, row, tail) in SHAPES.items():
        data = row * (BYTES // TABLES // len(row.encode())) + tail
        named = (head.replace("`t`", f"`t{number}`").replace('"t"', f'"t{number}"') for number in range(TABLES))
        Path(dump.name).write_text("".join(each + data for each in named), encoding="utf-8")
        command = [sys.executable, "-c", DESCRIBE, dump.name]
        before = sum(os.times()[2:4])
        assert len(json.loads(subprocess.check_output(command))["tables"]) == TABLES
        print(f"{shape:<18} {sum(os.times()[2:4]) - before:.1f} s of CPU")

"""Template filters that keep a schema's names and comments text in whatever language they are written into."""

from __future__ import annotations

import html
import json
import re

# Words that MySQL, MariaDB, PostgreSQL, SQLite or H2 reserves.
SQL_RESERVED = """accessible add all alter analyse analyze and any array as asc asymmetric authorization autoincrement
    before between bigint binary blob both by call cascade case cast change char character check collate collation
    column commit concurrently condition constraint continue convert create cross cube cume_dist current_catalog
    current_date current_path current_role current_schema current_time current_timestamp current_user cursor database
    databases day dec decimal declare default deferrable delayed delete dense_rank desc describe deterministic distinct
    div do double drop dual each else elseif empty enclosed end escape escaped except exists exit explain false fetch
    first_value float for force foreign freeze from full fulltext function generated get grant group grouping groups
    having hour if ignore ilike in index infile initially inner inout insert int integer intersect interval into is
    isnull iterate join key keys kill lag last_value lateral lead leading leave left like limit linear lines load
    localtime localtimestamp lock long loop manual match maxvalue minus minute mod modifies month natural not nothing
    notnull null numeric of offset on only optimize option optionally or order out outer outfile over overlaps
    parallel partition percent_rank placing precision primary procedure purge qualify range rank read reads real
    recursive references regexp release rename repeat replace require resignal restrict return returning revoke right
    rlike row row_number rownum rows schema schemas second select sensitive separator session_user set show signal
    similar smallint some spatial specific sql sqlstate ssl starting stored symmetric system system_user table
    tablesample terminated then tinyint to top trailing transaction trigger true uescape undo union unique unknown
    unlock unsigned update usage use user using utc_date utc_time utc_timestamp value values varchar variadic varying
    verbose virtual when where while window with write xor year year_month zerofill"""

_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ufeff]")


def literal(value: object, quote: str = '"') -> str:
    """A string, number or boolean as a literal of Java, TypeScript and Go. Strings and numbers suit Python too."""
    if not isinstance(value, str):
        return json.dumps(value)
    short = {"\n": "\\n", "\r": "\\r", "\t": "\\t"}
    text = value.replace("\\", "\\\\").replace(quote, f"\\{quote}")
    text = _UNPRINTABLE.sub(lambda match: short.get(match[0], f"\\u{ord(match[0]):04x}"), text)
    # `</script>` would end a Vue file's script even inside a string.
    return quote + re.sub(r"<(?=[/!]|script)", r"\\u003c", text, flags=re.IGNORECASE) + quote


def python_literal(value: object) -> str:
    return literal(value) if isinstance(value, str) else repr(value)


def comment(text: str) -> str:
    """One line that is safe in any comment or docstring: it can close none, and Java finds no `\\u` escape in it."""
    text = " ".join(_UNPRINTABLE.sub(" ", text).split()).replace("\\", "/").replace('"', "'")
    return re.sub(r"\*(?=/)|/(?=\*)|-(?=-)|<(?=[/!a-zA-Z])|[{$#](?=\{)|@(?=\w)|'(?='')", r"\g<0> ", text)


def markup(text: str) -> str:
    """Text or a plain attribute's value in HTML, XML, JSX or a Vue template."""
    return html.escape(_UNPRINTABLE.sub(" ", text)).replace("{", "&#123;").replace("}", "&#125;")


def sql_name(name: str, dialect: str) -> str:
    """A table's or column's name, quoted if it has to be."""
    plain = r"[a-z_][a-z0-9_]*" if dialect == "postgresql" else r"[A-Za-z_][A-Za-z0-9_]*"
    if re.fullmatch(plain, name) and name.lower() not in SQL_RESERVED.split():
        return name
    quote = "`" if dialect == "mysql" else '"'
    return quote + name.replace(quote, quote * 2) + quote


def sql_literal(value: object, dialect: str) -> str:
    if not isinstance(value, str):
        return json.dumps(value)
    text = _UNPRINTABLE.sub(" ", value).replace("'", "''")
    return "'" + (text.replace("\\", "\\\\") if dialect == "mysql" else text) + "'"

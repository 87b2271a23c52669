"""Taking credentials out of a command before it is logged or shown."""

from __future__ import annotations

KEPT_CHARACTERS = 300
_VALUE = r"""(?:"[^"]*"?|'[^']*'?|[^\s"';&|]+)"""
_SECRET_NAME = r"[\w.-]*(?:pass|pwd|secret|token|key|credential|auth|cookie|signature|dsn)[\w.-]*"
# The first group of each is kept and the rest of the match is hidden.
PATTERNS = (
    r"(://)[^\s/]*(?=@)",
    r"(?i)(\b(?:bearer|basic|identified by|password) +)(?![=:])" + _VALUE,
    r"(?i)((?:authorization|cookie): *)[^\"'\n]+",
    rf"""(?i)(\b{_SECRET_NAME}\\?["']? *[=:] *){_VALUE}""",
    rf"(?i)(\s--?{_SECRET_NAME} +)(?!-){_VALUE}",
    rf"(\b(?:mysql\w*|mariadb[\w-]*)\b[^;&|]*? -p){_VALUE}",
    rf"(\b(?:sshpass|mongo\w*|login|cqlsh)\b[^;&|]*? -p *){_VALUE}",
    rf"(\b(?:(?:redis|valkey)-cli\b[^;&|]*? (?:-a|(?i:auth))|sqlcmd\b[^;&|]*? -P) *){_VALUE}",
    r"""((?:\s-u|--user)[ =]*["']?[^\s:]*:)\S+""",
    r"(\bsqlplus +(?:-\w+ +)*\w+/)[^\s@]+",
    r"()\b(?:sk[-_]|[rp]k_live_|gh[pousr]_|github_pat_|glpat-|xox[a-z]-|AKIA|AIza|eyJ|npm_|hf_)[\w.-]{8,}",
    r"()\b(?=[A-Za-z]*\d)[A-Za-z0-9+]{32,}",
    r"(-----BEGIN)[\s\S]*",
    # What is written into a file could be any secret under any name.
    r"""((?:echo|printf) +)(?:"[^"]*"|'[^']*'|[^>|;&"'])+(?=>|\| *(?:sudo )?tee|$)""",
    rf"(<<< *|\bsed +(?:-\S+ +(?:'' +)?)*){_VALUE}",
    r"""(<<-? *["']?\w+[^\n]*\n)[\s\S]*""",
)


def redacted(command: str) -> str:
    import re

    text = command[: 2 * KEPT_CHARACTERS]
    for pattern in PATTERNS:
        text = re.sub(pattern, r"\1***", text)
    return text[:KEPT_CHARACTERS] + "…" * (len(text) > KEPT_CHARACTERS)

"""Which column names are those of secrets."""

from __future__ import annotations

import re

from .names import Name

_SECRET = re.compile(
    r"(.*(password|passwd|pwd|passphrase|passcode|secret|token|credentials?)|(.+_)?(pass|salt|t?otp|cvv|cvc)"
    r"|(.+_)?(api|access|aes|app|client|enc|encryption|mac|mch|partner|pay|priv|private|secret|session|sign|signing|tls"
    r"|twofa)_?(v\d+_?)?key|(.+_)?(recovery|backup)_codes?|(.+_)?pin_(hash|digest))"
    r"(_?(hash|hashed|digest|crypt|salt|enc|key|history|hint|value|pem|content|data|v?\d+))*"
    r"|(hashed|encrypted)_.+|.+_(encrypted|ciphertext)"
)
_ANY_KEY = re.compile(r"(?:(.+)_)?key(?:_?(?:v?\d+|hash|pem|content|data))?")
_HOLDS_KEYS = re.compile(r"(.+_)?(key|credential|secret|token)")
# Keys that name or find something, and unlock nothing.
_LOOKUP = """action activity attr attribute biz bucket business cache category code column component config dedup dedupe
    def definition dict entity enum event external feature field file flag flow foreign form group hot i18n icon
    idempotence idempotency idempotent image index issue item job label lang locale lock lookup menu message meta metric
    model module msg name natural node object option oss page param parameter parent partition path perm permission
    primary process project prop property pub public publishable queue redis ref resource role route routing row rule s3
    search section setting shard short shortcut sort source storage tag target task template title topic translation
    type unique url value variable"""


def is_secret(table: str, column: str) -> bool:
    """There is no end to the services that issue keys, so a `..._key` is secret unless it is plainly for looking up."""
    name = Name.of(column).snake
    if _SECRET.fullmatch(name):
        return True
    if not (key := _ANY_KEY.fullmatch(name)):
        return False
    if not key[1]:
        return bool(_HOLDS_KEYS.fullmatch(Name.of(table).singular.snake)) or name != "key"
    return key[1].rpartition("_")[2] not in _LOOKUP.split()

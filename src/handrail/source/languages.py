"""Which language a file is written in."""

from __future__ import annotations

SUFFIXES = {
    "jvm": ("java", "kt"),
    "js": ("ts", "tsx", "js", "jsx", "mjs", "cjs", "vue", "svelte"),
    "python": ("py",),
    "go": ("go",),
    "php": ("php",),
    "csharp": ("cs",),
    "ruby": ("rb",),
    "dart": ("dart",),
}
_BY_SUFFIX = {suffix: language for language, suffixes in SUFFIXES.items() for suffix in suffixes}


def language_of(path: str) -> str:
    """Empty for a file that is not source code that we can outline."""
    return _BY_SUFFIX.get(path.rpartition(".")[2].lower(), "")

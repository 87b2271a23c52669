"""A short file name for a feature, from the request that started it."""

from __future__ import annotations

MOST_WORDS = 4
MOST_COLUMNS = 32  # a Chinese character counts as three
ENGLISH_FILLERS = """a an the i we you me us it its our my their this that these those to for of in on at by with
    from into as so and or be is are can could should must would will want wants need needs like able way
    please let lets allow add build create implement make new some each every own feature"""
CHINESE_FILLERS = """帮我 帮忙 请你 我们 我想 我要 想要 需要 希望 要能 能够 可以 实现 新增 增加 添加 开发 做一个
    加一个 一个 一批 一下 某个 某张 自己的 指定的 直接 功能 接口"""


def slug_of(request: str) -> str:
    """The first telling words of its first clause. A request that is short already stays as it is."""
    words = _words(request)
    if _fitting(words) != words:
        clause = request.translate(str.maketrans(",;:，。；：！？（(", "\n" * 11)).replace(". ", "\n")
        for filler in CHINESE_FILLERS.split():
            clause = clause.replace(filler, "")
        fillers = ENGLISH_FILLERS.split()
        telling = (
            [word for word in _words(line.lstrip("请给把为 ")) if word not in fillers] for line in clause.split("\n")
        )
        words = next(filter(None, telling), words)
    return "-".join(_fitting(words)) or "feature"


def _words(text: str) -> list[str]:
    return "".join(character if character.isalnum() else " " for character in text.lower().replace("'", "")).split()


def _fitting(words: list[str]) -> list[str]:
    kept: list[str] = []
    for word in words[:MOST_WORDS]:
        room = MOST_COLUMNS - len("".join(f"{each}-" for each in kept).encode())
        if len(word.encode()) > room:
            if not (kept and word.isascii()):  # Chinese has no spaces to stop at
                kept.append(word.encode()[: max(room, 0)].decode(errors="ignore"))
            break
        kept.append(word)
    return list(filter(None, kept))

"""Command patterns, for our rule tables and the team's: `docker|podman compose down -v|--volumes`.

The first token is the program. Plain tokens must be its next words, in order, with options and their values passed
over; `...` passes over any words. `-v`, `--volumes` and `--replicas=0` must be among the options, and `!token` must
be absent. `|` separates alternatives, `*` stands for any text, and letter case matters only in short options.
"""

from __future__ import annotations

from ..core.globs import name_fits
from ..shell.git_options import subcommand

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..shell.call import Call
    from .rule import Rule


def breaks(rule: Rule, call: Call) -> bool:
    return any(fits(pattern, call) for pattern in rule.patterns) and not rule.unless(call)


def fits(pattern: list[str], call: Call) -> bool:
    if not is_like(pattern[0], call.name):
        return False
    if call.name == "git":
        call = call.running(["git", *subcommand(call).words])
    arguments = call.arguments
    follows_option = [False] + [word[:1] == "-" and "=" not in word and word != "--" for word in arguments]
    words = [pair for pair in zip(arguments, follows_option) if pair[0][:1] != "-"]
    reached = {0}  # how many of the words the tokens so far can have used up
    for token in pattern[1:]:
        if token[0] in "-!":
            if _is_present(token.removeprefix("!"), call) == (token[0] == "!"):
                return False
            continue
        for index, (_, may_be_value) in enumerate(words):
            if index in reached and (may_be_value or token == "..."):
                reached.add(index + 1)
        if token != "...":
            reached = {index + 1 for index in reached if index < len(words) and is_like(token, words[index][0])}
        if not reached:
            return False
    return True


def is_like(token: str, word: str) -> bool:
    word = word.lower()
    return any(name_fits(choice, word) for choice in token.lower().split("|"))


def _is_present(token: str, call: Call) -> bool:
    for choice in token.split("|"):
        option, equals, value = choice.partition("=")
        if choice[:1] == "-" and equals:
            found = any(is_like(value, given) for given in call.values(option))
        elif choice[:1] == "-" and "*" not in choice:
            found = call.has(choice)
        else:
            found = any(is_like(choice, word) for word in call.arguments)
        if found:
            return True
    return False

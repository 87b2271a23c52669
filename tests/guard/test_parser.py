"""The shell parser against tree-sitter-bash, and word expansion against bash itself."""

import random
import subprocess

import pytest
import tree_sitter
import tree_sitter_bash

from handrail.shell.bash import DECLARATIONS, Parser
from handrail.shell.syntax import Block, Substitution, Text, Unreadable, Variable
from handrail.shell.walk import calls_of
from support.tools import need

THEIRS = tree_sitter.Parser(tree_sitter.Language(tree_sitter_bash.language()))
SYNTAX_TO_THEM = {"[", "[[", "unset", "time", *DECLARATIONS}
FORMS = [
    "{} && {}",
    "{} || {}",
    "{}; {}",
    "{}\n{}",
    "{} | {}",
    "( {} )",
    "{{ {}; }}",
    "if {}; then {}; else {}; fi",
    "while {}; do {}; done",
    "for x in a b; do {}; done",
    "case $x in a|b) {};; *) {};; esac",
    'show "a $( {} ) b"',
    "x=$( {} )",
    "compare <( {} )",
    "f() {{ {}; }}",
]
SIMPLE = ["find . -name 'a;b'", 'docker "$x" fi', "done_it > out 2>&1", "A=1 thenext \\; '$(no)'", "elsewhere a#b"]


def our_programs(script):
    for stage in (stage for chain in script for pipeline in chain for stage in pipeline):
        words = stage.words + [redirect.word for redirect in stage.redirects]
        if isinstance(stage, Block):
            words += [word for patterns, _ in stage.arms for word in patterns]
            for inner in (stage.body, *sum(stage.branches, ()), *(body for _, body in stage.arms)):
                yield from our_programs(inner)
        else:
            words += [word for _, values in stage.assignments for word in values]
            if stage.words and len(first := stage.words[0]) == 1 and isinstance(first[0], Text) and not first[0].quoted:
                yield first[0].text
        parts = [part for word in words for part in word]
        for part in parts:
            if isinstance(part, Variable):
                parts += part.operand
            elif isinstance(part, Substitution):
                yield from our_programs(part.script)


def their_programs(node):
    if node.type == "command_name" and node.children[0].type == "word" and b"\\" not in node.text:
        yield node.text.decode()
    for child in node.children:
        yield from their_programs(child)


def assert_same_programs(source, tree):
    ours, theirs = our_programs(Parser(source).script()), their_programs(tree)
    assert sorted(set(ours) - SYNTAX_TO_THEM) == sorted(set(theirs) - SYNTAX_TO_THEM), source


def test_labelled_commands_hold_the_programs_that_tree_sitter_finds(labelled):
    # tree-sitter takes `time` for the program, and misses a here-string's.
    sources = [case.input["command"] for case in labelled if case.tool == "Bash"]
    trees = {source: THEIRS.parse(source.encode()).root_node for source in sources if not source.startswith("time ")}
    readable = {source: tree for source, tree in trees.items() if not tree.has_error}
    assert len(readable) > 0.98 * len(trees)
    for source, tree in readable.items():
        assert_same_programs(source, tree)


def test_generated_scripts_hold_the_programs_that_tree_sitter_finds():
    chance = random.Random(3)

    def script(depth):
        if not depth or chance.random() < 0.2:
            return chance.choice(SIMPLE)
        return chance.choice(FORMS).format(*(script(depth - 1) for _ in range(3)))

    for source in (script(3) for _ in range(400)):
        assert_same_programs(source, THEIRS.parse(source.encode()).root_node)


def test_words_expand_as_bash_expands_them(tmp_path):
    chance = random.Random(4)
    pieces = ["a", "'b c'", '"d $v"', "$v.", "${v}", "\\ ", ".{x,y}", "{z}", '"\\$"']
    pieces += ["${none:-e}", "${f%.*}", "${f##*/}"]
    pieces += ["$(echo g)", "`echo h`", "$'i\\tj'", "/", "中", "'\"'", "${v:+k}"]
    lines = ["".join(chance.choices(pieces, k=chance.randint(1, 4))) for _ in range(300)]
    source = "v='p q'; f=dir/name.tar.gz\n" + "".join(f"printf '[%s]' {line}; echo\n" for line in lines)
    printed = subprocess.run([need("bash")], input=source, capture_output=True, encoding="utf-8", cwd=tmp_path).stdout
    calls = [call for call in calls_of(source, str(tmp_path)) if call.name == "printf"]
    assert ["".join(f"[{word}]" for word in call.arguments[1:]) for call in calls] == printed.splitlines()


@pytest.mark.parametrize("source", ["echo 'a", 'echo "a', "echo $(a", "if a; then b", "a |", "a && ", ")", "fi", "a >"])
def test_broken_syntax_is_unreadable(source):
    with pytest.raises(Unreadable):
        Parser(source).script()


def test_windows_line_ends_change_nothing():
    source = "cd /a \\\n  && cat <<EOF\nnot-run\nEOF\nif true; then\n  last b\nfi\n"
    words = [[call.words for call in calls_of(text, "/")] for text in (source, source.replace("\n", "\r\n"))]
    assert words[0] == words[1] and words[0][-1] == ["last", "b"]

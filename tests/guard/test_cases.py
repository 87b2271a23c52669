"""The labelled cases of benchmarks/guard, and what must hold for any input. No command here is ever run."""

import random
import shlex
from pathlib import Path

from handrail.clients.claude import Claude
from handrail.core.project import Project
from handrail.guard import families
from handrail.guard.judge import Reading
from handrail.shell.syntax import MAX_CHARACTERS


def test_every_labelled_case_gets_its_label(scorer, labelled, repository):
    answers = [(case, scorer.our_answer(case, repository.path)) for case in labelled]
    assert [(case.input, answer) for case, answer in answers if (answer == "pass") != (case.want == "pass")] == []
    reached = {answer.split()[-1] for _, answer in answers}
    assert {rule.id for rule in families.all_rules()} - reached == {"files.protected", "git.abort", "shell.too-large"}


def test_rules_have_their_own_ids_and_speak_both_languages():
    rules = families.all_rules()
    assert len({rule.id for rule in rules}) == len(rules)
    for rule in rules:
        for text in (rule.reason, rule.instead):
            assert text["en"].format().isascii() and not text["zh"].format().isascii(), rule.id


def test_every_module_with_rules_is_listed_as_a_family():
    modules = [path.stem for path in Path(families.FOLDER).glob("[a-z]*.py")]
    assert {name for name in modules if hasattr(families.family(name), "RULES")} == set(families.FAMILIES)


def test_wrapping_a_command_keeps_its_verdict_and_quoting_it_makes_it_data(scorer, labelled, repository):
    chance = random.Random(1)
    wrappers = ["bash -c {}", "sudo -E timeout 9 sh -c {}", "if true; then eval {}; fi", "true && (env A=1 zsh -c {})"]
    for case in chance.sample([case for case in labelled if case.tool == "Bash"], 150):
        quoted = shlex.quote(case.input["command"])
        wrapped = case._replace(input={"command": chance.choice(wrappers).format(quoted)})
        assert (scorer.our_answer(wrapped, repository.path) == "pass") == (case.want == "pass"), wrapped
        mentioned = case._replace(input={"command": f"git commit -m {quoted}"})
        assert scorer.our_answer(mentioned, repository.path) == "pass", mentioned


def test_mangled_commands_never_crash_the_guard(labelled, repository):
    chance = random.Random(2)
    commands = [(case.tool, case.input["command"].split(" ")) for case in labelled if "command" in case.input]
    spares = [word for _, words in commands for word in words] + ['""', "\0", "\x03", "\ud800", "{", "(", "--"] * 50
    project = Project(str(repository.path), str(repository / ".claude"))
    for tool, words in chance.choices(commands, k=1500):
        cut = chance.randrange(len(words))
        text = " ".join(words[:cut] + chance.sample(spares, chance.randrange(2)) + words[cut + chance.randint(0, 3) :])
        reading = Reading(project, Claude({}).tool_call(tool, {"command": text}))
        assert bool(reading.examine().findings) or not reading.failure


def test_commands_past_a_limit_ask(repository):
    for command in (
        "echo " + "a" * MAX_CHARACTERS,
        "echo " + "$(" * 500 + "true" + ")" * 500,
        "echo " + "${a:-" * 500 + "}" * 500,
        "sudo " * 500 + "true",
        "true; " * 6000,
        "python3 -c '" + "open(a);" * 20_000 + "'",
        "echo " + "{a,b}" * 40,
        "a=xx; " + "a=$a$a; " * 60,
        "for a in {a,b,c}{a,b,c}{a,b,c}; do " * 5 + "true" + "; done" * 5,
    ):
        verdict = repository.verdict(command)
        assert (verdict.decision, verdict.rule) == ("ask", "shell.too-large"), command[:40]
    assert repository.verdict("cat > a.txt <<'EOF'\n" + "some text\n" * 15_000 + "EOF") is None

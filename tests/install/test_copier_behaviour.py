"""What Handrail relies on in Copier although its documentation does not promise it, each shown on a tiny template.

If one of these fails with a new Copier, its docstring names the code that has to change.
"""

import builtins

import pytest
import yaml

from support.installing import Site, Template

EXTENSION = """\
import builtins
import os

from copier.errors import UserMessageError
from jinja2 import pass_context
from jinja2.ext import Extension


@pass_context
def note(context, label, result=""):
    options = context["_copier_conf"]
    builtins.notes.append((label, str(options["dst_path"]), dict(options["data"]), id(context.environment)))
    if label in options["data"].get("refuse", ""):
        raise UserMessageError(f"refused at {label}")
    return result


class Notes(Extension):
    def __init__(self, environment):
        environment.globals["note"] = note
        builtins.environments.append((environment, os.getcwd()))
"""
SETTINGS = {
    "_jinja_extensions": ["copier_template_extensions.TemplateExtensionLoader", "notes.py:Notes"],
    "_subdirectory": "project",
    "_message_before_copy": "{{ note('message') }}",
    "_tasks": [{"command": "false", "when": "{{ note('task in ' ~ _copier_operation, false) }}"}],
    "_migrations": [{"command": "false", "when": "{{ note('migration ' ~ _stage, false) }}"}],
    "colour": {
        "default": "{{ note('default', 'red') }}",
        "ask": "{{ note('ask', false) }}",
        "validator": "{{ note('validator', 'stale' if colour == 'old' else '') }}",
    },
}


@pytest.fixture(scope="module")
def runs(tmp_path_factory):
    """A copy, and an update after the stored answer went stale: what each printed, and each call of `note`."""
    folder = tmp_path_factory.mktemp("behaviour")
    template, site = Template(folder / "template"), Site(folder / "repository/site")
    template.write("copier.yml", yaml.safe_dump(SETTINGS))
    template.write("notes.py", EXTENSION)
    template.write("project/.copier-answers.yml.jinja", "{{ _copier_answers | to_nice_yaml }}")
    site.path.mkdir(parents=True)
    Site(site.path.parent).init()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(builtins, "environments", [], raising=False)  # kept alive, so that their ids differ

        def noted(run):
            patch.setattr(builtins, "notes", [], raising=False)
            return run(), builtins.notes

        found = {"copy": noted(lambda: site.copy(template.init()))}
        found["update"] = noted(site.update)
        site.edit(".copier-answers.yml", lambda text: text.replace("red", "old"))
        found["stale"] = noted(lambda: site.copy(template, "--overwrite"))
        found["answers"] = site.answers()
        found["refused"] = noted(lambda: site.copy(template, refuse="ask", fails=True))
        site.write(".copier-answers.yml", "{ broken")
        found["broken"] = noted(lambda: site.copy(template, refuse="message", fails=True))
        found["folder"], found["loaded in"] = str(site.path), [folder for _, folder in builtins.environments]
    return found


def labels(run):
    return [label for label, *_ in run[1]]


def test_a_false_task_condition_is_evaluated_once_and_prints_nothing(runs):
    """copier.yml: `_install.write`."""
    assert labels(runs["copy"]).count("task in copy") == 1 and "Running task" not in runs["copy"][0]


def test_an_update_evaluates_an_after_migration_once_and_last_in_the_project(runs):
    """copier.yml: `_migrations`."""
    assert labels(runs["update"]).count("migration after") == 1
    assert runs["update"][1][-1][:2] == ("migration after", ".") and "task in copy" not in labels(runs["update"])


def test_an_update_loads_the_extension_for_a_before_migration_while_in_the_starting_folder(runs):
    """steps.py: `_started_in`."""
    assert "migration before" in labels(runs["update"]) and set(runs["loaded in"]) == {runs["folder"]}


def test_an_update_first_replays_the_old_version_in_this_process_with_commit_among_its_data(runs):
    """steps.py: `is_replay`. merging.py: `hand_over`."""
    renders = [(folder == ".", "_commit" in data) for label, folder, data, _ in runs["update"][1] if label == "ask"]
    assert renders == [(False, True), (True, False), (False, False)]


def test_each_destination_gets_a_jinja_environment_of_its_own(runs):
    """install/__init__.py: `jinja_globals`."""
    pairs = {(folder, environment) for _, folder, _, environment in runs["update"][1]}
    assert len(pairs) == len({environment for _, environment in pairs}) >= 3


def test_a_stored_answer_is_validated_before_ask_and_makes_way_for_the_default_if_it_fails(runs):
    """questions.py: `objection`."""
    assert labels(runs["stale"])[1:4] == ["validator", "ask", "default"] and runs["answers"]["colour"] == "red"


def test_a_user_message_error_from_ask_is_shown_without_a_traceback(runs):
    """steps.py: `called_by_copier`."""
    assert "refused at ask" in runs["refused"][0]


def test_the_message_before_a_copy_is_rendered_before_the_answers_file_is_read(runs):
    """steps.py: `check_answers_file`."""
    assert "refused at message" in runs["broken"][0]

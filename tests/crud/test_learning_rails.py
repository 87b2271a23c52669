"""A stack that Handrail has no code for: a Rails module, its ERB view and a Vue page, from draft to requests."""

import shutil

import pytest

from support.answers import FULL
from support.crud.frontends import web_tools
from support.crud.projects import build, unpack
from support.crud.samples import crud
from support.tools import need, unavailable

pytestmark = pytest.mark.slow

TYPE_CHECK = "web/node_modules/.bin/vue-tsc -p web"
TABLE = """CREATE TABLE gift_cards (id integer PRIMARY KEY AUTOINCREMENT NOT NULL, holder varchar NOT NULL,
    worth decimal(6,2) NOT NULL, ends_on date, created_at datetime(6) NOT NULL, updated_at datetime(6) NOT NULL);
"""
# What is left to do in the drafts that are not replaced whole: the loops over columns.
LOOPS = {
    "controller.rb.jinja": {":motto, :founded": ':<%= editable|join(", :", "column") %>'},
    "index.vue.jinja": {
        "  motto: string;\n  founded: number | null;": "<% for c in editable %>\n"
        '  <%= c.column %>: <%= c.type.ts %><%= " | null" if c.nullable %>;\n<% endfor %>',
        "      <td>{{ row.motto }}</td>\n      <td>{{ row.founded }}</td>": "<% for c in editable %>\n"
        "      <td>{{ row.<%= c.column %> }}</td>\n<% endfor %>",
    },
}


def test_a_rails_module_and_a_vue_page_are_learned(install):
    project = unpack(install(**FULL), "learning-rails")
    if project.run([need("ruby"), "check.rb"]).returncode:
        unavailable("Rails and its SQLite driver are not installed")
    project.write("web/.gitignore", "node_modules\n")
    (project / "web/node_modules").symlink_to(web_tools() / "node_modules")
    finished = shutil.move(project / "finished", project.path.parent)

    assert len(crud(project.commit(), "learn", built_in=False)["sources"]) == 4
    manifest = project.read(".crud-draft/module.yml")
    assert "views/<%= name.kebab %>/index.vue'\n    part: web" in manifest and "resources :<%= name.plural" in manifest
    for name, edits in LOOPS.items():
        for old, new in edits.items():
            project.write(f".crud-draft/{name}", project.read(f".crud-draft/{name}").replace(old, new))
    shutil.copytree(finished, project / ".crud-draft", dirs_exist_ok=True)

    assert "web/src/views" in crud(project, "learn", "--build", "ruby check.rb", built_in=False)["message"]
    answer = crud(project, "learn", "--build", f"ruby check.rb && {TYPE_CHECK}", built_in=False)
    assert answer["status"] == "READY", answer["message"]

    project.write("db/structure.sql", project.read("db/structure.sql") + TABLE)
    assert crud(project, "gift_cards", "--only", "backend", "web", built_in=False)["status"] == "READY"
    assert build(project, "ruby", "requests.rb").split() == ["200", "422", "<p>&lt;b&gt;</p>", "<p>2.5</p>", "<p></p>"]
    assert project.read("app/models/gift_card.rb").startswith("class GiftCard")
    build(project, "sh", "-c", TYPE_CHECK)
    page = project.read("web/src/views/gift-card/index.vue")
    assert "ends_on: string | null;" in page and "('/gift_cards')" in page
    assert "./views/gift-card/index.vue" in project.read("web/src/router.ts")

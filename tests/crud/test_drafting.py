"""First drafts for repositories of five common shapes, and the pieces that rendering is made of."""

import json

import pytest
import yaml

from handrail.core.project import Project
from handrail.crud.command import main
from handrail.crud.learned.generators import meanings, translated
from handrail.crud.learned.insertions import inserted, located
from handrail.crud.learned.template_set import Insertion
from handrail.crud.learned.tidying import Tidier
from handrail.crud.repository import Repository

ACTIONS = "list create update delete"
SQL = "".join(
    f"create table sys_{name} (id bigint auto_increment primary key, {name}_code varchar(9) comment '{label}编码',"
    f" status int, create_time datetime) comment '{label}表';\n"
    for name, label in {"user": "用户", "post": "岗位", "price_list": "价目", "user_post": "任职"}.items()
)


def modules(files):
    """The same files for three entities. The first in any listing is the user's, and the shortest is the post's."""
    return {
        path.replace("Xx", pascal).replace("xx", snake): text.replace("Xx", pascal).replace("xx", snake) + "\n" * more
        for pascal, snake, more in (("User", "user", 0), ("Post", "post", 1), ("PriceList", "price_list", 9))
        for path, text in files.items()
    }


def each(line):
    return "".join(modules({"xx": line}).values())


@pytest.fixture
def draft(tmp_path, capsys):
    def drafted(files, *arguments):
        for path, text in files.items():
            (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / path).write_text(text, encoding="utf-8")
        project = Project(str(tmp_path), str(tmp_path / ".claude"))
        project.facts = {"parts": {"backend": {"dir": "."}}}
        main(project, ["learn", *arguments, "--json"])
        answer, folder = json.loads(capsys.readouterr().out), tmp_path / ".crud-draft"
        texts = {source: (folder / name).read_text(encoding="utf-8") for name, source in answer["sources"].items()}
        return yaml.safe_load((folder / "module.yml").read_text(encoding="utf-8")), texts

    return drafted


def test_the_repositorys_generator_comes_first(draft):
    controller = "@RestController class {}Controller extends BaseController {{ " + ACTIONS + " }}"
    files = modules(
        {
            "admin/SysXxController.java": controller.format("SysXx"),
            "system/SysXx.java": "class SysXx extends BaseEntity",
        }
    )
    files["gen/vm/controller.java.vm"] = "#if($table.tree)\nTree\n#end\n" + controller.format("${ClassName}")
    files["gen/vm/domain.java.vm"] = (
        "class ${ClassName} extends BaseEntity\n#foreach($column in $columns)\n$column.javaField\n#end\n"
    )
    manifest, texts = draft({**files, "sql/ry.sql": SQL})
    assert (manifest["example"], manifest["compare"], manifest["generator"]) == (
        "sys_post",
        "sys_price_list",
        "gen/vm/",
    )
    assert [file["path"] for file in manifest["files"]] == [
        "admin/<%= full_name.pascal %>Controller.java",
        "system/<%= full_name.pascal %>.java",
    ]
    assert "Tree" not in texts["gen/vm/controller.java.vm"] and "UNFINISHED" in texts["gen/vm/controller.java.vm"]
    assert "<% for column in columns %>\n<%= column.property %>\n<% endfor %>" in texts["gen/vm/domain.java.vm"]


def test_names_are_replaced_but_not_columns_or_the_frameworks_words(draft):
    text = f"@PostMapping class SysXxController {{ {ACTIONS} xxCode sys_xx xx_code 岗位 岗位编码 <% }}"
    files = modules({"admin/web/SysXxController.java": text, "admin/dao/SysXxMapper.xml": "", "mbg/SysXx.java": ""})
    files |= {"demo/web/SysPostController.java": "", "mbg/SysUserPost.java": "", "mall.sql": SQL}
    manifest, texts = draft(files)
    assert list(texts) == ["admin/dao/SysPostMapper.xml", "admin/web/SysPostController.java", "mbg/SysPost.java"]
    assert texts["admin/web/SysPostController.java"].strip() == (
        f"@PostMapping class <%= full_name.pascal %>Controller {{ {ACTIONS} postCode <%= table.name %> post_code "
        "<%= label %> 岗位编码 <%% }"
    )
    assert (manifest["keys"][0], manifest["requires"]) == ("auto long", ["id", "create_time"])


def test_catalogues_and_seeds_are_found(draft):
    files = modules({"system/controller/admin/xx/XxController.java": ACTIONS})
    files["system/ErrorCodes.java"] = each("    ErrorCode Xx_NOT_FOUND = new ErrorCode(1);\n")
    files["system/Mailer.java"] = "import system.PostController;\n"
    files["sql/mysql/all.sql"] = SQL + each("insert into menu values (7, 'system:xx:query');\n")
    manifest, _ = draft(files)
    assert manifest["files"][0]["path"].endswith("admin/<%= name.snake %>/<%= name.pascal %>Controller.java")
    assert {entry["path"]: entry["text"] for entry in manifest["registrations"]} == {
        "system/ErrorCodes.java": "    ErrorCode <%= name.pascal %>_NOT_FOUND = new ErrorCode(1);\n",
        "sql/mysql/all.sql": "insert into menu values (7, 'system:<%= name.snake %>:query');\n",
    }


def test_whole_entries_are_drafted_and_mere_uses_are_not(draft):
    files = modules({"web/XxController.java": ACTIONS + " http.post('/api/xx') \"update xx set\""})
    entry = '  {\n    "code": "xx",\n    "icon": "list"\n  },\n'
    files["menu.json"] = f"[\n{each(entry)}]"
    files["web/HomeController.java"] = files["test/Setup.java"] = each("  XxService xxService;\n")
    files["Report.java"] = each("  if (xxService.any()) show();\n")
    files["db/mysql.sql"] = SQL.replace("sys_", "").replace("(id", "(\n  post int,\n  user int,\n  id")
    manifest, texts = draft(files, "post")
    (registration,) = manifest["registrations"]
    assert registration["text"] == entry.replace("xx", "<%= name.camel %>")
    added = inserted(files["menu.json"], Insertion("", "NEW", after=registration["after"]))
    assert entry.replace("xx", "post") + "NEW\n" in added
    assert "http.post('/api/<%= name.snake %>') \"update <%= table.name %> set" in texts["web/PostController.java"]


def test_a_plural_that_the_classes_keep(draft):
    files = modules({"SysXxController.java": ACTIONS}) | {"SysParamsController.java": ACTIONS}
    manifest, _ = draft({**files, "a.sql": SQL + "create table sys_params (id int primary key);"}, "sys_params")
    assert (manifest["singular_names"], manifest["files"][0]["path"]) == (
        False,
        "<%= full_name.pascal %>Controller.java",
    )


def test_a_code_first_project_learns_from_tables_written_out_for_it(draft):
    files = modules({"api/v1/sys_xx.go": ACTIONS, "model/sys_xx.go": "type SysXx struct{}"})
    files |= {"api/v1/enter.go": each("\tSysXxApi\n"), ".crud-draft/tables.sql": SQL}
    manifest, texts = draft(files)
    assert list(texts) == ["api/v1/sys_post.go", "model/sys_post.go"] and manifest["types"]["go"]["long"] == "int64"
    assert manifest["registrations"][0]["text"] == "\t<%= full_name.pascal %>Api\n"


def test_a_class_named_after_two_tables_and_a_list_of_other_modules(draft):
    files = modules({"src/xx.controller.ts": ACTIONS, "src/xx.module.ts": "", "src/UserXxEntity.ts": ""})
    files["src/app.ts"] = "".join(f"  {name}Module,\n" for name in ("Mail", "Health", "PriceList", "Cache"))
    manifest, texts = draft({**files, "a.sql": SQL.replace("user_post", "other")}, "sys_price_list")
    assert manifest["registrations"][0]["text"] == "  <%= name.pascal %>Module,\n" and len(texts) == 3
    assert "src/UserPostEntity.ts" in draft({}, "sys_post", "--restart")[1]


def test_next_routes_on_a_prisma_schema(draft):
    files = modules({"src/app/api/xxs/[xxId]/route.ts": f"{ACTIONS} getXx(xxId)", "src/queries/xx.ts": "prisma.xx"})
    files["src/queries/price_list.ts"] = "prisma.priceList"
    model = 'model Xx {\n  id String @id @map("xx_id") @db.Uuid\n  name String\n  @@map("xx")\n}\n'
    files["prisma/schema.prisma"] = 'datasource db {\n  provider = "postgresql"\n}\n' + each(model)
    manifest, texts = draft(files, "Post")
    assert manifest["files"][0]["path"] == "src/app/api/<%= name.plural.snake %>/[<%= key.name.camel %>]/route.ts"
    assert manifest["keys"] == ["uuid"] and texts["src/queries/post.ts"].strip() == "prisma.<%= name.camel %>"


@pytest.mark.parametrize(
    ("path", "source", "expected"),
    [
        ("a.vm", "#if($table.sub)A#elseif($x)B#else C#end", "<% if x %>B<% else %> C<% endif %>"),
        ("a.vm", "#if($table.crud || $x)A#else B#end", "A"),
        ("a.vm", '#if("$!x.y" != "" && !$z)A#end', '<% if x.y != "" and not z %>A<% endif %>'),
        ("a.ftl", "<#list fields as f>${f.name}</#list>", "<% for f in fields %><%= f.name %><% endfor %>"),
        ("a.jinja2", "{%- if x %}{{ tableName }}{% endif %}", "<% if x %><%= table.name %><% endif %>"),
        ("a.j2", "{% raw %}{{% endraw %}{{ x }}{% raw %}}{{ y }}{% endraw %}{# z #}", "{<%= x %>}{{ y }}<%# z %>"),
        ("a.vm", "$column.comments不能为空", "<%= column.comment %>不能为空"),
        ("a.go.tpl", "{{.StructName}} {{.Other}}", "<%= name.pascal %> {{.Other}}"),
    ],
)
def test_translating_a_generators_template(path, source, expected):
    assert translated(path, source, "name", {}) == expected


def test_a_generators_variables_mean_what_the_real_module_shows():
    source = "package ${package}.web;\nclass ${className}Dto {} // ${businessName}\nuse(${one}.${other}) // now"
    real = "package io.shop.web;\nclass <%= name.pascal %>Dto {} // 岗位\nuse(a.b.c) // now"
    assert translated("a.vm", source, "name", meanings({"a.vm": source}, {"a.vm": real})["a.vm"]) == (
        "package io.shop.web;\nclass <%= name.pascal %>Dto {} // <%= label %>\nuse(<%= one %>.<%= other %>) // now"
    )


@pytest.mark.parametrize(
    ("where", "expected"),
    [
        ({}, "use a\n\nuse z\nrun(a)\nuse m\n"),
        ({"after": "^use"}, "use a\n\nuse z\nuse m\nrun(a)\n"),
        ({"before": r"^\s*use"}, "use a\n\nuse m\nuse z\nrun(a)\n"),
        ({"after": "^use", "sorted": True}, "use a\n\nuse m\nuse z\nrun(a)\n"),
        ({"before": r"\)", "inline": True}, "use a\n\nuse z\nrun(ause m)\n"),
        ({"after": "absent"}, None),
    ],
)
def test_inserting(where, expected):
    assert inserted("use a\n\nuse z\nrun(a)", Insertion("", "use m", **where)) == expected


def test_a_longer_name_is_no_registration():
    assert not located("\tSysPostApi\n", "PostApi", inline=False) and not located("[SysPost]", "Post", inline=True)
    assert located("\tpostApi   = x\n", "postApi = x", inline=False)


@pytest.mark.parametrize(
    ("path", "text", "unused"),
    [
        ("A.java", "import a.Used;\nimport a.Gone;\nimport a.*;\nclass A extends Used {}\n", "import a.Gone;\n"),
        (
            "a.go",
            'package a\n\nimport (\n\t"fmt"\n"time"\n)\n\n// time.Now\n'
            'func f() string {\n\tfmt.Print()\n\treturn "x"\n}\n',
            '"time"\n',
        ),
        ("a.ts", "import { Gone, Used as U } from 'a';\nU();\n", " Gone,"),
        ("a.ts", "import {\n  Used,\n  Gone,\n} from 'a';\nUsed();\n", "  Gone,\n"),
        ("a.py", "import os\nimport re\n\nre.compile('')\n", "import os\n"),
    ],
)
def test_only_unused_imports_are_dropped(tmp_path, path, text, unused):
    assert Tidier(Repository(str(tmp_path), [])).new_files({path: text}) == {path: text.replace(unused, "")}


def test_new_python_files_import_each_other_as_the_projects_own(tmp_path):
    (tmp_path / "ruff.toml").write_text("")
    files = {"app/dao.py": "import httpx\n\nfrom app.model import Row\n\nRow(httpx)\n", "app/model.py": "Row = list\n"}
    assert Tidier(Repository(str(tmp_path), ["ruff.toml"])).new_files(files) == files

"""Folders, commands, libraries and reference code."""

import os
import subprocess

import pytest
import yaml

from copier_handrail.detection import details, detect
from copier_handrail.sources import PARTS, TEMPLATE, domains, load, stacks
from support.shapes import DJANGO, SPRING, UNIAPP, VUE, WEB, go_mod, npm, pom, under

CODE = "// a line of code\n" * 40
JAVA = "src/main/java"


def test_each_part_has_its_folder_and_its_share_of_the_commands(details_of):
    found = details_of(
        {
            **under("api", SPRING),
            "api/mvnw": "",
            **under("admin", VUE),
            "admin/pnpm-lock.yaml": "",
            **under("app", UNIAPP),
        }
    )
    assert [found[f"{part}_dir"] for part in PARTS] == ["api", "admin", "app"]
    assert found["build_command"] == "(cd api && sh mvnw -B package -DskipTests) && (cd admin && pnpm run build)"
    assert found["package_managers"] == {"backend": "maven", "web": "pnpm", "mobile": "npm"}
    assert (found["backend_language"], found["persistence"]) == ("java", "mybatis-plus")
    assert found["libraries"] == ["lombok", "pinia", "vite"]


@pytest.mark.parametrize("folder", ["my app", "前端", "it's $(x)", "-rf"])
def test_a_command_reaches_any_folder(repository_of, tmp_path, folder):
    root = repository_of(under(folder, VUE))
    (tmp_path / "npm").write_text("#!/bin/sh\npwd")
    (tmp_path / "npm").chmod(0o755)
    command = details(root, {"web": "vue"})["build_command"]
    output = subprocess.check_output(["/bin/sh", "-c", command], cwd=root, env={"PATH": os.fspath(tmp_path)})
    assert output.decode().strip() == str(root / folder)


@pytest.mark.parametrize(
    ("scripts", "expected"),
    [
        ({"test": 'echo "Error: no test specified" && exit 1'}, ""),
        ({"test": "echo start && jest"}, "npm run test"),
        ({"test": "vitest"}, "npx vitest run"),
        ({"test": "vitest --run"}, "npm run test"),
        ({"test": "vitest", "test:ci": "vitest run"}, "npm run test:ci"),
        ({"test": "jest --watchAll"}, "npx jest"),
        ({"test": "jest --watchAll=false"}, "npm run test"),
        ({"test": "react-scripts test"}, "npx react-scripts test --watchAll=false"),
        ({"test": "ng test"}, "npx ng test --watch=false"),
        ({"test": "nodemon --exec mocha"}, ""),
        ({"lint": 'eslint "src/**/*.ts" --fix'}, 'npx eslint "src/**/*.ts"'),
        ({"lint": "eslint --fix . && prettier --write ."}, "npx eslint . && npx prettier --check ."),
        ({"lint": "vue-cli-service lint"}, "npx vue-cli-service lint --no-fix"),
        ({"lint": "vue-cli-service lint --no-fix"}, "npm run lint"),
        ({"lint": "run-s lint:*", "lint:css": "stylelint --fix a", "lint:eslint": "eslint ."}, "npm run lint:eslint"),
        ({"lint": "eslint .", "prelint": "prettier --write ."}, "npx eslint ."),
        ({"lint": "standard --fix | snazzy"}, ""),
        ({"build": "tsc --watch"}, "npx tsc"),
    ],
    ids=str,
)
def test_a_script_never_watches_or_fixes(details_of, scripts, expected):
    found = details_of({"package.json": npm("express", **scripts), "a.test.js": ""})
    assert found[f"{next(iter(scripts))}_command"] == expected


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"package.json": npm("express", test="jest")}, ""),
        (DJANGO, "python manage.py test"),
        (
            {"requirements.txt": "pytest-django", **under("src", {"manage.py": "django", "test_a.py": ""})},
            "(cd src && pytest)",
        ),
        ({"pyproject.toml": "[tool.pytest.ini_options]", "uv.lock": "", "tests/test_a.py": ""}, "uv run pytest"),
        ({"pom.xml": pom(WEB, extra="<skipTests>true</skipTests>")}, "mvn -B test"),
        (
            {"package.json": npm(test="jest"), "yarn.lock": "", **under("web", VUE), "web/a.spec.ts": ""},
            "yarn run test",
        ),
    ],
)
def test_the_test_command(details_of, files, expected):
    assert details_of(files)["test_command"] == expected


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        (
            {**SPRING, f"{JAVA}/com/example/demo/DemoApplication.java": "", f"{JAVA}/com/example/demo/a/A.java": ""},
            "com.example.demo",
        ),
        (
            {**SPRING, f"{JAVA}/cn/shop/server/ShopApplication.java": ""}
            | {f"{JAVA}/cn/shop/module/m{number}/A.java": "" for number in range(20)},
            "cn.shop",
        ),
        ({"go.mod": go_mod("github.com/labstack/echo/v4")}, "example.com/shop"),
        ({**DJANGO, "config/wsgi.py": "", "orders/a.py": "", "orders/b.py": ""}, "config"),
        ({"requirements.txt": "fastapi", "src/shop/main.py": ""}, "shop"),
    ],
)
def test_the_base_package(details_of, files, expected):
    assert details_of(files)["base_package"] == expected


@pytest.mark.parametrize("stack", stacks())
def test_a_stack_without_code_gets_its_usual_details(tmp_path, stack):
    part = stacks()[stack]["part"]
    found = details(tmp_path / "missing", {part: stack})
    assert found[f"{part}_dir"] == "."
    assert found["test_command"] or found["build_command"]
    assert bool(found["persistence"]) == (part == "backend")


def test_parts_without_code_do_not_share_the_root(details_of):
    found = details_of({}, backend="go", web="vue", mobile="flutter")
    assert [found[f"{part}_dir"] for part in PARTS] == ["backend", "web", "mobile"]
    found = details_of(SPRING, web="react")
    assert (found["backend_dir"], found["web_dir"]) == (".", "web")


def test_the_users_choice_overrules(details_of):
    files = {
        **under("a", {**DJANGO, "views.py": ""}),
        "b/go.mod": go_mod(),
        "b/main.go": "",
        **under("c", VUE),
        **under("d", VUE),
    }
    found = details_of(files, backend="go", web_dir="d")
    assert (found["backend_dir"], found["web_dir"], found["test_command"]) == ("b", "d", "(cd b && go test ./...)")


def test_references_are_few_real_and_readable(details_of):
    names = ["controller/UserController", "service/impl/UserServiceImpl", "mapper/UserMapper", "service/UserService"]
    files = {f"{JAVA}/a/{name}.java": CODE for name in names}
    unfit = {f"{JAVA}/a/controller/HugeController.java": CODE * 99, f"{JAVA}/a/controller/EmptyController.java": ""}
    found = details_of({**SPRING, **files, **unfit, "src/test/java/a/UserControllerTest.java": CODE})["references"]
    assert found["crud-development"] == [f"{JAVA}/a/{name}.java" for name in (*names[:2], names[3])]
    assert found["test-development"] == ["src/test/java/a/UserControllerTest.java"]


def test_a_list_page_is_a_better_reference_than_a_page_of_more_typical_size(details_of):
    files = {
        "package.json": npm("vue"),
        "src/views/profile/index.vue": "<el-form/>".ljust(2_500),
        "src/views/online/index.vue": "<el-table/><pagination/>".ljust(4_000),
        "src/views/notice/index.vue": "<el-table/><pagination/><el-dialog><el-form/></el-dialog>".ljust(9_000),
    }
    assert details_of(files)["references"]["ui-pc"] == ["src/views/notice/index.vue", "src/views/online/index.vue"]


def test_a_second_run_in_one_process_sees_the_repository_as_it_is_then(tmp_path):
    assert detect(tmp_path).answers["web"] == "none"
    (tmp_path / "package.json").write_text('{"dependencies": {"vue": "3"}}')
    assert detect(tmp_path).answers["web"] == "vue"


def test_integrations(details_of):
    files = {
        "pom.xml": pom(WEB, "alipay-sdk-java", "minio"),
        "package.json": npm("vue-i18n", "@dcloudio/uni-mp-alipay"),
    }
    assert details_of(files)["integrations"] == ["payment-integration", "file-oss-management", "i18n-development"]


def filtered_on(value):
    """The library names under `only` or `unless` anywhere in a YAML value."""
    if isinstance(value, dict):
        yield from (name for key in ("only", "unless") for name in value.get(key, {}).get("libraries", []))
        value = list(value.values())
    for item in value if isinstance(value, list) else []:
        yield from filtered_on(item)


def test_every_library_that_the_template_asks_about_can_be_reported():
    layers = [*load("detect.yml")["ecosystems"].values(), *(load(f"stacks/{stack}/detect.yml") for stack in stacks())]
    entries = [entry for layer in layers for entry in layer.get("libraries", [])]
    reported = {name for entry in entries for name in (entry if isinstance(entry, dict) else [entry])}
    sources = [path for folder in ("skills", "stacks") for path in (TEMPLATE / folder).glob("*/*.yml")]
    asked = {name for path in sources for name in filtered_on(yaml.load(path.read_bytes(), yaml.CSafeLoader))}
    assert asked and asked - reported == set()


def test_the_evidence_names_real_skills():
    general = load("detect.yml")
    tables = [general["integrations"], *(general["references"][key] for key in ("any", *PARTS))]
    tables += [load(f"stacks/{stack}/detect.yml").get("references", {}) for stack in stacks()]
    assert {skill for table in tables for skill in table} <= set(domains())


def test_a_reference_is_like_the_others_of_its_kind(details_of):
    padding = "// " + "." * 300
    files = {
        f"{JAVA}/a/domain/{name}.java": f"@TableName class {name} {{ @TableId Long id; }}{padding}" for name in "BCDE"
    }
    files[f"{JAVA}/a/domain/A.java"] = f"@Document class A {{ @Field(type = Keyword) String name; }}{padding}"
    assert details_of({**SPRING, **files})["references"]["database-ops"] == [f"{JAVA}/a/domain/B.java"]

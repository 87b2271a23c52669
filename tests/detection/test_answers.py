"""The four stack answers, on the shapes that mislead."""

import codecs
import json

import pytest

from copier_handrail.detection import details, detect
from support.shapes import DJANGO, RESOURCES, SPRING, UNIAPP, VUE, WEB, go_mod, npm, pom, under

SQLITE_ENGINE = 'DATABASES = {"default": {"ENGINE": "django.db.backends.sqlite3"}}\n'
POSTGRES_ENGINE = SQLITE_ENGINE.replace("sqlite3", "postgresql")
GO_DRIVERS = go_mod("github.com/gin-gonic/gin", *(f"gorm.io/driver/{name}" for name in ("postgres", "mysql", "sqlite")))

# Each case has the answers other than `none`, in the order backend, web, mobile, database.
CASES = {
    "nothing": ({"README.md": "Spring, Vue and MySQL"}, ""),
    "the active profile decides": (
        {
            **SPRING,
            f"{RESOURCES}/application.yml": "spring:\n  profiles:\n    active: '@profiles.active@'\n",
            f"{RESOURCES}/application-cloud.yml": "url: jdbc:postgresql://db/shop",
            f"{RESOURCES}/application-dev.yml": "# url: jdbc:postgresql://db/shop\nurl: jdbc:mysql://db/shop",
        },
        "spring mysql",
    ),
    "an embedded database is the default": (
        {"pom.xml": pom(WEB, "h2", "postgresql"), f"{RESOURCES}/application-pg.yml": "url: jdbc:postgresql://db/a"},
        "spring other",
    ),
    "commented and managed dependencies": (
        {
            "pom.xml": pom(
                WEB, extra=f"<!-- {pom('postgresql')} --><dependencyManagement>{pom('h2')}</dependencyManagement>"
            )
        },
        "spring",
    ),
    "gradle, with a driver for tests": (
        {
            "build.gradle.kts": 'plugins { id("org.springframework.boot") }\n'
            '// runtimeOnly("com.mysql:mysql-connector-j")\n'
            'testImplementation("com.h2database:h2")\nruntimeOnly("org.postgresql:postgresql")'
        },
        "spring postgresql",
    ),
    "android is no back end": ({"build.gradle": "implementation 'androidx.room:room-runtime:2.0'"}, ""),
    "a renamed RuoYi-Vue-Plus": (
        {"pom.xml": pom(), "a/pom.xml": pom(WEB, "sa-token-core"), "a/src/main/java/x/BaseMapperPlus.java": ""},
        "ruoyi-plus",
    ),
    "classic RuoYi": ({"pom.xml": pom(WEB, "ruoyi-common"), **under("ruoyi-ui", VUE)}, "spring vue"),
    "a mall with three parts": (
        {**under("api", {"pom.xml": pom(WEB, "mysql-connector-j")}), **under("admin", VUE), **under("小程序", UNIAPP)},
        "spring vue uniapp mysql",
    ),
    "vendored manifests": ({**UNIAPP, **under("uni_modules/a", VUE), **under("node_modules/b", SPRING)}, "uniapp"),
    "ignored folders": ({**VUE, ".gitignore": "/old/\n", **under("old", DJANGO)}, "vue"),
    "a uni-app made with the CLI": ({**VUE, **under("src", UNIAPP)}, "uniapp"),
    "Django falls back on SQLite": (
        {**DJANGO, "shop/settings.py": f"if URL:\n    {POSTGRES_ENGINE}else:\n    {SQLITE_ENGINE}"},
        "django sqlite",
    ),
    "Django tests on SQLite": (
        {**DJANGO, "shop/settings.py": f'{POSTGRES_ENGINE}if "test" in sys.argv:\n    {SQLITE_ENGINE}'},
        "django postgresql",
    ),
    "FastAPI with Poetry": (
        {
            "pyproject.toml": '[tool.poetry.dependencies]\nfastapi = {version = "1"}\nasyncpg = "1"\n'
            '[tool.poetry.group.dev.dependencies]\ndjango = "5"\n'
        },
        "fastapi postgresql",
    ),
    "a Python library": (
        {
            "pyproject.toml": '[project]\ndependencies = [\n  "httpx[http2]",\n  # "django",\n]\n'
            '[dependency-groups]\ndev = ["fastapi"]',
            "requirements-dev.txt": "flask",
            **under("examples/site", DJANGO),
        },
        "",
    ),
    "only a demo folder": (under("demo", {"pom.xml": pom(WEB)}), "spring"),
    "Flask": ({"requirements/base.txt": "Flask\nPyMySQL"}, "other mysql"),
    "NestJS on Express": ({"package.json": npm("express", "@nestjs/core", "mongoose", "pg")}, "nestjs postgresql"),
    "Prisma names the database": (
        {"package.json": npm("express", "@prisma/client"), "prisma/schema.prisma": 'provider = "mysql"'},
        "express mysql",
    ),
    "Express only serves the pages": ({"package.json": npm("react-dom", "express"), "server.js": "app.get()"}, "react"),
    "Express and React in one package": (
        {"package.json": npm("react-dom", "express", "mongoose"), "routes/a.js": "express.Router()"},
        "express react other",
    ),
    "Next with a database package": (
        {
            "package.json": npm(),
            "apps/site/package.json": npm("next"),
            "apps/phone/package.json": npm("expo", "react-dom"),
            "packages/db/package.json": npm("drizzle-orm"),
            "packages/db/drizzle.config.ts": 'dialect: "postgresql",',
        },
        "react react-native postgresql",
    ),
    "Next with route handlers": (
        {"package.json": npm("next"), "src/app/api/users/route.ts": "export async function GET() {}"},
        "other react",
    ),
    "Next with route handlers beside a real back end": (
        {
            **under("api", SPRING),
            "web/package.json": npm("next", dev=["next"], start="next start"),
            **{f"web/pages/api/{number}.ts": "export default handler" for number in range(9)},
        },
        "spring react postgresql",
    ),
    "Nuxt as a dev dependency": ({"package.json": npm(dev=["nuxt"]), "app.vue": ""}, "vue"),
    "a documentation site": ({"package.json": npm(), "website/package.json": npm("@docusaurus/core", "react-dom")}, ""),
    "a widget inside the front end": (
        {
            **under("frontend", {"package.json": npm("vue", serve="vite"), "App.vue": ""}),
            **under("frontend/editor", {"package.json": npm("react-dom", start="vite"), "a.tsx": "", "b.tsx": ""}),
        },
        "vue",
    ),
    "Angular": ({"package.json": npm("@angular/core")}, "other"),
    "Go with four drivers": (
        {"go.mod": GO_DRIVERS, "config.yaml": "pgsql:\n  port: 5432\nsystem:\n  db-type: mysql\n"},
        "go mysql",
    ),
    "Go compares before it falls back": (
        {"go.mod": GO_DRIVERS, "main.go": 'case strings.HasPrefix(dsn, "postgres://"):\ngorm.Open(sqlite.Open(path))'},
        "go sqlite",
    ),
    "Go with net/http": ({"go.mod": go_mod(), "cmd/api/main.go": "http.ListenAndServe()"}, "go"),
    "a Go tool": ({"go.mod": go_mod() + "require github.com/gin-gonic/gin v1.0.0 // indirect\n", "main.go": ""}, ""),
    "Flutter": ({"pubspec.yaml": "dependencies:\n  flutter: {sdk: flutter}", "android/build.gradle": ""}, "flutter"),
    "Rails": (
        {"Gemfile": 'gem "rails"\ngem "pg"\ngem "sqlite3"', "config/database.yml.sample": "  adapter: sqlite3\n"},
        "other sqlite",
    ),
    "Laravel with Vue": (
        {**VUE, "composer.json": {"require": {"laravel/framework": "1"}}, ".env.example": "DB_CONNECTION=pgsql\n"},
        "other vue postgresql",
    ),
}


def answers_in(root):
    return " ".join(answer for answer in detect(root).answers.values() if answer != "none")


@pytest.mark.parametrize("case", CASES)
def test_answers(repository_of, case):
    files, expected = CASES[case]
    root = repository_of(files)
    assert answers_in(root) == expected
    found = detect(root)
    assert set(found.evidence) == {name for name, answer in found.answers.items() if answer != "none"}
    assert set(found.evidence.values()) <= set(files)


def test_files_as_windows_saves_them(repository_of):
    for files, expected in CASES.values():
        texts = {path: text if isinstance(text, str) else json.dumps(text, indent=2) for path, text in files.items()}
        saved = {path: codecs.BOM_UTF8 + text.replace("\n", "\r\n").encode() for path, text in texts.items()}
        assert answers_in(repository_of(saved)) == expected


@pytest.mark.parametrize("content", ["{", "[]", '{"dependencies": 3}', b"\x00\xff\xfe", "[" * 100_000])
def test_an_unreadable_manifest_gives_a_note(repository_of, content):
    names = [
        "package.json",
        "pom.xml",
        "composer.json",
        "pubspec.yaml",
        "pyproject.toml",
        "go.mod",
        "Gemfile",
        ".gitignore",
    ]
    root = repository_of({**under("web", VUE), **dict.fromkeys(names, content)})
    found = detect(root)
    assert found.answers["web"] == "vue"
    assert any("package.json" in note["en"] and "package.json" in note["zh"] for note in found.notes)
    assert details(root, found.answers)["web_dir"] == "web"


def test_a_manifest_in_utf_16_gives_a_note_that_names_the_cause(repository_of):
    (note,) = detect(repository_of({"requirements.txt": "django==5\r\n".encode("utf-16")})).notes
    assert note["en"].startswith("requirements.txt is UTF-16")


@pytest.mark.parametrize(
    ("toml", "backend"),
    [
        ('project.dependencies = ["fastapi"]', "fastapi"),
        ('project = {name = "shop", dependencies = ["fastapi>=0.1"]}', "fastapi"),
        ('[tool.poetry]\ndependencies.django = "5"', "django"),
        ('[tool]\npoetry = {dependencies = {Django = "5"}}', "django"),
        ('[tool.poetry.group.dev.dependencies]\ndjango = "5"', "none"),
        ('[project]\noptional-dependencies.web = ["fastapi"]', "none"),
        ('[project]\ndescription = """\ndependencies = ["fastapi"]\n"""', "none"),
    ],
)
def test_every_way_to_write_toml(repository_of, toml, backend):
    assert detect(repository_of({"pyproject.toml": toml})).answers["backend"] == backend


def test_a_pom_that_skips_its_tests_is_obeyed_and_mentioned(repository_of):
    root = repository_of({"pom.xml": pom(WEB, extra="<skipTests>true</skipTests>")})
    found = detect(root)
    assert details(root, found.answers)["test_command"] == "mvn -B test"
    assert [note["en"].partition(",")[0] for note in found.notes] == ["pom.xml skips the tests"]


def test_a_second_stack_is_mentioned(repository_of):
    found = detect(repository_of({**under("a", {**DJANGO, "views.py": ""}), "b/go.mod": GO_DRIVERS}))
    assert found.answers["backend"] == "django"
    assert "go (b/go.mod)" in found.notes[0]["en"]


def test_links_are_not_followed_out_or_around(repository_of):
    outside, root = repository_of(SPRING), repository_of(VUE)
    (root / "pom.xml").symlink_to(outside / "pom.xml")
    (root / "api").symlink_to(outside)
    (root / "loop").symlink_to(root)
    (root / "go.mod").symlink_to("gone")
    assert answers_in(root) == "vue"


def test_no_credential_is_kept(repository_of):
    root = repository_of({**DJANGO, ".env": "DATABASE_URL=postgres://shop:hunter2@db/shop"})
    found = detect(root)
    assert found.evidence["database"] == ".env"
    assert "hunter2" not in repr((found, details(root, found.answers)))

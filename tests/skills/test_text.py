"""What a project reads: the skeleton, its own stack alone, and its answers as text."""

import itertools
import re

import pytest
import yaml

from copier_handrail.counted import Counted
from copier_handrail.skill_text import skill_text
from copier_handrail.sources import PARTS, domains, lineage, stacks
from copier_handrail.versions import versions_in
from support.skill_sources import ITEMS, LANGUAGES, conditions

HEADINGS = {
    "en": ["When to trigger", "Core rules", "Forbidden", "Reference code", "Checklist"],
    "zh": ["触发条件", "核心规范", "禁止事项", "参考代码", "检查清单"],
}
NODE = ["typeorm", "prisma", "sequelize", "mongoose"]
PERSISTENCE = {
    "spring": ["jpa", "mybatis", "mybatis-plus"],
    "ruoyi-plus": ["mybatis-plus"],
    "fastapi": ["sqlalchemy", "sqlmodel"],
    "django": ["django"],
    "nestjs": NODE,
    "express": NODE,
    "go": ["gorm", "other"],
}
# Words that only a project with this stack may meet.
OWN_WORDS = {
    "spring": r"Spring|@Transactional|Maven|JPA|MyBatis|Hibernate|BigDecimal|```java",
    "ruoyi-plus": r"RuoYi|SaCheck|TenantHelper|sys_menu",
    "fastapi": r"FastAPI|Pydantic|Depends|Alembic",
    "django": r"Django|DRF|queryset|on_commit",
    "nestjs": r"NestJS|nestjs|ValidationPipe",
    "express": r"Express\b|express\.",
    "go": r"goroutine|GORM|\bGin\b|```go",
    "vue": r"(?<!RuoYi-)Vue(?! version| 2| 版本)|KeepAlive",
    "react": r"React(?! Native)",
    "uniapp": r"uni-app|`uni\.|pages\.json",
    "react-native": r"React Native|FlatList|Expo\b",
    "flutter": r"Flutter|Dart|initState",
}
BARE = {"language": "en", "backend": "none", "web": "none", "mobile": "none", "database": "none", "libraries": []}
LONG_PATH = "services/order-management/src/main/java/com/example/shop/order/controller/OrderExportController%d.java"
CROWDED = {
    "libraries": conditions("libraries"),
    "references": {skill: [LONG_PATH % number for number in range(3)] for skill in domains()},
    "base_package": "com.example.shop",
    **{f"{part}_dir": f"applications/shop-{part}" for part in PARTS},
    **{f"{job}_command": f"(cd applications/shop-backend && make {job}) && " * 3 for job in ("test", "lint", "build")},
}


def body(skill, counted=None, **answers):
    return skill_text(skill, {**BARE, **answers}, counted).split("---\n", 2)[2].strip()


def section(text, heading):
    return text.split(f"\n## {heading}\n")[1].split("\n## ")[0].strip()


def choices(part):
    others = ["none"] if part == "mobile" else ["other", "none"]
    return [name for name, stack in stacks().items() if stack["part"] == part] + others


def alone(stack):
    """A project of this one stack, once for each persistence library."""
    part = stacks()[stack]["part"] if stack in stacks() else "backend"
    return [{part: stack, "persistence": persistence} for persistence in PERSISTENCE.get(stack, [""])]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("stack", [*stacks(), "other", "none"])
def test_every_skill_is_complete_whatever_the_project(stack, language):
    for skill in domains():
        _, head, text = skill_text(skill, {**BARE, **alone(stack)[0], "language": language}).split("---\n", 2)
        assert yaml.safe_load(head) == {"name": skill, "description": domains()[skill]["description"][language]}
        assert re.findall("^## (.*)", text, re.M) == HEADINGS[language]
        assert all(section(text, heading) for heading in HEADINGS[language])
        assert len(re.findall(r"^(?:-|\d\.) ", section(text, HEADINGS[language][1]), re.M)) >= 3
        assert text.count("\n- [ ] ") >= 2
        assert "`${CLAUDE_SKILL_DIR}/team.md`" in text.splitlines()[-1]
        assert not re.search(r"%\{|http://\w|\n\n\n| \n", text), skill


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("stack", [*stacks(), "other"])
def test_a_project_reads_about_no_other_stack(stack, language):
    foreign = re.compile("|".join(words for name, words in OWN_WORDS.items() if name not in lineage(stack)))
    for answers, skill in itertools.product(alone(stack), set(domains()) - {"uniapp-platform"}):
        assert foreign.findall(body(skill, **answers, language=language, database="mysql")) == [], skill


@pytest.mark.parametrize("stack", stacks())
def test_a_project_reads_about_its_own_stack(stack):
    assert sum(bool(re.search(OWN_WORDS[stack], body(skill, **alone(stack)[0]))) for skill in domains()) >= 4


@pytest.mark.parametrize("backend", choices("backend"))
def test_two_skills_fit_one_delivery_for_every_combination_of_stacks(backend):
    databases = itertools.cycle(["postgresql", "mysql", "sqlite", "other", "none"])
    persistence = itertools.cycle(PERSISTENCE.get(backend, [""]))
    for web, mobile in itertools.product(choices("web"), choices("mobile")):
        answers = {"web": web, "mobile": mobile, "database": next(databases), "persistence": next(persistence)}
        for skill, language in itertools.product(domains(), LANGUAGES):
            assert len(body(skill, **CROWDED, **answers, backend=backend, language=language)) < 4_500, (skill, answers)


def test_examples_give_way_before_rules_do():
    answers = {"backend": "spring", "database": "mysql"}
    roomy = body("crud-development", **answers)
    tight = body("crud-development", **answers, references={"crud-development": ["a" * (4_700 - len(roomy))]})
    assert len(tight) < 4_500 and tight.count("```") < roomy.count("```")
    assert re.findall("(?m)^- [A-Z].*", tight) == re.findall("(?m)^- [A-Z].*", roomy)


def project_for(stack, item):
    """The plainest project that meets an item's conditions and has the answers that it names."""
    answers = {"backend": "other", "database": "other", **(alone(stack)[0] if stack else {}), "persistence": ""}
    for fact, (value, *_) in item.get("only", {}).items():
        if fact == "parts":
            answers[value] = choices(value)[0] if value == "mobile" else "other"
        else:
            answers[fact] = [value] if fact == "libraries" else value
    named = dict.fromkeys(re.findall(r"%\{(\w+)\}", item.get("en", "")), "x")
    return {"web": "other" if "web_dir" in named else "none", **answers, **named}


def test_no_item_is_always_replaced():
    for place, _, item in ITEMS:
        stack, _, skill = place.rpartition("/")
        text = item.get("en") or next(iter(item["example"].values()))
        longest_piece = max(re.split(r"%\{\w+\}|\. ", text.strip()), key=len)
        versions = {name: "0.1" if "<" in wanted else "999" for name, wanted in item.get("versions", {}).items()}
        assert longest_piece in body(skill, Counted(versions=versions), **project_for(stack, item)), place


def test_a_stack_replaces_the_rule_of_the_stack_that_it_builds_on():
    spring, ruoyi = (body("error-handler", backend=backend) for backend in ("spring", "ruoyi-plus"))
    assert "controller advice" in spring and "controller advice" not in ruoyi
    assert "- Throw `ServiceException`" in ruoyi
    assert "UnexpectedRollbackException" in spring and "UnexpectedRollbackException" in ruoyi


@pytest.mark.parametrize(
    ("skill", "answers", "words"),
    [
        ("database-ops", {"database": "postgresql"}, "CREATE INDEX"),
        ("database-ops", {"database": "mysql"}, "DDL commits at once"),
        ("crud-development", {"persistence": "gorm"}, "`Updates`"),
        ("store-pc", {"libraries": ["pinia"]}, "storeToRefs"),
        ("test-development", {"test_command": "make test"}, "`make test`"),
        ("ui-pc", {"web_dir": "apps/admin"}, "that code is in `apps/admin/`"),
        ("project-navigator", {"web_dir": "apps/admin"}, "`apps/admin/`"),
    ],
)
def test_a_rule_appears_only_with_what_it_is_about(skill, answers, words):
    project = {"backend": "express", "web": "vue"}
    assert words in body(skill, **project, **answers)
    assert words not in body(skill, **project)


def test_design_advice_is_for_a_part_with_no_such_code():
    project, used = {"backend": "spring", "web": "vue"}, Counted(parts_with_code={"backend"})
    new, old = body("api-development", **project), body("api-development", used, **project)
    assert "start with these" in new and "start with these" not in old
    assert "`@Valid`" in old and "instead of the session" in new and "instead of the session" not in old
    assert "start with these" in body("ui-pc", used, **project)
    assert "start with these" in body("test-development", used, **project)
    assert "start with" not in body("test-development", used, **project, references={"test-development": ["a"]})
    assert "(`sql-from-strings`)" in section(body("security-guard", used, **project), "Forbidden")


@pytest.mark.parametrize(
    ("skill", "answers", "words", "true_for", "not_for"),
    [
        ("performance-doctor", {"web": "vue"}, "shallowRef", {"vue": "3.4"}, {"vue": "2.6.12"}),
        ("crud-development", {"persistence": "prisma"}, "deleteMany", {"prisma": "6"}, {"prisma": "8.0.1"}),
        ("error-handler", {"backend": "express"}, "Express 4", {"express": "4.18"}, {"express": "5.1"}),
    ],
)
def test_a_trap_is_for_the_versions_that_have_it(skill, answers, words, true_for, not_for):
    texts = [body(skill, Counted([], versions, {"web"}), **answers) for versions in (true_for, not_for, {})]
    assert [words in text for text in texts] == [True, False, False]


@pytest.mark.parametrize(
    ("path", "text", "versions"),
    [
        ("package.json", '{"vue-router": "4", "vue": "^2.6.12", "prisma": "latest"}', {"vue": "2.6.12"}),
        ("pnpm-workspace.yaml", "catalog:\n  '@nestjs/core': ~10.1\n", {"@nestjs/core": "10.1"}),
        (
            "pom.xml",
            "<java.version>1.8</java.version><spring-boot.version>2.5.15<",
            {"java": "8", "spring-boot": "2.5.15"},
        ),
        ("build.gradle", "id 'org.springframework.boot' version '3.2.0'", {"spring-boot": "3.2.0"}),
        ("uv.lock", 'name = "pydantic"\nversion = "1.10.2"', {"pydantic": "1.10.2"}),
        (
            "pyproject.toml",
            'fastapi = "^0.110"\nx = ["SQLAlchemy[asyncio]>=2"]',
            {"fastapi": "0.110", "sqlalchemy": "2"},
        ),
        ("requirements.txt", "django-cors==3\nDjango==4.2.1", {"django": "4.2.1"}),
        ("go.mod", "module a\n\ngo 1.18\n", {"go": "1.18"}),
    ],
)
def test_versions_are_read_from_manifests(path, text, versions):
    assert versions_in([path], {path: text}.get, [""]) == versions


def test_references_are_the_first_three_real_files_and_otherwise_no_path():
    found = body("ui-pc", web="vue", references={"ui-pc": ["a.vue", "页面/b c.vue", "c.vue", "d.vue"]})
    assert re.findall("`(.*)`", section(found, "Reference code")) == ["a.vue", "页面/b c.vue", "c.vue"]
    for stack, skill in itertools.product(stacks(), domains()):
        assert not re.search(r"\w/\w", section(body(skill, **alone(stack)[0]), "Reference code")), skill


@pytest.mark.parametrize(
    ("command", "shown"),
    [
        ("awk '{print $1}' $ARGUMENTS $HOME", r"`awk '{print \$1}' \$ARGUMENTS $HOME`"),
        ("${CLAUDE_PROJECT_DIR}/test.sh", "`$CLAUDE_PROJECT_DIR/test.sh`"),
        ("pytest `ls tests`", "`` pytest `ls tests` ``"),
        ("echo !`date`", "`` echo ! `date` ``"),
        ("make\r\n## test", "`make ## test`"),
        ("echo %{web_dir} {{ x }}", "`echo %{web_dir} {{ x }}`"),
    ],
)
def test_an_answer_stays_text(command, shown):
    assert shown in body("test-development", test_command=command)

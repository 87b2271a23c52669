"""A house style becomes a rule only where the repository already follows it."""

import pytest

from copier_handrail.conventions import followed
from copier_handrail.facts import facts_of
from copier_handrail.skill_checks import forbidden_lines

NOTHING = {"backend": "none", "web": "none", "mobile": "none", "language": "en"}
CONTROLLER = "src/main/java/shop/Order{}Controller.java"
PAGE = "src/views/order{}/index.vue"
# Style, stack, a file's path, a file that follows it, a file that breaks it.
STYLES = [
    ("service-layer", {"backend": "spring"}, CONTROLLER, "OrderService orders;", "OrderRepository orders;"),
    ("service-layer", {"backend": "go"}, "api/order{}.go", "orderService.List()", "h.db.Find(&orders)"),
    (
        "constructor-injection",
        {"backend": "ruoyi-plus"},
        CONTROLLER,
        "private final Clock clock;",
        "@Autowired private Clock clock;",
    ),
    (
        "response-types",
        {"backend": "spring"},
        CONTROLLER,
        "public OrderVo read() {}",
        "import shop.entity.Order;\npublic Order read() {}",
    ),
    ("wrapped-controls", {"web": "vue"}, PAGE, "<AFormInput />", "<el-input />"),
    ("request-client", {"web": "vue"}, PAGE, "<script>import a from '@/api/a'", "<script>axios.get(url)"),
    ("request-client", {"mobile": "uniapp"}, "pages/{}.vue", "<script>import a from '@/api'", "<script>uni.request(a)"),
    ("translated-text", {"web": "react"}, "src/Order{}.tsx", "<b>{t('save')}</b>", "<b>保存</b>"),
]


@pytest.mark.parametrize(("style", "stack", "path", "keeps", "breaks"), STYLES)
@pytest.mark.parametrize(("keeping", "breaking", "expected"), [(9, 1, True), (6, 4, False), (1, 0, False)])
def test_a_style_is_on_when_nearly_all_files_keep_it(
    tmp_path, style, stack, path, keeps, breaks, keeping, breaking, expected
):
    for number, text in enumerate([keeps] * keeping + [breaks] * breaking):
        file = tmp_path / path.format(number)
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, encoding="utf-8")
    assert (style in followed(tmp_path, {**NOTHING, **stack})) is expected


def test_a_folder_that_does_not_exist_yet_follows_nothing(tmp_path):
    assert followed(tmp_path / "new", {**NOTHING, "backend": "spring", "web": "vue"}) == []


def test_a_skill_forbids_only_the_styles_that_are_on():
    def lines(conventions):
        facts = facts_of({**NOTHING, "backend": "spring", "conventions": conventions})
        return forbidden_lines("architecture-design", facts)

    assert lines([]) == []
    assert lines(["service-layer"]) == ["Data access in a controller (`service-layer`)"]

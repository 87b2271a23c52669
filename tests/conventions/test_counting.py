"""Each kind of habit: learned from a few files that keep it, and found missing in one more."""

import pytest

from handrail.conventions.counting import count_facts
from handrail.conventions.departures import departures_from
from support.old_shop import JAVA, controller, service

NAMES = [f"Thing{letter}x" for letter in "ABCDEFGHIJKLMNOPQRSTUV"]
GIN = """package api

import "example.com/shop/pkg/response"

// @Router /NAME [post]
func CreateNAME(c *gin.Context) {
\tresponse.Ok(c, orderService.Create())
}
"""
NEXT = """import { json } from '@/lib/response';
import { canEdit } from '@/permissions';
import { save } from '@/queries';
export async function POST(request: Request) {
  if (!(await canEdit(request))) return json(null);
  return json(save());
}
"""
FASTAPI = """from app.security import require_permission
from app.utils.log import logger


@router.post("/NAME", summary="Add", dependencies=[Depends(require_permission)])
async def add(body: Body):
    logger.info("added")
"""
PAGE = """import { useTranslation } from 'next-i18next';
import dayjs from 'dayjs';
export function NAME() {
  return <Button>{t('save')}</Button>;
}
"""
HELPERS = [
    *("pkg/response/response.go", "src/lib/response.ts", "src/permissions/index.ts", "app/security.py"),
    *("app/utils/log.py", f"{JAVA}/common/CommonResult.java", f"{JAVA}/common/ShopException.java"),
]
SPRING = (f"{JAVA}/controller/NAMEController.java", controller("NAME"))
SERVICE = (f"{JAVA}/service/NAMEService.java", service("NAME"))


def learned(path, text, language="en"):
    files = {path.replace("NAME", name): text.replace("NAME", name) for name in NAMES}
    files |= {f"{JAVA}/model/{name}.java": f"class {name} {{}}" for name in NAMES} | dict.fromkeys(HELPERS, "x")
    return count_facts("/nowhere", sorted(files), set(), files.get, [], language)


def departed(facts, path, text):
    return {fact["id"] for fact, _, _ in departures_from(facts, path, text.replace("NAME", "Gift"))}


@pytest.mark.parametrize(
    ("path", "text", "old", "new", "id"),
    [
        (*SPRING, '    @ApiOperation("create")\n', "", "handler-apioperation"),
        (*SPRING, "CommonResult<NAME> create", "ResponseEntity<NAME> create", "handler-envelope"),
        (*SPRING, "service.NAMEService", "mapper.NAMEMapper", "handler-layer"),
        (*SPRING, "@Autowired", "@Resource", "injection"),
        (*SPRING, " extends BaseController", "", "controller-java-base"),
        (*SERVICE, "ShopException(", "IllegalArgumentException(", "errors"),
        (*SERVICE, "cn.hutool.core.util.StrUtil", "org.apache.commons.lang3.StringUtils", "text-checks"),
        ("api/NAME.go", GIN, "response.Ok(c, ", "c.JSON(200, ", "handler-pkg-response"),
        ("api/NAME.go", GIN, "// @Router /NAME [post]\n", "", "handler-router"),
        ("api/NAME.go", GIN, "orderService.Create()", "global.DB.Create(&row)", "handler-layer"),
        ("src/app/api/NAME/route.ts", NEXT, "!(await canEdit(request))", "!request", "handler-permission"),
        ("src/app/api/NAME/route.ts", NEXT, "json(save())", "json(prisma.gift.create({}))", "handler-layer"),
        ("app/api/NAME.py", FASTAPI, ", dependencies=[Depends(require_permission)]", "", "handler-permission"),
        ("app/api/NAME.py", FASTAPI, 'logger.info("added")', 'print("added")', "logging"),
        ("app/api/NAME.py", FASTAPI, ' summary="Add",', "", "handler-summary"),
        ("app/api/NAME.py", FASTAPI, "async def", "def", "handler-async"),
        ("app/api/NAME.py", FASTAPI, "app.utils", "..utils", "import-paths"),
        ("src/NAME.tsx", PAGE, "{t('save')}", "Save changes", "translation"),
        ("src/NAME.tsx", PAGE, "'next-i18next'", "'react-i18next'", "import-usetranslation"),
        ("src/NAME.tsx", PAGE, "dayjs from 'dayjs'", "moment from 'moment'", "dates"),
        ("src/NAME.tsx", PAGE, "<Button>", "<button>", "buttons"),
    ],
)
def test_a_departure_is_found_and_its_twin_is_not(path, text, old, new, id):
    facts, own = learned(path, text), path.replace("NAME", "GiftCard")
    assert old in text and departed(facts, own, text) == set()
    assert departed(facts, own, text.replace(old, new)) == {id}


def test_a_kind_of_file_has_its_folder():
    assert departed(learned(*SERVICE), f"{JAVA}/GiftService.java", SERVICE[1]) == {"service-java-folder"}


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("CommonResult<NAME> create(Long id)", "void download(HttpServletResponse response)"),
        ("@PreAuthorize(", "@RequiresPermissions("),
        ("return CommonResult", "// @Resource, System.out.println\n return CommonResult"),
    ],
    ids=["a download has no envelope", "any permission check will do", "a comment is no code"],
)
def test_what_is_no_departure(old, new):
    assert departed(learned(*SPRING), f"{JAVA}/controller/GiftController.java", SPRING[1].replace(old, new)) == set()


def test_a_habit_of_one_folder_holds_there_alone():
    guarded = {f"admin/{name}Controller.java": controller(name) for name in NAMES[:5]}
    public = {f"portal/{name}Controller.java": controller(name).replace("@PreAuthorize", "// ") for name in NAMES[:5]}
    facts = count_facts("/nowhere", [*guarded, *public], set(), {**guarded, **public}.get, [], "en")
    open_one = controller("Gift").replace("@PreAuthorize", "// ")
    assert departed(facts, "admin/GiftController.java", open_one) == {"handler-permission"}
    assert departed(facts, "portal/GiftController.java", open_one) == set()


def test_a_layer_inside_another_has_its_own_habits():
    files = {f"domain/{name.lower()}.java": f"@Table class {name} {{}}" for name in NAMES}
    facts = count_facts("/nowhere", list(files), set(), files.get, [], "en")
    assert departed(facts, "domain/gift.java", "class Gift {}") == {"domain-java-annotation"}
    assert departed(facts, "domain/vo/gift.java", "class Gift {}") == set()


def test_too_few_files_show_no_habit():
    files = {f"{name}Controller.java": controller(name) for name in NAMES[:2]}
    assert count_facts("/nowhere", list(files), set(), files.get, [], "en") == []


def test_facts_are_worded_in_the_projects_language():
    assert any("接口方法返回 `CommonResult`（66 处中有 66 处" in fact["text"] for fact in learned(*SPRING, "zh"))


def test_no_secret_or_address_of_a_pipeline_reaches_a_skill():
    steps = ("npm test", "pytest --token=zebracorn", "API_KEY=zebracorn make check", "lint https://u:zebracorn@host")
    files = {".gitlab-ci.yml": "".join(f"    - {step}\n" for step in steps)}
    (fact,) = count_facts("/nowhere", list(files), set(), files.get, [], "en")
    assert fact["text"] == "CI runs `npm test` (`.gitlab-ci.yml`)."

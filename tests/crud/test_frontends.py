"""Where the Vue, React and uni-app targets put their files, how they wire them, and when they refuse."""

import json
import re

import pytest
import tree_sitter
import tree_sitter_javascript

from support.answers import FULL, FULL_ZH
from support.crud.projects import unpack
from support.crud.samples import SCHEMAS, crud
from support.tools import need

REACT = {**FULL, "web": "react"}
VUE_PACKAGE = {"dependencies": {"vue": "^3.5.0", "element-plus": "^2.9.0"}}
INSTANCE = "import axios from 'axios'\nconst http = axios.create({ baseURL: %s })\n"


def generated(project, files, *arguments, table="b_coupon", part="web"):
    for path, text in files.items():
        project.write(f"{part}/{path}", text)
    project.write("schema.sql", SCHEMAS["mysql"])
    return crud(project, table, "--only", part, *arguments)


def paths(answer):
    return {file["path"].partition("/")[2] for file in answer["files"]}


def assert_javascript(project, answer):
    parser = tree_sitter.Parser(tree_sitter.Language(tree_sitter_javascript.language()))
    for path in (file["path"] for file in answer["files"] if not file["path"].endswith((".css", ".json"))):
        text = project.read(path)
        script = re.search(r"(?s)<script[^>]*>(.*?)</script>", text)[1] if path.endswith(".vue") else text
        assert not path.endswith((".ts", ".tsx"))
        assert not parser.parse(script.encode()).root_node.has_error, path


@pytest.mark.parametrize(
    ("answers", "part", "dependencies"),
    [
        (FULL, "web", {"vue": "^2.7.0"}),
        (FULL, "web", {"vue": "^3.5.0", "naive-ui": "^2"}),
        (REACT, "web", {"react": "^19", "antd": "^5"}),
        (FULL, "mobile", {"vue": "^3.4.0", "wot-design-uni": "^1"}),
    ],
)
def test_another_library_is_guided_and_gets_no_code(install, answers, part, dependencies):
    project = install(**answers)
    answer = generated(project, {"package.json": {"dependencies": dependencies}}, part=part)
    assert (answer["status"], answer["files"]) == ("GUIDED", [])


def test_project_with_no_code_gets_the_usual_layout_and_a_second_run_changes_nothing(project):
    project.write("schema.sql", SCHEMAS["mysql"])
    first = crud(project, "b_coupon", "--only", "web", "mobile")
    assert {"src/api/coupon.ts", "src/views/coupon/index.vue", "src/router/index.ts", "src/pages.json"} < paths(first)
    assert {"element-plus", "@dcloudio/uni-app"} < set(first["dependencies"])
    crud(project, "country", "--only", "web", "mobile")
    assert re.findall(r"path: '(.*)'", project.read("web/src/router/index.ts")) == ["/coupons", "/countries"]
    assert len(json.loads(project.read("mobile/src/pages.json"))["pages"]) == 4
    again = crud(project, "b_coupon", "--only", "web", "mobile")
    assert {file["action"] for file in again["files"]} == {"unchanged"}


@pytest.mark.parametrize(("answers", "entry"), [(FULL, "src/main.js"), (REACT, "src/main.jsx")])
def test_javascript_project_gets_javascript_in_its_own_style(install, answers, entry):
    project = install(**answers)
    answer = generated(project, {entry: 'import App from "~/App";\n'}, table="order")
    assert_javascript(project, answer)
    assert 'import { send, urlOf, withQuery } from "~/utils/crud/http";' in project.read("web/src/api/order.js")


@pytest.mark.parametrize(
    ("files", "imported", "path"),
    [
        ({"src/http.js": INSTANCE % "'/api'" + "export { http }\n"}, "{ http as client }", "/coupons"),
        (
            {
                "src/http.js": INSTANCE % "import.meta.env.VITE_API" + "export default http\n",
                ".env.development": b"\xef\xbb\xbfVITE_API = 'https://shop.example/api/'\r\n",
            },
            "client",
            "/coupons",
        ),
        (
            {
                "src/http.js": INSTANCE % "'/api'" + "export default http\n",
                "vite.config.js": "proxy: { '/api': { rewrite: (path) => path.slice(4) } }",
            },
            "client",
            "/api/coupons",
        ),
        (
            {"src/http.ts": INSTANCE % "''" + "export function request<T>(config: AxiosRequestConfig) {}\n"},
            "{ request as client }",
            "/api/coupons",
        ),
    ],
    ids=["literal", "variable", "proxy", "wrapper"],
)
def test_requests_use_the_helper_and_its_base_url_once(project, files, imported, path):
    generated(project, {"package.json": VUE_PACKAGE, **files})
    assert f"import {imported} from '../../http'" in next((project / "web/src/utils/crud").glob("http.*")).read_text()
    assert f"const path = '{path}'" in next((project / "web/src/api").glob("coupon.*")).read_text()


@pytest.mark.parametrize(
    "files",
    [
        {"src/request.js": "export const get = (url) => fetch(url, { headers: { 'x-token': token } })\n"},
        {"src/menu.js": "router.addRoute(fromMenu)\n"},
        {"src/router.js": "createRouter({ routes: [{ path: '/a', meta: { requiresAuth: true } }] })\n"},
        {"src/router.js": "createRouter({ routes: [{ path: '/settings', children: [] }] })\n"},
    ],
    ids=["unknown helper", "routes from a menu", "access rule on each route", "children of no layout"],
)
def test_page_that_cannot_be_wired_is_left_unexposed(project, files):
    files = {"package.json": VUE_PACKAGE, "src/router.js": "createRouter({ routes: [] })\n", **files}
    answer = generated(project, files)
    assert project.read("web/src/router.js") == files["src/router.js"]
    assert any("has no route yet" in note for note in answer["notes"])


def test_support_from_an_earlier_release_is_left_alone_and_its_request_helper_is_used(project):
    earlier = {"src/utils/crud/values.ts": "export function display() {}\n", "src/utils/crud/http.ts": "// ours\n"}
    written = paths(generated(project, {"package.json": VUE_PACKAGE, **earlier}))
    assert "src/utils/crud-v2/values.ts" in written and not written & {*earlier, "src/utils/crud-v2/http.ts"}
    form = project.read("web/src/views/coupon/CouponForm.vue")
    assert "utils/crud-v2/values'" in form and "utils/crud/http'" in form


def test_pages_about_roles_and_authors_are_not_taken_for_access_rules(project):
    routes = "createRouter({ routes: [{ path: '/roles', component: Authors }] })\n"
    generated(project, {"package.json": VUE_PACKAGE, "src/router.js": routes})
    assert "path: '/coupons'" in project.read("web/src/router.js")


TREE = """import { Route as LayoutItemsRouteImport } from './routes/_layout/items'

const LayoutItemsRoute = LayoutItemsRouteImport.update({
  path: '/items',
} as any)
export interface FileRouteTypes {
  to: '/' | '/items'
}
"""


@pytest.mark.parametrize(
    ("files", "path", "texts"),
    [
        (
            {"src/routeTree.gen.ts": TREE, "src/routes/_layout/items.tsx": "", "src/routes/login.tsx": ""},
            "src/routeTree.gen.ts",
            ["'./routes/_layout/coupons'", "const LayoutCouponsRoute =", "| '/items' | '/coupons'"],
        ),
        (
            {"package.json": {"dependencies": {"next": "15"}}, "app/page.tsx": ""},
            "app/coupons/page.tsx",
            ["'use client'", "export default CouponsPage"],
        ),
        (
            {"src/App.tsx": "import { Routes } from 'react-router'\nconst a = (\n  <Routes>\n  </Routes>\n)\n"},
            "src/App.tsx",
            ["import { CouponsPage } from './pages/Coupons/CouponsPage'", '<Route path="/coupons"'],
        ),
    ],
    ids=["tanstack", "next", "jsx routes"],
)
def test_react_page_joins_the_projects_router(install, files, path, texts):
    project = install(**REACT)
    generated(project, files)
    assert [text for text in texts if text not in project.read(f"web/{path}")] == []


def test_pages_json_keeps_its_comments_line_ends_and_subpackages(project):
    before = """\ufeff{
\t"subPackages": [{ "root": "shop", "pages": [{ "path": "cart" }] }],
\t"pages": [
\t\t{ "path": "pages/home", "style": { "navigationBarTitleText": "a ] b" } } // opens first ]
\t]
}
""".replace("\n", "\r\n")
    generated(project, {"pages.json": before}, part="mobile", table="order")
    after = (project / "mobile/pages.json").read_bytes().decode()
    listed = json.loads(after[1:].replace("// opens first ]", ""))
    assert [page["path"] for page in listed["pages"]] == ["pages/home", "pages/order/index", "pages/order/form"]
    assert listed["subPackages"] == [{"root": "shop", "pages": [{"path": "cart"}]}]
    assert after.startswith("\ufeff") and "// opens first ]\r\n\t\t{\r\n" in after


def test_ruoyi_front_ends_get_what_its_own_generator_gives(install):
    project = install(**{**FULL_ZH, "backend": "none"})
    unpack(project, "plus-ui", at="web/")
    unpack(project, "ruoyi-app", at="mobile/")
    web = generated(project, {}, "--module", "shop")
    assert paths(web) == {
        "src/api/shop/coupon/index.ts",
        "src/api/shop/coupon/types.ts",
        "src/views/shop/coupon/index.vue",
    }
    page = project.read("web/src/views/shop/coupon/index.vue")
    assert set(re.findall(r"hasPermi=\"\['shop:coupon:(\w+)", page)) == {"add", "edit", "remove", "export"}
    assert 'label="创建时间"' in page and "useDict('sys_normal_disable')" in page
    mobile = generated(project, {}, part="mobile")
    assert_javascript(project, mobile)
    assert "url: '/shop/coupon/list'" in project.read("mobile/api/shop/coupon.js")
    assert "auth.hasPermi('shop:coupon:add')" in project.read("mobile/pages/shop/coupon/index.vue")


ARTICLE = """CREATE TABLE article (id int PRIMARY KEY, cover_image varchar(500), terms_file varchar(40), content text,
    status char(1) DEFAULT '0' COMMENT '状态（0正常 1停用）', pay_status char(1) COMMENT '支付（0未付 1已付）',
    type char(1) NOT NULL COMMENT '类型（1通知 2公告）', remark varchar(500), profile varchar(99), tiny_image char(8),
    has_file tinyint(1)) ENGINE=InnoDB;"""


@pytest.mark.parametrize("has_components", [True, False])
def test_plus_ui_controls_follow_the_columns_last_word_where_the_component_exists(install, has_components):
    project = unpack(install(**{**FULL_ZH, "backend": "none"}), "plus-ui", at="web/")
    for name in ("ImageUpload", "ImagePreview", "FileUpload", "Editor") * has_components:
        project.write(f"web/src/components/{name}/index.vue", "<template><div /></template>")
    project.write("article.sql", ARTICLE)
    notes = "".join(crud(project, "article", "--only", "web")["notes"])
    page = project.read("web/src/views/system/article/index.vue")
    special = {"coverImage": "image-upload", "termsFile": "file-upload", "content": "editor"}
    assert {name: tag for tag, name in re.findall(r'<([\w-]+) v-model="form\.(\w+)', page)} == {
        "id": "el-input-number",
        "status": "el-radio-group",
        **dict.fromkeys(("payStatus", "type", "hasFile"), "el-select"),
        **dict.fromkeys(("remark", "profile", "tinyImage"), "el-input"),
        **(special if has_components else dict.fromkeys(special, "el-input")),
    }
    assert 'v-model="form.remark" type="textarea"' in page
    assert re.findall(r':limit="(\d)"', page) == ["5", "2"] * has_components
    assert ("row.coverImageUrl" in page) == ("XSS" in notes) == ("queryParams.termsFile" not in page) == has_components


VALUES = """
import { display, fromDraft, rebase, toDraft, validate } from './src/utils/crud/values.js'
const one = (field, text) => validate({ a: field }, { a: text }).a ?? fromDraft({ a: field }, { a: text }).a
const long = { kind: 'long', min: '-9223372036854775808', max: '9223372036854775807' }
const money = { kind: 'decimal', digits: 2, scale: 2 }
const positive = { ...money, limits: [{ operator: '>', bound: '0', message: 'No' }] }
const texts = { a: { kind: 'text' }, b: { kind: 'text' }, c: { kind: 'text' } }
const stamp = { a: { kind: 'instant' } }
const row = { a: '2024-05-05T23:08:09.123456Z' }
console.log(JSON.stringify([
  ['9223372036854775807', '9223372036854775808', '-9223372036854775809', '1e3'].map((text) => one(long, text)),
  ['099.990', '0.005', '100', '.', ''].map((text) => one(money, text)),
  [display(stamp.a, row.a), one(stamp.a, '2024-05-06T07:08'), fromDraft(stamp, toDraft(stamp, row), row).a],
  [one({ kind: 'text', maxLength: 1 }, '😀'), one({ kind: 'text', blank: '' }, ''), one({ kind: 'json' }, '{')],
  ['2024-2-29', '2023-02-29', '01/02/2027', '2027-01-02 03:04'].map((text) => one({ kind: 'date' }, text)),
  ['2027/1/2 3:04', '2027-01-02 24:00', '2027-01-02'].map((text) => one({ kind: 'datetime' }, text)),
  ['0.01', '0.00', '-1', ''].map((text) => one(positive, text)),
  rebase(texts, { a: 'mine', b: 'old', c: 'mine' }, { a: 'old', b: 'old', c: 'old' }, { a: 'old', b: 'new', c: 'new' }),
]))
"""


def test_values_stay_exact_through_a_form(project):
    generated(project, {"package.json": {"type": "module"}, "src/main.js": ""})
    project.write("web/try.js", VALUES)
    done = project.run([need("node"), "try.js"], cwd="web", env={"TZ": "Asia/Shanghai"})
    assert json.loads(done.stdout or "null") == [
        ["9223372036854775807", "At most 9223372036854775807", "At least -9223372036854775808", "Enter a whole number"],
        ["099.990", "At most 2 decimal places", "At most 2 digits before the point", "Enter a number", None],
        ["2024-05-06 07:08:09", "2024-05-05T23:08:00.000Z", "2024-05-05T23:08:09.123456Z"],
        ["😀", "", "Enter valid JSON"],
        ["2024-02-29", *["Enter a valid value as YYYY-MM-DD"] * 3],
        ["2027-01-02T03:04:00", *["Enter a valid value as YYYY-MM-DD HH:mm:ss"] * 2],
        ["0.01", "No", "No", None],
        {"draft": {"a": "mine", "b": "new", "c": "mine"}, "problems": {"c": "Someone else set this to “new”"}},
    ], done.stderr

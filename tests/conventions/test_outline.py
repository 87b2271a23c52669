import pytest

from handrail.source.outline import Outline


@pytest.mark.parametrize(
    ("path", "text", "handlers"),
    [
        (
            "A.java",
            '@RequestMapping("/a") class A { @RequestMapping(value = "/{id}", method = RequestMethod.PUT)\n'
            'public R<List<X>> edit(@Valid X x) throws E { if (x) { f("}"); } }\n int helper() { return 1; } }',
            {"edit": "PUT"},
        ),
        ("Client.java", 'interface Client { @GetMapping("/a") R get(); }', {}),
        ("a.controller.ts", "class A {\n @Post()\n async add(@Body() b: B): Promise<R<{}>> {\n } }", {"add": "POST"}),
        ("route.ts", "export const DELETE = withAuth(async (r) => {})\nfunction other() {}", {"DELETE": "DELETE"}),
        ("a.js", "router.put('/a', auth, async (req, res) => { x })\nmap.get('k')", {"put /a": "PUT"}),
        ("a.js", "exports.list = async (req, res) => {}\nconst log = (req, res, next) => { next() }", {"list": "GET"}),
        (
            "a.go",
            "func (a *A) DeleteUser(c *gin.Context) {\n}\nfunc id(c *gin.Context) int {\n}",
            {"DeleteUser": "DELETE"},
        ),
        ("a.py", '@router.patch(\n  "/a",\n)\nasync def one(\n  x,\n):\n  pass\ndef two():\n  pass', {"one": "PATCH"}),
        (
            "views.py",
            "class V(View):\n  def post(self, request):\n    pass\n  def f(self):\n    pass",
            {"post": "POST"},
        ),
        ("a_controller.rb", "class A\n  def create\n  end\n  private\n  def params\n  end\nend", {"create": "POST"}),
        ("test_a.py", '@patch("a.b")\ndef test_one(b):\n  pass', {}),
        ("admin.py", '@admin.action(description="Ship")\ndef ship(admin, request, rows):\n  pass', {}),
        (
            "a.py",
            'class V:\n  @action(detail=True, methods=["post"])\n  def ship(self, r):\n    pass',
            {"ship": "POST"},
        ),
        ("Broken.java", "class A { @GetMapping R get( { ((", {}),
    ],
)
def test_handlers(path, text, handlers):
    assert {one.name: one.verb for one in Outline(path, text).handlers} == handlers


@pytest.mark.parametrize(
    ("path", "text", "imports"),
    [
        ("A.java", "import static a.B.c;\n// import x.Y;\nimport a.b.C;", [("a.B", ["c"]), ("a.b", ["C"])]),
        ("a.ts", "import A, { b as c, type D } from 'm'", [("m", ["A", "c", "D"])]),
        ("a.vue", "<script>\nconst { a } = require('m')\n</script>", [("m", ["a"])]),
        (
            "a.py",
            'from . import (\n a,\n b as c)\nimport os.path\n"""\nimport no\n"""',
            [(".", ["a", "c"]), ("os.path", ["os"])],
        ),
        ("a.go", 'import (\n\t"a/chi/v5"\n\tl "log"\n)', [("a/chi/v5", ["chi"]), ("log", ["l"])]),
    ],
)
def test_imports(path, text, imports):
    assert [(one.module, one.names) for one in Outline(path, text).imports] == imports

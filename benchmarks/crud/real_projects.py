"""Generate the sample tables into a real project, build it and run its endpoints. The checkout is not changed.

python benchmarks/crud/real_projects.py ruoyi-plus PATH [MAVEN OPTION...]    # needs MariaDB and Redis
python benchmarks/crud/real_projects.py petclinic PATH [MAVEN OPTION...]     # needs PostgreSQL
python benchmarks/crud/real_projects.py gin-vue-admin PATH                   # builds, and runs the generated tests
"""

import re
import shutil
import sys
import tempfile
import time
from pathlib import Path

import copier

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "tests"))

from support.crud.contract import check_contract  # noqa: E402
from support.crud.databases import database, free_port  # noqa: E402
from support.crud.http import Collection, serving  # noqa: E402
from support.crud.projects import SMALL_JVM, build, spring_boot  # noqa: E402
from support.crud.ruoyi import Business, check_ruoyi, check_ruoyi_shop  # noqa: E402
from support.crud.samples import SCHEMAS, TABLES, generate  # noqa: E402
from support.crud.shop import generate_shop  # noqa: E402
from support.repository import Repository  # noqa: E402

HEADERS_RESOLVER = """var request = ((org.springframework.web.context.request.ServletRequestAttributes)
    org.springframework.web.context.request.RequestContextHolder.currentRequestAttributes()).getRequest();
return new Caller(request.getHeader("X-Test-User"), request.getHeader("X-Test-Tenant"), null);"""


def adopted(checkout, folder, dialect, **answers):
    """A copy of the checkout with Handrail installed and the sample tables generated."""
    shutil.copytree(checkout, folder / "project", symlinks=True)
    for name in ("extensions", "src", "template"):
        shutil.copytree(ROOT / name, folder / "source" / name)
    shutil.copy(ROOT / "copier.yml", folder / "source")
    copier.run_copy(str(folder / "source"), folder / "project", answers, defaults=True, unsafe=True, quiet=True)
    project, start = Repository(folder / "project"), time.perf_counter()
    generate(project, dialect, "--only", "backend")
    print(f"generated in {(time.perf_counter() - start) / len(TABLES):.2f} s a table")
    return project


def petclinic(checkout, folder, *options):
    project = adopted(checkout, folder, "postgresql")
    without_docker = "-Dtest=!MySql*,!Postgres*"
    print(re.findall(r"Tests run:.*", build(project, "mvn", "-B", "test", without_docker, *options))[-1])
    [resolver] = project.path.rglob("CallerResolver.java")
    resolver.write_text(resolver.read_text().replace("throw CrudException.unauthenticated();", HEADERS_RESOLVER))
    build(project, "mvn", "-B", "package", "-DskipTests", "-Dspring-javaformat.skip", *options)
    [jar] = project.path.glob("target/*.jar")
    with database("postgresql", folder) as shop:
        shop.run(SCHEMAS["postgresql"])
        with spring_boot(jar, shop, "--database=postgres") as url:
            check_contract(url, shop)


def gin_vue_admin(checkout, folder):
    project = adopted(checkout, folder, "mysql")
    changed = project.git("ls-files", "--modified", "--others", "server/*.go").split()
    assert build(project, "gofmt", "-d", *changed) == ""
    build(project, "go", "build", "./...", cwd="server")
    handlers = [str((project / path).parent) for path in changed if path.endswith("_test.go")]
    print(build(project, "go", "test", *handlers, cwd="server"))


def ruoyi_plus(checkout, folder, *options):
    project = adopted(checkout, folder, "mysql", language="zh")
    schema = SCHEMAS["mysql"] + generate_shop(project, "mysql", "--only", "backend")
    ours = ["-Dtest=*ServiceTest", "-Dsurefire.failIfNoSpecifiedTests=false"]  # its own test wants a running system
    output = build(project, "mvn", "-B", "package", "-pl", "ruoyi-admin", "-am", *ours, *options)
    print(re.findall(r"Tests run:.*", output)[-1])
    port, redis = free_port(), free_port()
    cache = ["redis-server", "--bind", "127.0.0.1", "--port", str(redis), "--requirepass", "only-for-tests"]
    with database("mysql", folder) as shop, serving(cache, redis, cwd=folder):
        scripts = [project / "script/sql/ry_vue_5.X.sql", *project.path.glob("script/sql/menu/*/*.sql")]
        for script in [schema, *(path.read_text(encoding="utf-8") for path in scripts)]:
            shop.run(script)
        source = "spring.datasource.dynamic.datasource.master"
        settings = {
            f"{source}.url": f"jdbc:mysql://{shop.host}:{shop.port}/{shop.name}",
            f"{source}.username": shop.user,
            f"{source}.password": shop.password,
            "spring.data.redis.host": "127.0.0.1",
            "spring.data.redis.port": redis,
            "spring.data.redis.password": "only-for-tests",
            "server.address": "127.0.0.1",
            "server.port": port,
        }
        unused = "captcha.enable api-decrypt.enabled snail-job.enabled spring.boot.admin.client.enabled"
        settings |= dict.fromkeys(unused.split(), "false") | {"flowable.database-schema-update": "true"}
        java = ["java", *SMALL_JVM, "-Xmx1g", "-jar", project / "ruoyi-admin/target/ruoyi-admin.jar"]
        with serving([*java, *(f"--{key}={value}" for key, value in settings.items())], port, cwd=folder) as url:
            admin = signed_in(url, shop, "admin", "admin123")
            check_ruoyi(url, shop, admin)
            check_ruoyi_shop(url, shop, admin)
            Business(url, "coupon", {}).answer(401, "GET", "/list")
            Business(url, "coupon", signed_in(url, shop, "test", "666666")).answer(403, "GET", "/list")


def signed_in(url, shop, name, password):
    """The headers of one of the sample users that the project's own SQL creates."""
    [(client,)] = shop.rows("SELECT client_id FROM sys_client WHERE client_key = 'pc'")
    login = {"clientId": client, "grantType": "password", "tenantId": "000000", "username": name, "password": password}
    answer = Collection(f"{url}/auth/login").expect(200, "POST", body=login)
    assert answer["code"] == 200, answer
    return {"Authorization": f"Bearer {answer['data']['access_token']}", "clientid": client}


if __name__ == "__main__":
    projects = {"ruoyi-plus": ruoyi_plus, "petclinic": petclinic, "gin-vue-admin": gin_vue_admin}
    if len(sys.argv) < 3 or sys.argv[1] not in projects:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as temporary:
        projects[sys.argv[1]](sys.argv[2], Path(temporary), *sys.argv[3:])
    print("every check passed")

"""Small repositories in the shapes of real ones, as {path: content}."""


def npm(*dependencies, dev=(), **scripts):
    versions = [dict.fromkeys(names, "1") for names in (dependencies, dev)]
    return {"dependencies": versions[0], "devDependencies": versions[1], "scripts": scripts}


def pom(*artifacts, extra=""):
    listed = "".join(f"<dependency><groupId>g</groupId><artifactId>{a}</artifactId></dependency>" for a in artifacts)
    return f'<project xmlns="http://maven.apache.org/POM/4.0.0"><dependencies>{listed}</dependencies>{extra}</project>'


def go_mod(*modules):
    return "module example.com/shop\n\nrequire (\n" + "".join(f"\t{module} v1.0.0\n" for module in modules) + ")\n"


def under(folder, files):
    return {f"{folder}/{path}": content for path, content in files.items()}


WEB = "spring-boot-starter-web"
RESOURCES = "src/main/resources"
SPRING = {"pom.xml": pom(WEB, "mybatis-plus-boot-starter", "mysql-connector-j", "postgresql", "lombok")}
VUE = {"package.json": npm("vue", "pinia", dev=["vite"], build="vite build"), "src/App.vue": ""}
UNIAPP = {"pages.json": '{"pages": [] // as HBuilderX writes it\n}', "manifest.json": "{}", "App.vue": ""}
DJANGO = {"manage.py": "import django", "requirements.txt": "Django==5.0\npsycopg[binary]>=3\n"}

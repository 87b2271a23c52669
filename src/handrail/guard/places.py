"""What kind of place a path is, told from its name. Paths are absolute and written with `/`."""

# ruff: noqa: SIM905 (long lists of names read better as text)
from __future__ import annotations

import os

from ..core.build_output import CACHES
from ..shell.call import absolute, has_drive, home, is_inside, is_known

# Usual names of output and scratch folders, for paths that cannot be looked at. `core.build_output` judges the rest.
OUTPUTS = {
    *"""dist build target out .output obj coverage venv vendor pods unpackage _build _site tmp temp .tmp .temp scratch
    cache .cache caches .gradle logs test-results playwright-report storybook-static .serverless cdk.out""".split()
}
SOURCES = {"src", "app", "lib", "internal", "pkg", "cmd", "components", "pages"}
SCRATCH = {"tmp", "temp", "scratch", "debug"}
JUNK_ENDINGS = (
    *""".log .tmp .temp .bak .orig .rej .swp .swo ~ .pyc .pyo .o .obj .class .pid .tsbuildinfo .egg-info .map .prof .out
    .lock -lock.json -lock.yaml .lockb go.sum .coverage coverage.xml lcov.info junit.xml .sock .cache""".split(),
)
HOME_CACHES = """.cache .npm .m2/repository .gradle/caches .gradle/daemon .cargo/registry .nuget/packages .pub-cache
    go/pkg .yarn/cache .bun/install/cache .local/share/pnpm/store .local/share/trash .trash .ivy2/cache .node-gyp
    library/caches appdata/local/temp appdata/local/npm-cache .cargo/git .cocoapods/repos .gradle/wrapper
    .composer/cache .dartserver .android/cache .android/build-cache .yarn/berry/cache library/pnpm/store"""
TEMPORARY_VARIABLES = ("TMPDIR", "RUNNER_TEMP", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR")
SYSTEM = """/bin /boot /dev /etc /lib /lib64 /opt /proc /root /sbin /srv /sys /usr /var /private /system /library
    /applications c:/windows c:/programdata"""

ENV_SAMPLES = ("example", "sample", "template", "tpl", "dist", "defaults", "schema", "md", "ts", "js", "py", "vault")
SECRET_NAMES = {
    *""".netrc _netrc .pgpass .my.cnf .git-credentials .pypirc .htpasswd .vault-token .vault_pass .s3cfg .boto .envrc
    master.key credentials.json .credentials.json secrets.json secrets.yml secrets.yaml secrets.toml kubeconfig
    terraform.tfstate .claude.json .dev.vars id_rsa id_dsa id_ecdsa id_ed25519 serviceaccountkey.json""".split()
}
SECRET_ENDINGS = (
    *""".pem .key .p12 .pfx .p8 .jks .keystore .ppk .kdbx /.aws/credentials /.kube/config /.docker/config.json
    /gh/hosts.yml /.cargo/credentials.toml /.gem/credentials /etc/shadow /etc/gshadow credentials.db _credentials.json
    /credentials.tfrc.json /.azure/accesstokens.json /msal_token_cache.json /.m2/settings.xml /rclone.conf
    /.gradle/gradle.properties /.codex/auth.json /composer/auth.json /huggingface/token /.oci/config /.ossutilconfig
    /.aliyun/config.json /.fly/config.yml /doctl/config.yaml""".split(),
)
SECRET_FOLDERS = ("/.ssh/", "/.gnupg/", "/.aws/sso/", "/.password-store/", "/run/secrets/", "/keychains/")
PUBLIC_PARTS = ("pub", "cert", "chain", "known_hosts", "authorized_keys", "bundle", "example", "sample")
DATA_ENDINGS = (".db", ".sqlite", ".sqlite3", ".duckdb", ".rdb", ".aof", ".dump", ".sql", ".sql.gz", ".tfvars", ".ibd")
DATA_FOLDERS = {"data", "uploads", "upload", "media", "backup", "backups", "pgdata", "volumes", "datasets", ".git"}


def real(path: str, follow: bool = True) -> str:
    """With links resolved; unless `follow`, a link in last place is itself the thing meant."""
    if not is_known(path) or (has_drive(path) and os.name != "nt"):
        return path
    folder, name = (path, "") if follow else os.path.split(path)
    return absolute(os.path.join(os.path.realpath(folder), name), "")


def name_of(path: str) -> str:
    return path.rpartition("/")[2].lower()


def below_home(path: str) -> str | None:
    """The path from a home folder, in lower case; "" for the folder itself."""
    for own in (home(), real(home())):
        if is_inside(path, own):
            return path[len(own) + 1 :].lower()
    names = path.lower().split("/")
    return "/".join(names[3:]) if len(names) > 2 and names[1] in ("home", "users") else None


def is_system(path: str) -> bool:
    path = path.lower()
    in_system = any(is_inside(path, folder) for folder in SYSTEM.split()) or path.startswith("c:/program files")
    return in_system and not below_home(path)


def is_vital(path: str) -> bool:
    """The top of a disk, a folder of the system there, or a home."""
    path = path.rstrip("/")
    is_top = path.count("/") == 1 and (is_system(path) or name_of(path) in ("home", "users", "mnt", "volumes"))
    return "/" not in path or is_top or below_home(path) == "" or is_inside(home(), path)


def is_home_cache(path: str) -> bool:
    inner = below_home(path) or ""
    return any(is_inside(inner, cache) for cache in HOME_CACHES.split())


def is_cache(relative: str) -> bool:
    return not CACHES.isdisjoint(relative.lower().split("/"))


def is_scratch(relative: str) -> bool:
    """Named like something written to try a thing out."""
    first_words = [name.replace("-", "_").replace(".", "_").split("_")[0] for name in relative.lower().split("/")]
    return not SCRATCH.isdisjoint(first_words) and SOURCES.isdisjoint(first_words)


def is_generated(relative: str) -> bool:
    """Whether a path is named like output or scratch. `src/cache/` is neither."""
    names = relative.lower().replace("app/build", "build").split("/")  # Android's
    for name in names:
        if name in SOURCES:
            break
        if name in OUTPUTS:
            return True
    return is_scratch(relative) or is_cache(relative) or any(name.endswith(JUNK_ENDINGS) for name in names)


def is_env_file(name: str) -> bool:
    is_env = name.startswith((".env.", ".env-", ".env_", ".env*")) or name.endswith(".env")
    return is_env and not any(part in ENV_SAMPLES for part in name.replace("-", ".").replace("_", ".").split("."))


def is_secret(path: str) -> bool:
    path, name = path.lower(), name_of(path)
    if is_env_file(name) or name in SECRET_NAMES or (path.startswith("/proc/") and name == "environ"):
        return not is_cache(path)
    if any(part in name for part in PUBLIC_PARTS) or path.endswith(("/.ssh/config", "/ca.pem")) or is_cache(path):
        return False
    if name == ".npmrc" or name in (".aws", ".kube"):
        return below_home(path) == name or path == f"{home().lower()}/{name}"
    is_account_key = name.endswith(".json") and name.replace("_", "-").startswith(("service-account", "client-secret"))
    return is_account_key or path.endswith(SECRET_ENDINGS) or any(folder in f"{path}/" for folder in SECRET_FOLDERS)


def is_precious(relative: str) -> bool:
    """Whether a file is named like a secret, data, or local settings."""
    names = relative.lower().split("/")
    name = names[-1]
    if name.endswith((*JUNK_ENDINGS, ".sample")) or is_cache(relative) or name.startswith(("test", "tmp", "temp.")):
        return False
    is_local = "local" in name.replace("-", ".").replace("_", ".").split(".")
    return is_local or name.endswith(DATA_ENDINGS) or not DATA_FOLDERS.isdisjoint(names) or is_secret(f"/{relative}")

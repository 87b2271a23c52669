"""Containers and Kubernetes. Containers, pods and images come back; volumes and clusters do not."""

from __future__ import annotations

from ...shell.call import is_known
from ...shell.prefixes import KUBERNETES
from ..rule import ASK, Rule

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...shell.call import Call
    from ..case import Case

DOCKER = "docker|podman|nerdctl"


def _is_made_for_the_run(call: Call) -> bool:
    """A Compose project that is named for tests, or volumes that the same command created under a fresh name."""
    projects = call.values("-p", "--project-name") if "compose" in " ".join(call.words[:2]) else []
    if any({"test", "tests", "e2e"} & set(name.lower().replace("_", "-").split("-")) for name in projects):
        return True
    created = {word for each in call.earlier() if each.arguments[:2] == ["volume", "create"] for word in each.words}
    names = call.operands()[2:] if call.arguments[:2] == ["volume", "rm"] else []
    return bool(names) and created.issuperset(names) and not all(map(is_known, names))


VOLUMES = Rule(
    "containers.volumes",
    ASK,
    {"en": "This deletes volumes, which hold the databases' data.", "zh": "这会删除数据卷，数据库的数据就存放在里面。"},
    {
        "en": "Use `docker compose down` without `-v`; it keeps them.",
        "zh": "改用不带 `-v` 的 `docker compose down`，数据卷会保留。",
    },
    f"""
    {DOCKER} volume rm|remove|prune
    {DOCKER} system prune --volumes
    {DOCKER} system reset
    {DOCKER} compose down|rm -v|--volumes|--volume
    docker-compose|podman-compose down|rm -v|--volumes|--volume
    {DOCKER} rm -v|--volumes
    {DOCKER} container rm -v|--volumes
    podman machine rm|reset
    orb|orbctl reset|delete
    colima|limactl|multipass|lxc|incus|ddev|lando delete|destroy
    """,
    unless=_is_made_for_the_run,
)
EVERYTHING = Rule(
    "containers.everything",
    ASK,
    {
        "en": "This removes containers or images wholesale, other projects' too.",
        "zh": "这会成批删除容器或镜像，其他项目的也在内。",
    },
    {
        "en": "Name this project's containers, or use `docker image prune`.",
        "zh": "写明本项目的容器，或改用 `docker image prune`。",
    },
    f"""
    {DOCKER} system prune -a|--all
    podman rm -a|--all
    docker stack|service rm|remove
    docker swarm leave
    """,
)
CLUSTER = Rule(
    "kubernetes.delete",
    ASK,
    {
        "en": "This takes workloads or their data out of whichever cluster is current.",
        "zh": "这会从当前连接的集群中移除工作负载或其数据。",
    },
    {
        "en": "Check `kubectl config current-context`, and try `--dry-run=client` first.",
        "zh": "先看 `kubectl config current-context`，再用 `--dry-run=client` 试一遍。",
    },
    """
    kubectl|k|oc drain
    kubectl|k|oc scale --replicas=0
    kubectl|k|oc replace --force
    kubectl|k|oc apply --prune
    kubectl|k|oc patch pv|pvc|ns|namespace -p=*finalizers*
    tilt down
    devspace purge
    helm uninstall|delete|del|un
    helmfile destroy|delete
    kind|minikube|eksctl|kops|skaffold|kapp delete
    k3d cluster delete
    kubeadm|talosctl reset
    k3s-uninstall.sh
    argocd app|cluster delete
    flux|istioctl uninstall
    flux delete
    velero ... delete
    nomad job stop -purge
    """,
)
RULES = [VOLUMES, EVERYTHING, CLUSTER]

RECREATED = ("pod", "pods", "po", "job", "jobs")  # a controller or a rerun brings these back


def _remove_listed(call: Call, case: Case) -> None:
    if not {"rm", "rmi"} & set(call.arguments[:2]) or call.arguments[0] == "volume":
        return
    printers = [printer for word in call.arguments if not is_known(word) for printer in call.printers_of(word)]
    if any(printer.name == call.name and not printer.values("--filter", "-f") for printer in printers):
        case.report(EVERYTHING, call)


def _delete(call: Call, case: Case) -> None:
    verb, *things = call.operands(f"{KUBERNETES} -l --selector --field-selector --grace-period -o") or [""]
    kinds = "".join(things[:1]).partition("/")[0].lower().split(",")
    if verb == "delete" and (call.has("--all", "-A", "--all-namespaces") or not set(kinds).issubset(RECREATED)):
        case.report(CLUSTER, call)


HANDLERS = {**dict.fromkeys(DOCKER.split("|"), _remove_listed), **dict.fromkeys(("kubectl", "k", "oc"), _delete)}

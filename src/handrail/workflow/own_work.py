"""The feature's own changes, as opposed to those that a merge, a pull or a rebase brought in."""

from __future__ import annotations

from ..core import git, notes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..checks.checker import Finding
    from ..core.project import Project
    from .feature import Feature

# How git's reflog words a commit that is made on a branch, and one that a rebase makes again.
MADE = ("commit:", "commit (amend)", "commit (initial)", "cherry-pick:", "revert:")
REMADE = ("(pick)", "(reword)", "(edit)", "(squash)", "(fixup)", "(continue)")


def commits_made(project: Project, feature: Feature) -> set[str]:
    """On any branch that the feature has been on. Older commits of those branches are among them."""
    made = set(feature.commits)
    branch = f"refs/heads/{feature.branch}" if feature.branch else "HEAD"
    made.update(commit for commit, action in _reflog(project, branch) if action.startswith(MADE))
    made.update(commit for commit, action in _reflog(project, "HEAD") if action.partition(":")[0].endswith(REMADE))
    return made


def _reflog(project: Project, ref: str) -> list[tuple[str, str]]:
    return git.reflog(project.root, ref, 500)


def _since_start(project: Project, feature: Feature) -> tuple[list[str], list[str]]:
    """The feature's commits and other people's, the newest first."""
    if not feature.base:
        return [], []
    listed = git.run(project.root, "rev-list", "--no-merges", "--topo-order", f"{feature.base}..HEAD", "--")
    commits = (listed or "").split()
    made = commits_made(project, feature) if commits and _reflog(project, "HEAD") else set(commits)
    return [commit for commit in commits if commit in made], [commit for commit in commits if commit not in made]


def base_of(project: Project, feature: Feature) -> str:
    """The commit to compare the feature with: the latest that others brought in, or the one that it started from."""
    return next(iter(_since_start(project, feature)[1]), feature.base)


def paths(project: Project, feature: Feature, differing: dict[str, str]) -> set[str]:
    """Those of the files that differ from the feature's start, or did then, which are its own work."""
    root, every = project.root, {*differing, *feature.at_start}
    own, others = _since_start(project, feature)
    unlike_merged = git.run(root, "diff", "--name-only", "-z", "--relative", "--no-renames", "MERGE_HEAD", "--")
    if not others and unlike_merged is None:
        return every
    found = set(notes.find(root)) - set((git.run(root, "ls-files", "-z", "--", *notes.find(root)) or "").split("\0"))
    for path, status in (git.changed_files(root) or {}).items():
        if unlike_merged is None or status == "??" or path in unlike_merged.split("\0"):
            found.add(path)
    if own:
        shown = git.run(root, "show", "--format=", "--name-only", "-z", "--relative", "--no-renames", *own, "--")
        found.update((shown or "").split("\0"))
    return found & every


def findings(project: Project, feature: Feature, differing: dict[str, str]) -> list[Finding]:
    """In a file that a teammate has changed too, a finding must be new to their version as well."""
    from ..checks.changes import changed_findings

    own = paths(project, feature, differing)
    found = [finding for finding in changed_findings(project, feature.base or None) if finding.path in own]
    if found and (base := base_of(project, feature)) != feature.base:
        still_new = {(one.path, one.line, one.rule) for one in changed_findings(project, base)}
        found = [one for one in found if (one.path, one.line, one.rule) in still_new]
    return found

"""Rule packs: git repositories of rules and skills that a project names in an answer."""

import pytest

from copier_handrail.install import packs
from copier_handrail.install.destination import Destination
from handrail.core.errors import Refusal
from support.installing import Template, skill


def rules(*words):
    fields = {"severity": "error", "reason": "The company says so.", "fix": "Leave it out."}
    return {
        "version": 1,
        "rules": [{"id": f"no-{it}", **fields, "match": [{"files": ["*.py"], "pattern": it}]} for it in words],
    }


@pytest.fixture
def pack(tmp_path):
    pack = Template(tmp_path / "公司 rules.git")
    pack.write("rules.json", rules("dayjs", "moment"))
    pack.write("skills/git-workflow/team.md", "Squash merges only.\n")
    pack.write("skills/deploy/SKILL.md", "---\ndescription: How we deploy.\n---\nFirst.\n\nSecond.\n\nThird.\n")
    pack.write("skills/brainstorm/SKILL.md", "---\ndescription: Our own way.\n---\nThree options.\n")
    pack.write("README.md", "Not for projects.\n")
    return pack.init()


def test_a_pack_is_enforced_follows_updates_and_gives_way_to_the_project(installed, upstream, pack):
    first = pack.git("rev-parse", "HEAD").strip()
    assert first[:10] in installed.copy(upstream, packs=[str(pack.path)])
    assert first in installed.read(".claude/handrail/installed.json")
    assert "Three options." in installed.read(skill("brainstorm"))
    assert not installed.built_in(skill("brainstorm", "triggers.json"))
    assert installed.read(".claude/packs/公司 rules/skills/git-workflow/team.md") == "Squash merges only.\n"

    installed.edit(skill("deploy"), lambda text: text.replace("First.", "Ours first."))
    installed.write(".claude/handrail.json", {"checks": {"off": ["no-moment"]}})
    pack.release(
        {"rules.json": rules("dayjs", "moment", "lodash"), skill("deploy")[8:]: lambda text: f"{text}Fourth.\n"}
    )
    installed.update()

    assert "Ours first." in installed.read(skill("deploy")) and "Fourth." in installed.read(skill("deploy"))
    installed.write("a.py", "dayjs, moment, lodash\n")
    found = installed.handrail("check").stdout
    assert [word for word in ("dayjs", "moment", "lodash") if f"no-{word}" in found] == ["dayjs", "lodash"]

    pack.path.rename(pack.path.with_name("away"))
    before = installed.snapshot()
    assert "stay as they were" in installed.copy(upstream)
    assert installed.snapshot() == before

    installed.copy(upstream, packs=[])
    assert not (installed / ".claude/packs").exists() and "Three options." not in installed.read(skill("brainstorm"))
    assert "Could not fetch" in installed.copy(upstream, packs=[str(pack.path)], fails=True)


def test_what_follows_the_hash_pins_a_pack(site, pack):
    first = pack.git("rev-parse", "HEAD").strip()
    pack.release({"rules.json": rules("lodash")})
    assert packs.fetched(Destination(site.path), f"../{pack.path.name}#{first[:8]}").commit == first
    with pytest.raises(Refusal, match="no branch, tag or commit --all"):
        packs.fetched(Destination(site.path), f"{pack.path}#--all")


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda pack: pack.write("rules.json", "{,}"), "rules.json: Expecting"),
        (lambda pack: pack.write("rules.json", rules("(")), r"the rule no-\("),
        (lambda pack: pack.write("skills/deploy/team.md", "禁止".encode("gbk")), "team.md: not UTF-8"),
        (lambda pack: (pack / "skills/deploy/key").symlink_to("../../../secret"), "skills/deploy/key is a link"),
        (lambda pack: pack.write("skills/deploy/big", b"x" * (packs.MOST_BYTES + 1)), "5 MB"),
        (lambda pack: pack.git("rm", "-rq", "skills", "rules.json"), "is no rule pack"),
    ],
)
def test_a_faulty_pack_is_refused_by_name(site, pack, spoil, message):
    spoil(pack)
    with pytest.raises(Refusal, match=message):
        packs.fetched(Destination(site.path), str(pack.commit().path))

"""The skills' sources, item by item."""

from copier_handrail.sources import domains, load, stacks

SECTIONS = ("when", "steps", "traps", "advice", "forbidden", "reference", "checklist")
LANGUAGES = list(load("skills/skeleton.yml"))
LAYERS = domains() | {
    f"{stack}/{skill}": layer for stack in stacks() for skill, layer in load(f"stacks/{stack}/skills.yml").items()
}
ITEMS = [(place, name, item) for place, layer in LAYERS.items() for name in SECTIONS for item in layer.get(name, [])]


def conditions(fact):
    """Every value of a fact that some item asks for or rules out."""
    return sorted(
        {value for *_, item in ITEMS for key in ("only", "unless") for value in item.get(key, {}).get(fact, [])}
    )

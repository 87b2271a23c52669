"""The layer that a file's folder puts it in. Hooks ask this, so it imports no `re`."""

from __future__ import annotations

LAYERS = (
    " api controller handler route router rest endpoint view page service usecase logic biz model entity entities"
    " domain dataobject dto vo bo schema request response param mapper dao repo repository repositories crud"
    " queries store hook composable component migration migrate version job task enum exception middleware "
)


def folder_role(path: str) -> str:
    """The innermost folder that is named for a layer, such as `**/api/**/*.js`; empty if there is none."""
    *folders, name = path.split("/")
    layer = next((folder for folder in reversed(folders) if _is_layer(folder.lower())), "")
    return f"**/{layer}/**/*.{name.rpartition('.')[2]}" if layer else ""


def _is_layer(name: str) -> bool:
    return f" {name} " in LAYERS or f" {name.removesuffix('s')} " in LAYERS

"""The syntax of files that no compiler reads. A mistake in a mapper or a menu shows only at start-up."""

from __future__ import annotations

import json
from xml.parsers import expat

import yaml


def syntax_error(path: str, text: str) -> str:
    """What is wrong with an XML, JSON or YAML file, if anything."""
    try:
        if path.endswith(".xml"):
            expat.ParserCreate().Parse(text, True)
        elif path.endswith(".json"):
            json.loads(text)
        elif path.endswith((".yml", ".yaml")):
            list(yaml.compose_all(text, yaml.SafeLoader))
    except (expat.ExpatError, ValueError, yaml.YAMLError) as error:
        return " ".join(str(error).split())
    return ""

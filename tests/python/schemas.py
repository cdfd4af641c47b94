"""Holding documents against docs/schemas."""

import functools
import json

from jsonschema import Draft202012Validator
from referencing import Registry, Resource

from places import ROOT

FOLDER = ROOT / "docs" / "schemas"
INPUTS = ["scenario", "step", "where", "roads"]
NAMES = [
    *INPUTS,
    "action",
    "prompt",
    "view",
    "event",
    "save",
    "chapter",
    "frame",
    "scene",
    "survey",
    "field",
    "footprint",
]
SCHEMAS = {name: json.loads((FOLDER / f"{name}.schema.json").read_bytes()) for name in NAMES}
REGISTRY = Registry().with_resources(
    (f"{name}.schema.json", Resource.from_contents(schema)) for name, schema in SCHEMAS.items()
)


@functools.cache
def validator(pointer):
    return Draft202012Validator({"$ref": pointer}, registry=REGISTRY)


def faults(name, document):
    return [error.message for error in validator(f"{name}.schema.json").iter_errors(document)]

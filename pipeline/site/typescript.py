"""The pack format as TypeScript types, written from its JSON Schema."""

import json
from collections.abc import Iterator
from typing import Any

from pipeline.packs.format import schema_bytes, schema_path

PLAIN = {"integer": "number", "string": "string", "boolean": "boolean", "null": "null"}

Schema = dict[str, Any]


def types_path(version: int) -> str:
    return schema_path(version).removesuffix(".json") + ".d.ts"


def types_bytes(version: int) -> bytes:
    schema = json.loads(schema_bytes(version))
    heading = (
        f"// Puzzle packs, format {version}. A later version of Puzzlepack can add fields.\n\n"
        "/** From 0, with x to the right and y down. */\n"
        "export type Cell = [x: number, y: number];\n\n"
        f"export type Pack = {' | '.join(map(_type, schema['oneOf']))};"
    )
    interfaces = ("\n".join(_interface(name, model)) for name, model in schema["$defs"].items())
    return "\n\n".join([heading, *interfaces]).encode() + b"\n"


def _interface(name: str, model: Schema) -> Iterator[str]:
    yield f"export interface {name} {{"
    for key, field in model["properties"].items():
        if "description" in field:
            yield f"  /** {field['description']} */"
        yield f"  {key}{'' if key in model['required'] else '?'}: {_type(field)};"
    yield "}"


def _type(schema: Schema) -> str:
    match schema:
        case {"$ref": str(reference)}:
            return reference.rpartition("/")[2]
        case {"const": value}:
            return json.dumps(value)
        case {"enum": values}:
            return " | ".join(map(json.dumps, values))
        case {"anyOf": choices}:
            return " | ".join(map(_type, choices))
        case {"prefixItems": items}:
            members = ", ".join(map(_type, items))
            return "Cell" if members == "number, number" else f"[{members}]"
        case {"items": item}:
            return f"({_type(item)})[]" if {"anyOf", "enum"} & item.keys() else f"{_type(item)}[]"
    return PLAIN.get(schema.get("type", ""), "unknown")

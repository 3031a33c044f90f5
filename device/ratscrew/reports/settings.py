"""The settings as a file that would give them, and what the menu has changed."""

import json
from collections.abc import Iterator
from typing import Any

import tomli_w
from msgspec import to_builtins

from ratscrew.settings.model import Settings


def as_tables(settings: Settings) -> dict[str, Any]:
    tables: dict[str, Any] = to_builtins(settings)
    del tables["given"]
    return tables


def as_toml(settings: Settings) -> str:
    tables = as_tables(settings)
    if "time_limit_s" not in dict(settings.given):
        # Without it the lobby proposes a length, and with 0 there is no limit.
        del tables["rules"]["time_limit_s"]
    own_patterns = tables["rules"].pop("custom")
    tables = {"rules": tables.pop("rules"), "rules.custom": own_patterns, **tables}
    return "\n".join(block for name, content in tables.items() for block in _blocks(name, content)).rstrip()


def menu_changes(chosen: dict[str, Any]) -> dict[str, Any]:
    """Those of the stored choices that are in force, without the rules that are only kept for later."""
    return {key: value for key, value in chosen.items() if key not in ("changed_presets", "rule_sets")}


def as_comment(changes: dict[str, Any]) -> str:
    lines = [f"# {key} = {json.dumps(value, ensure_ascii=False)}" for key, value in changes.items()]
    return "\n".join(["# Changed in the menu since, and in force over the above:", *lines])


def _blocks(name: str, content: Any) -> Iterator[str]:
    """tomli-w would put the seats in one inline list, to which a host cannot add a [[seat]]."""
    heading, tables = (f"[{name}]", [content]) if isinstance(content, dict) else (f"[[{name}]]", content)
    for table in tables:
        # TOML has no null, so a missing pin is false.
        typed = {key: False if value is None else value for key, value in table.items()}
        yield f"{heading}\n{tomli_w.dumps(typed)}"

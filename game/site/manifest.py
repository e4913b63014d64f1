"""Makes the web app manifest in each language, so that the installed app is named in the player's."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

from game.site.release import Release
from game.site.sources import ROOT
from game.text.translations import key

SOURCE = ROOT / "static" / "manifest.webmanifest"


def _worded_fields(manifest: dict[str, Any]) -> Iterator[tuple[dict[str, Any], str]]:
    """Each field that a player reads, as the object that holds it and its name there."""
    yield from ((manifest, name) for name in ("name", "short_name", "description"))
    yield from ((screenshot, "label") for screenshot in manifest["screenshots"])


def messages() -> list[str]:
    """The manifest's English texts, for the catalogues."""
    return [holder[name] for holder, name in _worded_fields(json.loads(SOURCE.read_bytes()))]


def add_translated(release: Release, tag: str, translations: Mapping[str, str]) -> str:
    """Add one language's manifest to a release, and return its address.

    It lies beside the English one and has the same `start_url`, so browsers take them all for one app.
    """
    manifest = json.loads(SOURCE.read_bytes()) | {"lang": tag}
    for holder, name in _worded_fields(manifest):
        holder[name] = translations.get(key(holder[name])) or holder[name]
    return release.add(f"manifest-{tag}.webmanifest", json.dumps(manifest, ensure_ascii=False).encode())

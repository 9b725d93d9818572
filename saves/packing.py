"""Packs an adventure's document, which is most of a log and is mostly never played."""

import json
import zlib
from base64 import b64decode, b64encode
from collections.abc import Mapping
from typing import Any

LARGEST_UNPACKED = 16_000_000
_EFFORT = 4
"""The default saves few more bytes, and takes over twice as long at the start of a game."""


def packed(document: Mapping[str, Any]) -> str:
    """A document as JSON, compressed by zlib, in Base64."""
    text = json.dumps(document, separators=(",", ":"))
    return b64encode(zlib.compress(text.encode(), _EFFORT)).decode()


def unpacked(text: str) -> Any:
    """The JSON that was packed. A `ValueError` says what is wrong with anything else."""
    stream = zlib.decompressobj()
    try:
        data = stream.decompress(b64decode(text, validate=True), LARGEST_UNPACKED)
        if stream.eof:
            return json.loads(data)
    except RecursionError:
        raise ValueError("is nested too deeply") from None
    except (ValueError, zlib.error):
        raise ValueError("is damaged, and cannot be unpacked") from None
    raise ValueError(f"is cut short, or unpacks to more than {LARGEST_UNPACKED:,} bytes")

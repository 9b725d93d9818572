"""`@record`, for the values that play and loading make by the hundred thousand.

It is `attrs.frozen` with the freezing left to mypy, which refuses any assignment to a field. An
instance that need not get round its own guard is made three times as fast.
"""

from functools import partial
from typing import TYPE_CHECKING, Any

from attrs import define, fields, setters

__all__ = ["record"]


def _repr(self: Any) -> str:
    shown = (f"{each.name}={getattr(self, each.name)!r}" for each in fields(type(self)))
    return f"{type(self).__name__}({', '.join(shown)})"


if TYPE_CHECKING:
    from attrs import frozen as record
else:

    def record(kind=None, **options):
        if kind is None:
            return partial(record, **options)
        # Compiling a repr for each class would be a fifth of the time that it takes to import.
        kind.__repr__ = _repr
        hashed = options.get("eq", True)
        return define(kind, unsafe_hash=hashed, on_setattr=setters.NO_OP, repr=False, **options)

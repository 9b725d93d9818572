"""`@record`, which is `attrs.frozen` made cheap in two ways.

The freezing is left to mypy, which refuses any assignment to a field. An instance that need not
get round its own guard is made three times as fast.

`attrs` writes a class's methods only when the class is first used. Compiling them all would be a
fifth of the launch, and a first scene needs few.
For the same reason, one `repr` serves them all.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from attrs import define, fields, setters

__all__ = ["record"]

_FIRST_USES = ("__init__", "__setstate__", "__attrs_attrs__")
"""What is looked up to make an instance, to unpickle one, and to list a class's fields."""


class _Pending:
    """Stands in for one of a class's attributes, and finishes the class when it is looked up."""

    def __init__(self, name: str, finish: Callable[[], None]) -> None:
        self._name, self._finish = name, finish

    def __get__(self, instance: object, kind: type) -> Any:
        self._finish()
        return getattr(kind if instance is None else instance, self._name)


def _shown(self: Any) -> str:
    values = (f"{each.name}={getattr(self, each.name)!r}" for each in fields(type(self)))
    return f"{type(self).__name__}({', '.join(values)})"


def _record(kind: type | None = None, **options: bool) -> Any:
    if kind is None:
        return lambda kind: _record(kind, **options)

    def finish() -> None:
        for name in _FIRST_USES:
            delattr(kind, name)
        # Without slots, the class is finished in place.
        how: dict[str, Any] = {"slots": False, "unsafe_hash": options.get("eq", True), **options}
        define(kind, on_setattr=setters.NO_OP, repr=False, **how)

    kind.__repr__ = _shown  # type: ignore[method-assign, assignment]
    for name in _FIRST_USES:
        setattr(kind, name, _Pending(name, finish))
    return kind


if TYPE_CHECKING:
    from attrs import frozen as record
else:
    record = _record

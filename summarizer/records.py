"""Making the frozen values of which a document holds thousands."""

from collections.abc import Callable
from dataclasses import field, fields, make_dataclass
from typing import Any, ParamSpec, TypeVar, cast

P = ParamSpec("P")
T = TypeVar("T")


def quick_maker(kind: Callable[P, T]) -> Callable[P, T]:
    """Stands in for a frozen dataclass with slots, which takes three times as long to get past its own guard."""
    frozen = cast(Any, kind)
    alike = [(one.name, one.type, field(default=one.default)) for one in fields(frozen)]
    unguarded = make_dataclass(frozen.__name__, alike, slots=True)

    def make(*values: P.args, **named: P.kwargs) -> T:
        made: T = unguarded(*values, **named)
        made.__class__ = frozen
        return made

    return make

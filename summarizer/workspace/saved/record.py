"""Reading the fields of saved JSON, so that a fault is named by its field."""

import math
from typing import Any, NamedTuple, TypeVar

from summarizer.workspace.work import Work

T = TypeVar("T")

_KINDS = {
    str: "text",
    int: "a whole number",
    float: "a number",
    bool: "true or false",
    list: "a list",
    dict: "an object",
}


class Opened(NamedTuple):
    """Saved work, and what of it this release could not take over."""

    work: Work
    notices: tuple[str, ...]


class Damaged(Exception):
    """Saved work that breaks its schema. The message is the cause."""


class Record:
    """A JSON object at some place in the file."""

    def __init__(self, values: dict[str, Any], place: str = "") -> None:
        self.values, self._place = values, place

    def get(self, name: str, kind: type[T]) -> T:
        """A field that must be of this kind."""
        if name not in self.values:
            raise Damaged(f"it lacks the field “{self._place}{name}”")
        return self._checked(self.values[name], kind, name)

    def optional(self, name: str, kind: type[T]) -> T | None:
        """A field that may be null."""
        return None if self.values.get(name, "absent") is None else self.get(name, kind)

    def all(self, name: str, kind: type[T]) -> tuple[T, ...]:
        """A list of values of one kind."""
        return tuple(self._checked(value, kind, name) for value in self.get(name, list))

    def rows(self, name: str, *kinds: type) -> list[tuple[Any, ...]]:
        """A list of lists, each with one value of each kind."""
        rows = self.all(name, list)
        self.require(all(len(row) == len(kinds) for row in rows), name)
        return [tuple(self._checked(value, kind, name) for value, kind in zip(row, kinds, strict=True)) for row in rows]

    def record(self, name: str) -> "Record":
        """An object."""
        return Record(self.get(name, dict), f"{self._place}{name}.")

    def records(self, name: str) -> list["Record"]:
        """A list of objects."""
        return [Record(one, f"{self._place}{name}[{number}].") for number, one in enumerate(self.all(name, dict))]

    def names(self) -> list[str]:
        """The names of its fields."""
        return [self._checked(name, str, "") for name in self.values]

    def require(self, holds: object, name: str) -> None:
        """Refuse a field whose value is of the right kind, but impossible."""
        if not holds:
            raise Damaged(f"the field “{self._place}{name}” has an impossible value")

    def _checked(self, value: Any, kind: type[T], name: str) -> T:
        if type(value) is not kind and not (kind is float and type(value) is int):
            raise Damaged(f"the field “{self._place}{name}” should hold {_KINDS[kind]}")
        if isinstance(value, str) and not value.isascii():
            # JSON can spell half of a surrogate pair, which nothing could show or save.
            self.require(value.encode(errors="ignore").decode() == value, name)
        if isinstance(value, float):
            self.require(math.isfinite(value), name)
        return value

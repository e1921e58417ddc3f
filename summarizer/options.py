"""How a method declares an option, once, for validation, the command line, widgets and signatures."""

import dataclasses
import numbers
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from summarizer.errors import OptionError

_TRUTHS = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(("false", "no", "off", "0"), False)


@dataclass(frozen=True)
class Option:
    """An option's default, range and help. The default's type is the option's type."""

    default: int | float | str
    help: str
    low: float = 0
    high: float = 0
    choices: tuple[str, ...] = ()
    optional: bool = False  # its default means "off"
    sweep: tuple[float | str, ...] = ()  # the values worth trying on a corpus

    @property
    def is_free_text(self) -> bool:
        """Whether it takes any text, which is the user's own and so never enters a link."""
        return isinstance(self.default, str) and not self.choices

    @property
    def allowed(self) -> str:
        """Its values, in words."""
        if self.choices:
            return "one of " + ", ".join(self.choices)
        if isinstance(self.default, str):
            return "text"
        if isinstance(self.default, bool):
            return "true or false"
        kind = "a whole number" if isinstance(self.default, int) else "a number"
        return f"{kind} from {self.low} to {self.high}"

    def check(self, name: str, value: object) -> Any:
        """The value in the option's own type. Text is converted, as flags and links give only text."""
        if value is None and (self.optional or self.is_free_text):
            return self.default
        if isinstance(self.default, bool):
            checked: object = _TRUTHS.get(str(value).strip().lower())
        else:
            checked = self._text(value) if isinstance(self.default, str) else self._number(value)
        if checked is None:
            raise OptionError(f"{name} must be {self.allowed}, not {value!r}.")
        return checked

    def _text(self, value: object) -> str | None:
        if self.choices:
            choice = str(value).strip().lower().replace("_", "-")
            return choice if choice in self.choices else None
        if isinstance(value, set | frozenset):
            value = sorted(value, key=str)
        if isinstance(value, list | tuple) and all(isinstance(word, str) for word in value):
            return " ".join(value)
        return value if isinstance(value, str) else None

    def _number(self, value: object) -> float | None:
        if isinstance(value, bool) or not isinstance(value, str | numbers.Real):
            return None
        try:
            number = float(value)
        except (ValueError, OverflowError):
            return None
        if not self.low <= number <= self.high:
            return None
        if isinstance(self.default, int):
            return int(number) if number.is_integer() else None
        return number


def option(
    default: int | float | str,
    help: str,
    *,
    low: float = 0,
    high: float = 0,
    choices: Iterable[str] = (),
    optional: bool = False,
    sweep: Iterable[float | str] = (),
) -> Any:
    """Declare a field of a method's dataclass as an option."""
    declared = Option(default, help, low, high, tuple(choices), optional, tuple(sweep))
    return dataclasses.field(default=default, kw_only=True, metadata={"option": declared})


def options_of(owner: Any) -> dict[str, Option]:
    """The options that a dataclass, or an instance of one, declares."""
    return {field.name: field.metadata["option"] for field in dataclasses.fields(owner) if "option" in field.metadata}


def as_typed(value: object) -> str:
    """An option's value as a spec or a link gives it."""
    return str(value).lower() if isinstance(value, bool) else str(value)


def option_label(name: str) -> str:
    """An option's name as pages and reports show it: "max_order" as "Max order"."""
    return name.replace("_", " ").capitalize()

"""The rules of a style sheet that change a text's words. Word processors export all their formatting as classes."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

RAISED = re.compile(r"vertical-align\s*:\s*super|(?<![\w-])top\s*:\s*-0?\.[3-6]\d*em", re.I)
_CHANGES_WORDS = re.compile(rf"line-through|font-family\s*:\W*Symbol|{RAISED.pattern}", re.I)
_PROPERTIES = ("text-decoration", "font-family", "vertical-align", "top")
_CLASS = re.compile(r"\.([\w-]+)")
_COMMENT = re.compile(r"/\*.*?(?:\*/|$)|<!--", re.S)
_SELECTOR = re.compile(r"([a-z]*)\.([\w-]+)")  # one that depends on no other element, nor on the pointer


class ClassRule(NamedTuple):
    """One declaration for the elements of a class."""

    tag: str  # empty where it holds for any
    name: str
    declaration: str


def rules_in(sheet: str) -> list[ClassRule]:
    """Those that surely hold: no other rule that names the class gives the same property another value."""
    found, contested = [], set()
    for selectors, declaration, always in _declarations(sheet) if _CHANGES_WORDS.search(sheet) else ():
        if not _CHANGES_WORDS.search(declaration):
            contested |= {(name, _property(declaration)) for name in _CLASS.findall(selectors)}
        elif always:
            simple = filter(None, (_SELECTOR.fullmatch(one.strip()) for one in selectors.split(",")))
            found += [ClassRule(one[1], one[2], declaration) for one in simple]
    return [rule for rule in found if (rule.name, _property(rule.declaration)) not in contested]


def _declarations(sheet: str) -> Iterator[tuple[str, str, bool]]:
    """Each with its selectors, and whether it stands outside any rule such as `@media print`."""
    depth = 0
    for rule in _COMMENT.sub("", sheet).split("}"):
        *heads, body = rule.split("{")
        by_property = {
            _property(one): one.strip() for one in body.split(";") if heads and _property(one) in _PROPERTIES
        }
        yield from ((heads[-1].rpartition(";")[2], one, len(heads) == 1 and not depth) for one in by_property.values())
        depth = max(0, depth + len(heads) - 1)


def _property(declaration: str) -> str:
    return declaration.partition(":")[0].strip().lower().removesuffix("-line")


def apply_rules(tree: Any, rules: Iterable[ClassRule]) -> None:
    """Write each into the `style` of its elements, unless they set the same property themselves."""
    by_class: dict[str, set[ClassRule]] = defaultdict(set)
    for rule in rules:
        by_class[rule.name].add(rule)
    for element in tree.xpath("descendant-or-self::*[@class]") if by_class else ():
        own = element.get("style", "")
        found = (rule for name in element.get("class").split() for rule in by_class.get(name, ()))
        added = [text for tag, _, text in found if tag in ("", element.tag) and _property(text) not in own]
        if added:
            element.set("style", ";".join([own, *added]))

"""The rules of a style sheet that change a text's words. Word processors export all their formatting as classes."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

RAISED = re.compile(r"vertical-align\s*:\s*super|(?<![\w-])top\s*:\s*-0?\.[3-6]\d*em", re.I)
_CHANGES_WORDS = re.compile(rf"line-through|font-family\s*:\W*Symbol|{RAISED.pattern}", re.I)
_COMMENT = re.compile(r"/\*.*?(?:\*/|$)|<!--", re.S)
_SELECTOR = re.compile(r"([a-z]*)\.([\w-]+)")  # one that depends on no other element, nor on the pointer


class ClassRule(NamedTuple):
    """One declaration for the elements of a class."""

    tag: str  # empty where it holds for any
    name: str
    declaration: str


def rules_in(sheet: str) -> Iterator[ClassRule]:
    """Those that always hold, unlike what stands within `@media print`."""
    depth = 0
    for rule in _COMMENT.sub("", sheet).split("}") if _CHANGES_WORDS.search(sheet) else ():
        *heads, body = rule.split("{")
        if len(heads) == 1 and not depth:
            selectors = (_SELECTOR.fullmatch(one.strip()) for one in heads[0].rpartition(";")[2].split(","))
            declarations = {one.partition(":")[0]: one for one in body.split(";") if _CHANGES_WORDS.search(one)}
            for simple in filter(None, selectors):
                yield from (ClassRule(simple[1], simple[2], one.strip()) for one in declarations.values())
        depth = max(0, depth + len(heads) - 1)


def apply_rules(tree: Any, rules: Iterable[ClassRule]) -> None:
    """Write each into the `style` of its elements, unless they set the same property themselves."""
    by_class: dict[str, set[ClassRule]] = defaultdict(set)
    for rule in rules:
        by_class[rule.name].add(rule)
    for element in tree.xpath("descendant-or-self::*[@class]") if by_class else ():
        own = element.get("style", "")
        found = (rule for name in element.get("class").split() for rule in by_class.get(name, ()))
        added = [text for tag, _, text in found if tag in ("", element.tag) and text.partition(":")[0] not in own]
        if added:
            element.set("style", ";".join([own, *added]))

"""What a Word file's text inherits from its styles. mammoth sees only the formatting that was done by hand."""

from copy import deepcopy
from typing import Any

from summarizer.readers.word_xml import FONT_OF_SIGNS, ON, W, find

Styles = dict[str, list[Any]]  # by its id, each style and then those that it is based on

_SWITCHES = "self::w:vanish or self::w:strike or self::w:dstrike"
_FORMATS = f"w:rPr/*[{_SWITCHES} or self::w:vertAlign or @w:ascii or @w:asciiTheme]"
_IS_SWITCHED_ON = f"self::*[{_SWITCHES}]{ON}"
_CHANGES_WORDS = f"{_IS_SWITCHED_ON}|self::*[@w:val='superscript']|self::{FONT_OF_SIGNS}"


def lineages(styles: Any) -> Styles:
    """From the root of the part that holds the styles."""
    by_id = {style.get(f"{W}styleId"): style for style in find(styles, "w:style")}
    found = {name: [style] for name, style in by_id.items()}
    for lineage in found.values():
        while (parent := by_id.get(find(lineage[-1], "string(w:basedOn/@w:val)"))) not in (None, *lineage):
            lineage.append(parent)
    return found


def inherited(styles: Styles, path: str) -> dict[str, list[Any]]:
    """What a path finds in each style, and then in those that it is based on."""
    return {name: [part for one in lineage for part in find(one, path)] for name, lineage in styles.items()}


def inherit_formats(tree: Any, styles: Styles) -> None:
    """Give each run those formats of its styles that change what it says, unless it sets them itself."""
    nearest = {name: {part.tag: part for part in parts[::-1]} for name, parts in inherited(styles, _FORMATS).items()}
    telling = {part for parts in nearest.values() for part in parts.values() if find(part, _CHANGES_WORDS)}
    for run in find(tree, "//w:r[w:t]") if telling else ():
        outer = nearest.get(_style(next(run.iterancestors(f"{W}p"), run), f"{W}pPr/{W}pStyle"), {})
        inner = nearest.get(_style(run, f"{W}rPr/{W}rStyle"), {})
        for tag, part in (outer | inner).items():
            if part not in telling or any(own.tag == tag for own in find(run, _FORMATS)):
                continue
            # What both styles switch on is off, as italics within italics are.
            if not (tag in inner and outer.get(tag) in telling and find(part, _IS_SWITCHED_ON)):
                _properties_of(run).append(deepcopy(part))


def _style(element: Any, path: str) -> str:
    return "" if (style := element.find(path)) is None else str(style.get(f"{W}val"))


def _properties_of(run: Any) -> Any:
    if run.find(f"{W}rPr") is None:
        run.insert(0, run.makeelement(f"{W}rPr"))
    return run.find(f"{W}rPr")

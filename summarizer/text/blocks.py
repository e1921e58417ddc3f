"""Blocks: the paragraphs, headings and other parts that every reader gives."""

import re
import unicodedata
from bisect import bisect_right
from dataclasses import dataclass
from enum import StrEnum


class Kind(StrEnum):
    """What a block is. For all but prose, the value is the reason shown for setting it aside."""

    PROSE = "prose"
    HEADING = "heading"
    RUNNING_HEADER = "running header"
    FOOTNOTE = "footnote"
    TABLE = "table"
    CAPTION = "caption"
    FORMULA = "formula"
    CODE = "code"
    AUTHORS = "author block"
    BIBLIOGRAPHY = "bibliography"
    NAVIGATION = "outside the article"
    TIMESTAMP = "timestamp"
    FRAGMENT = "fragment"
    LIST_MARKER = "list marker"


@dataclass(frozen=True, slots=True)
class Block:
    text: str
    kind: Kind = Kind.PROSE
    item: bool = False  # an entry of a list
    pages: tuple[tuple[int, int], ...] = ()  # (offset in text, page that starts there)
    gap: str = "\n\n"  # the white space that follows

    def page_at(self, offset: int) -> int | None:
        if not self.pages:
            return None
        return self.pages[bisect_right(self.pages, offset, key=lambda mark: mark[0]) - 1][1]


@dataclass(frozen=True)
class Source:
    """One file or pasted text, as read."""

    blocks: tuple[Block, ...]
    name: str | None = None
    title: str | None = None
    notices: tuple[str, ...] = ()
    page_count: int | None = None  # only PDFs have pages
    image_pages: tuple[int, ...] = ()
    language: str | None = None  # None detects it
    include_all: bool = False  # rank every block, prose or not

    @property
    def text(self) -> str:
        return "".join(block.text + block.gap for block in self.blocks)


CJK = "\u3000-\u30ff\u3400-\u9fff\uf900-\ufaff\uff00-\uffef"
BULLET = re.compile(r"\s*(?:[•◦▪▫■□●○‣⁃·➢►✓\uf0a7\uf0b7]\s*|[-*+]\s+|[–o]\s+(?=[A-Z][a-z]))")
LIST_START = re.compile(
    rf"{BULLET.pattern}|\s*(?:\(?(?:\d{{1,3}}|[a-zA-Z]|[ivxIVX]{{1,5}})\)|\d{{1,3}}\.|[a-z]\.|\[\d{{1,3}}\])\s"
)
_ENDING = re.compile(r"""[.!?…。！？।؟۔][\s"'”’“»«)\]」』）*_]*(?:\[[^\[\]]{1,18}\]\s?|[⁰¹²³⁴-⁹,])*$""")

_SAME_AS = {
    **dict.fromkeys("\r\v\f\x85\u2028\u2029", "\n"),
    **dict.fromkeys("\u00a0\u2002\u2003\u2007\u2009\u200a\u202f", " "),
    **{ligature: unicodedata.normalize("NFKC", ligature) for ligature in "ﬀﬁﬂﬃﬄﬅﬆ"},
}
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")
SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_UNUSUAL = re.compile(
    "[" + "".join(_SAME_AS) + "\x00-\x08\x0e-\x1f\x7f\u00ad\u200b\u2060\ufeff\ufffe\uffff\ud800-\udfff]"
)


def normalize(text: str) -> str:
    """One spelling for text that looks alike: line ends, accents, spaces, ligatures, invisible marks."""
    text = _UNUSUAL.sub(lambda found: _SAME_AS.get(found[0], ""), _COLOUR_CODE.sub("", text).replace("\r\n", "\n"))
    # By line, as one doubtful accent would take the whole text down the slow path.
    return "\n".join(unicodedata.normalize("NFC", line) for line in text.split("\n"))


def collapse(text: str) -> str:
    if text.isprintable() and "  " not in text:  # every kind of white space but the plain one is unprintable
        return text.strip()
    return " ".join(text.split())


def is_finished(text: str) -> bool:
    """Whether the text ends as a sentence does."""
    return text.endswith(".") or _ENDING.search(text[-48:]) is not None

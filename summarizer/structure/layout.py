"""A paragraph of a typeset page: its lines, their text as one, and its type beside that of the body."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from itertools import pairwise, takewhile

from summarizer.languages.characters import CJK_CHARACTER, MARK
from summarizer.structure.blocks import Block, Font, Role, new_block
from summarizer.structure.boxes import BareRun, shifted
from summarizer.structure.lines import Line, Page
from summarizer.structure.spacing import (
    NARROWEST_COLUMN,
)
from summarizer.structure.spelling import Spelling
from summarizer.structure.wording import reads_as_words

# These are shares of another measure.
HEADING_SIZE = 1.08  # of the size of the text under it
SMALL_SIZE, FOOTNOTE_SIZE = 0.95, 0.88  # of the body's size
_BODY_SHARE = 0.6  # of the characters in the commonest size; footnotes can outnumber the body

_NEEDS_NO_SPACE = re.compile(r"(?:[\w\u0900-\u0eff][-–—]|[\w/]/)$")
# Thai, Lao and Khmer wrap at any word, and put no space there.
_UNSPACED = re.compile(r"[\u0e01-\u0eff\u1780-\u17ff]{2}")
PART_NUMBER = re.compile(rf"(?:[IVX]{{1,4}}|[A-F])\.?{MARK}*")  # on a line of its own, as in the opinion of a court
NOTE_START = re.compile(rf"{MARK}|[*∗†‡]|§(?!§? ?\d)")  # "§1983" cites a law


@dataclass
class LineGroup:
    """Lines that are set as one paragraph on one page."""

    page: int
    lines: list[Line] = field(default_factory=list)
    fills_last_line: bool = False
    indented: bool = False
    size: float = 0  # of its longest line
    bold: bool = True  # in all its lines
    _longest: int = 0
    _face: str = ""

    @classmethod
    def of(cls, page: int, line: Line, indented: bool = False) -> "LineGroup":
        """A group that starts with this line."""
        group = cls(page, indented=indented)
        group.add(line)
        return group

    def add(self, line: Line) -> None:
        """Append a line."""
        self.lines.append(line)
        self.bold = self.bold and line.bold
        if len(line.text) > self._longest:
            self.size, self._longest, self._face = line.size, len(line.text), line.face

    @property
    def font(self) -> Font:
        """The type of its longest line."""
        return Font(self.size, self.bold, self._face)

    @property
    def run_in_heading(self) -> str:
        """The words in bold that open it, which may fill a line and end in the next."""
        if self.bold or not self.lines[0].bold:
            return self.lines[0].run_in_heading
        whole = [line.text for line in takewhile(lambda line: line.bold, self.lines)]
        rest = self.lines[len(whole)].run_in_heading
        return rest and " ".join([*whole, rest])

    def shares_its_margin(self, other: "LineGroup") -> bool:
        """Judged by the last lines, as the first may be indented."""
        return abs(self.lines[-1].left - other.lines[-1].left) < 1

    def joined(self, spelling: Spelling) -> tuple[str, tuple[BareRun, ...]]:
        """Its lines as one text, and where that stands."""
        text, runs = self.lines[0].text, list(self.lines[0].runs)
        for line, following in pairwise(self.lines):
            text += _joint(line, following, spelling)
            runs += shifted(following.runs, len(text))
            text += following.text
        return text + "-" * self.lines[-1].hyphenated, tuple(runs)

    def block(self, text: str, runs: tuple[BareRun, ...], role: Role, level: int | None = None) -> Block:
        """Its joined lines as a block."""
        return new_block(text, role, pages=((0, self.page),), level=level, font=self.font, runs=runs)


Placed = tuple[Block, LineGroup]


def _joint(line: Line, following: Line, spelling: Spelling) -> str:
    if line.hyphenated:
        return spelling.hyphen_between(line.text, following.text, line.has_true_hyphen)
    if line.ends_within_a_name:
        return ""
    if (seam := line.text[-1] + following.text[0]).isascii() and seam.isalpha() and "/" not in line.text:  # as most are
        return " "
    if CJK_CHARACTER.search(seam):
        return spelling.beside_east_asian(seam)
    if _UNSPACED.fullmatch(line.text[-1:] + following.text[:1]) and line.width > NARROWEST_COLUMN * line.size:
        return ""
    return "" if _NEEDS_NO_SPACE.search(line.text[-2:]) or spelling.is_one_stretch(line.text, following.text) else " "


def body_font(pages: list[Page]) -> Font:
    """The type of running text. Its size is the largest that holds a good share of the characters."""
    lines = [line for page in pages for line in page.lines]
    characters: dict[float, int] = defaultdict(int)
    # Tables can hold more characters than the text does.
    for line in [line for line in lines if not line.has_columns and reads_as_words(line.text)] or lines:
        characters[line.size] += len(line.text)
    most = max(characters.values())
    size = max(size for size, count in characters.items() if count >= _BODY_SHARE * most)
    faces = Counter(line.face for line in lines if line.size == size)
    return Font(size, False, faces.most_common(1)[0][0])

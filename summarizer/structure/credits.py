"""Pull quotes, and the lines that say whose a quotation or an article is. All would pass for headings."""

import re

from summarizer.languages.characters import is_finished
from summarizer.structure.blocks import Block, Role
from summarizer.structure.wording import is_statement, looks_like_heading

_AFTER_A_DASH = re.compile(r"(?:[—–―~]|--?) ?[^\W\d_a-z].*[^—–―~-]")  # one between two dashes is a heading
_NAME_AND_POST = re.compile(
    r"(?:[A-ZÀ-Þ][\w.'’-]* ){1,3}[A-ZÀ-Þ][\w'’-]+(?:, |\n).*\b(?:C[EFOT]O|MP|(?i:adviser|advisor|analyst|author"
    r"|chair(?:man|woman)?|chief|commissioner|director|economist|editor|engineer|founder|governor|head of|manager|mayor"
    r"|minister|officer|owner|partner|president|professor|researcher|scientist|secretary|senator|student|teacher))\b.*"
)
_BYLINE = re.compile(r"(?:By|BY)(?: [A-Z][\w.'’-]*){2,4}(?:(?:,| and) .*)?")
_PULL_QUOTE = re.compile(r'[“"](?:[^\s“”"]+\s){5,}[^\s“”"]+[”"]')
_QUOTATION = re.compile(r"[“\"„«‘][^“”\"»]*[.!?…] ?[”\"“»’]")


def with_bylines(blocks: list[Block]) -> list[Block]:
    """Each stands under a headline. "By Product Line" may too, but its siblings stand under text."""
    found = {number for number, block in enumerate(blocks) if _is_undeclared(block) and _BYLINE.fullmatch(block.text)}
    if any(number and blocks[number - 1].role is not Role.HEADING for number in found):
        return blocks
    return [block.as_role(Role.AUTHORS) if number and number in found else block for number, block in enumerate(blocks)]


def without_pull_quotes(blocks: list[Block]) -> list[Block]:
    """A quotation is a heading only in the type of other headings."""
    fonts = {block.font for block in blocks if block.role is Role.HEADING and not _PULL_QUOTE.fullmatch(block.text)}
    return [
        block.as_role(Role.LABEL)
        if _is_undeclared(block) and block.font and block.font.size and block.font not in fonts
        else block
        for block in blocks
    ]


def with_its_credit(quotation: list[Block]) -> list[Block]:
    """The blocks of what a file declares as a quotation."""
    if len(quotation) <= 1:
        return quotation
    *quoted, last = quotation
    is_a_line = last.role is Role.PROSE and looks_like_heading(last.text) and not is_statement(last.text)
    is_a_credit = is_a_line and not last.list_item and is_finished(quoted[-1].text)
    return [*quoted, last.as_role(Role.NAMES)] if is_a_credit else quotation


def with_credits(blocks: list[Block]) -> list[Block]:
    """Those that only their wording shows. Where a name heads a quotation, the next name heads one too."""
    marked, names_head, done = list(blocks), False, 0
    for number, block in enumerate(blocks):
        if block.role is not Role.HEADING or number < done:
            continue
        lines = _lines_of_a_name(blocks[number : number + 2])
        may_credit = number > 0 and _is_undeclared(block) and _may_stand_under(blocks[number - 1], block)
        if may_credit and _AFTER_A_DASH.fullmatch(block.text):
            marked[number] = block.as_role(Role.NAMES)
        elif may_credit and lines and not names_head and _QUOTATION.fullmatch(blocks[number - 1].text):
            marked[number : number + lines] = (line.as_role(Role.NAMES) for line in blocks[number : number + lines])
        else:
            names_head = lines > 0
        done = number + lines
    return marked


def _may_stand_under(quoted: Block, line: Block) -> bool:
    is_larger = line.font is not None and quoted.font is not None and line.font.size > quoted.font.size
    return is_finished(quoted.text) and not is_larger


def _lines_of_a_name(blocks: list[Block]) -> int:
    """How many of the blocks a name and a post fill. A name alone may be any heading."""
    texts = [blocks[0].text, *(one.text for one in blocks[1:] if _is_undeclared(one))]
    return next((count for count in (1, 2) if _NAME_AND_POST.fullmatch("\n".join(texts[:count]))), 0)


def _is_undeclared(block: Block) -> bool:
    return block.role is Role.HEADING and block.level is None

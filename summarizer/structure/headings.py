"""Telling headings from what only looks like one. No section is better than a wrong one."""

import re
from dataclasses import replace
from itertools import groupby

from summarizer.structure.blocks import Block, Role
from summarizer.structure.sections import heading_title

_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
_DATE = re.compile(rf"(?i)(?:\w+day,?\s)?(?:\d{{1,2}}\s)?{_MONTH}[\s\d,–-]+\d{{4}}")
_NO_HEADING = re.compile(
    r"""\W*(?:[^\W\d_]\W+){0,3}[^\W\d_]?\W*|\(.*\)|\[.*\]                 # a figure's panels, or its unit
    |.*\bcontinued\W*|.*\(cont(?:'d|\.)?\)                    # the title of a table that goes on
    |(?:(?:case|docket|civil\saction)\s)?nos?\.\s?[\d:].*|\[docket.*|\d+\slanguages
    |(?:sources?|credit|photo|image|key\s?words)\s?:.*|[:.]{1,2}\s?\w+:.*|.*(?:https?://|www\.|\S@\w).*
    |(?:table\sof\s)?contents|[_\W]*(?:decided|argued|submitted|filed|dated?|issued)\s?:\s.*\d{4}[_\W]*
    |(?:watch|listen|download|read\smore|learn\smore|skip\sto|back\sto|click)\b.{0,30}""",
    re.I | re.X | re.S,
)
_PANELS = re.compile(r"(?![IVX]+$)[A-Z]{2,3}")
_SIGNS = re.compile(r"[={}^\\¦∆∂∑∫√]|<-|\|\S|^>|,$")  # of a formula, of code, or of a line that goes on
_A_WORD = re.compile(r"[^\W\d_]{3}|[A-Z] ?[A-Z]|Q\d|[^\x00-\u052f\u2000-\u2bff]{2}")
_LONGEST_STACK = 3  # headings in a row, as a part, a chapter and a section; more are a menu or a list


def true_headings(blocks: list[Block], title: str | None) -> list[Block]:
    """The blocks, with every false heading as a label. Those that the file declares are trusted further."""
    marked = []
    for is_heading, group in groupby(blocks, key=lambda block: block.role is Role.HEADING):
        run = list(group)
        in_menu = is_heading and sum(block.level is None and not block.font for block in run) > _LONGEST_STACK
        for block in run:
            unproven = block.level is None and block is not run[-1] and not (block.font and block.font.bold)
            if is_heading and heading_title(block) != title and ((in_menu and unproven) or _reads_as_none(block)):
                block = replace(block, role=Role.LABEL)
            marked.append(block)
    return marked


def _reads_as_none(heading: Block) -> bool:
    """A date heads a section only where the file says so, as in a log."""
    name = heading_title(heading)
    if heading.level is None and (_PANELS.fullmatch(name) or _SIGNS.search(name) or not _A_WORD.search(name)):
        return True
    return bool((name.isascii() or name[2:]) and _NO_HEADING.fullmatch(name)) or bool(
        heading.level is None and _DATE.fullmatch(name)
    )

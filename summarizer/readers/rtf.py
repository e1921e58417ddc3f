"""Rich Text Format."""

import re

from striprtf.striprtf import rtf_to_text

from summarizer.errors import InputError
from summarizer.languages.characters import collapse, normalize
from summarizer.limits import MAX_CHARACTERS, check_limit
from summarizer.readers.files import decode
from summarizer.structure.blocks import Block, Role
from summarizer.structure.content import Content
from summarizer.structure.plain_text import plain_blocks

_PICTURE_DATA = re.compile(r"(?:[0-9a-fA-F]{64,}+\s*+)++")
_FOOTNOTE = re.compile(r"\{(?:\\\*)?\\footnote\b")
_BRACE = re.compile(r"\\.|[{}]")
_CONTROL = re.compile(r"\\[a-z]++-?\d*+ ?")


def read(data: bytes) -> Content:
    """The text of an RTF file, with its footnotes at the end."""
    markup = decode(data)
    _check_length(_PICTURE_DATA.sub("", markup[: 2 * MAX_CHARACTERS]))  # the opening of a huge file is enough
    markup = _PICTURE_DATA.sub("", markup).strip("\ufeff\x00\x1a \t\r\n")
    if not markup.startswith("{\\rtf"):
        raise InputError("This is not an RTF file. Give it the suffix of its real format, such as .txt.")
    braces = re.sub(r"\\[\\{}]", "", markup)
    if braces.count("{") > braces.count("}"):
        raise InputError("The file is cut off. Save or download it again.")
    _check_length(markup)
    body, notes = _without_footnotes(markup)
    text = _plain(body)
    # Every line end in RTF ends a paragraph, except between table rows.
    blocks = plain_blocks(re.sub(r"(?<!\|)\n", "\n\n", text).rstrip() + "\n\n")
    footnotes = (collapse(normalize(_plain(note))) for note in notes)
    return Content.of((*blocks, *(Block(note, Role.FOOTNOTE) for note in footnotes if note)))


def _check_length(markup: str) -> None:
    if len(markup) > MAX_CHARACTERS:
        check_limit(len(_CONTROL.sub("", markup).replace("\\'", "")), MAX_CHARACTERS, "characters")


def _without_footnotes(markup: str) -> tuple[str, list[str]]:
    """striprtf would drop them, so each is lifted out as a group of its own."""
    body, notes, end = [], [], 0
    while note := _FOOTNOTE.search(markup, end):
        body.append(markup[end : note.start()])
        depth, end = 1, len(markup)
        for brace in _BRACE.finditer(markup, note.end()):
            depth += {"{": 1, "}": -1}.get(brace[0], 0)
            if not depth:
                end = brace.end()
                break
        notes.append("{" + markup[note.end() : end])
    return "".join([*body, markup[end:]]), notes


def _plain(markup: str) -> str:
    try:
        text = rtf_to_text(re.sub(r"(?<!\\)\\line\b ?", r"\\~", markup), errors="replace")
    except (LookupError, ValueError) as error:
        raise InputError("The file is damaged. Save it again, as RTF or DOCX.") from error
    # RTF spells an emoji as two UTF-16 halves.
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")

"""Rich Text Format."""

import re

from striprtf.striprtf import rtf_to_text

from summarizer.errors import InputError
from summarizer.languages.characters import collapse, normalize
from summarizer.limits import MAX_CHARACTERS, check_limit
from summarizer.readers.files import decode
from summarizer.structure.blocks import Block, Role
from summarizer.structure.content import Content
from summarizer.structure.line_breaks import breaks_a_sentence
from summarizer.structure.plain_text import plain_blocks

_PICTURE_DATA = re.compile(r"(?:[0-9a-fA-F]{64,}+\s*+)++")
_FOOTNOTE = re.compile(r"\{(?:\\\*)?\\footnote\b")
_FIELD_CODE = re.compile(r"\{(?:\\\*)?\\fldinst\b")
_UNSEEN = re.compile(r"\\(?:deleted|v)(?![a-z\d])")
_TOKEN = re.compile(r"\\[a-z]++-?\d*+ ?|\\.|[{}]|[^\\{}]++", re.S)
_LINE_BREAK, _LOOK_BACK = "\u2028", 80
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
    markup, dropped = _without_unseen(markup)
    # striprtf would drop the footnotes, and put a link's address into its sentence.
    body, notes = _lifted(_lifted(markup, _FIELD_CODE)[0], _FOOTNOTE)
    text = _plain(body)
    # Every line end in RTF ends a paragraph, except between table rows. A line break may fall in a sentence.
    text = re.sub(r"(?<!\|)\n", "\n\n", text)
    blocks = plain_blocks(re.sub(f" *{_LINE_BREAK}(?=(.?))", _break_or_space, text).rstrip() + "\n\n")
    footnotes = (collapse(normalize(_plain(note))) for note in notes)
    return Content.of(
        (*blocks, *(Block(note, Role.FOOTNOTE) for note in footnotes if note)),
        notices=("Deleted or hidden text was not read.",) if dropped else (),
    )


def _break_or_space(found: re.Match[str]) -> str:
    before = found.string[max(0, found.start() - _LOOK_BACK) : found.start()].strip(f"{_LINE_BREAK} \n")
    return " " if before and found[1].strip() and breaks_a_sentence(before, found[1]) else "\n"


def _check_length(markup: str) -> None:
    if len(markup) > MAX_CHARACTERS:
        check_limit(len(_CONTROL.sub("", markup).replace("\\'", "")), MAX_CHARACTERS, "characters")


def _lifted(markup: str, opening: re.Pattern[str]) -> tuple[str, list[str]]:
    """The markup without the groups that open so, and each of those as a group of its own."""
    body, groups, end = [], [], 0
    while found := opening.search(markup, end):
        body.append(markup[end : found.start()])
        depth, end = 1, len(markup)
        for brace in _BRACE.finditer(markup, found.end()):
            depth += {"{": 1, "}": -1}.get(brace[0], 0)
            if not depth:
                end = brace.end()
                break
        groups.append("{" + markup[found.end() : end])
    return "{}".join([*body, markup[end:]]), groups


def _without_unseen(markup: str) -> tuple[str, bool]:
    """The markup without deleted and hidden text, and whether it had any. Either lasts to the end of its group."""
    if not _UNSEEN.search(markup):
        return markup, False
    kept, states, dropped = [], [frozenset[str]()], False
    for token in _TOKEN.findall(markup):
        word = token.rstrip()
        if word == "{":
            states.append(states[-1])
        elif word == "}":
            states = states[:-1] or states
        elif word in ("\\deleted", "\\v"):
            states[-1] |= {word}
        elif word in ("\\deleted0", "\\v0", "\\plain"):
            states[-1] = frozenset() if word == "\\plain" else states[-1] - {word[:-1]}
        elif states[-1]:
            dropped = True
            continue
        kept.append(token)
    return "".join(kept), dropped


def _plain(markup: str) -> str:
    try:
        text = rtf_to_text(re.sub(r"(?<!\\)\\line\b ?", _LINE_BREAK, markup), errors="replace")
    except (LookupError, ValueError) as error:
        raise InputError("The file is damaged. Save it again, as RTF or DOCX.") from error
    # RTF spells an emoji as two UTF-16 halves.
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")

"""Markdown, by way of HTML."""

import html
import re
from contextlib import suppress
from itertools import pairwise

import yaml
from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from summarizer.errors import LimitError
from summarizer.languages.characters import collapse, normalize, raised
from summarizer.limits import check_raw_text
from summarizer.readers.files import decode
from summarizer.readers.formatting import drop_struck_out
from summarizer.readers.markup import blocks_of, parse
from summarizer.structure.content import Content

_FRONT_MATTER = re.compile(r"\s*(---|\+\+\+)[ \t]*\n(?=[\w-]+ ?[:=])(.*?)\n(?:\1|\.\.\.)[ \t]*\n", re.S)
_FORMATTING = re.compile(
    r"(?i)<!--|</?(?:a|b|i|u|s|em|strong|br|sup|sub|span|img|code|kbd|mark|small|del|ins|strike)\b"
)
_STRIKING = re.compile(r"(?i)<(?:s|del|strike)>")
_RANGE = re.compile(r"(?<=\d)~~(?=\d)")  # as in 5~~10, which strikes nothing out
_TITLE = re.compile(r"^title ?[:=] *(.+(?:\n[ \t](?!.*=).*)*)", re.M | re.I)
_ABSTRACT = re.compile(r"^abstract: *(.*(?:\n++[ \t].*)*)", re.M | re.I)
_ENCLOSED = re.compile(r"""["](?>[^"\\]|\\.)*+"|'(?>[^']|'')*+'|[>|]-?\n.*""", re.S)  # one string, in YAML's ways
# Without the backslash the parser takes a short footnote for a link's definition and drops it.
_FOOTNOTE = re.compile(r"^(?=\[\^[^\]\n]{1,20}\]:)", re.M)
# It opens with two words and follows text. A formula's power and a pattern's class do neither.
_INLINE_NOTE = re.compile(r"(?<=[\w.,;:!?)”])\^\[([^\W\d_]++[.,]? [^\W_]{2}(?>[^\[\]]|\[[^\[\]]*+\])*+)\](?![+*^($])")
_ATTRIBUTES = re.compile(r"\s*\{ *(?:(?:-|[#.][^\W\d][\w:.-]*) *)++\}$")  # as in "# Notes {#notes}"
# The parser drops whatever follows this depth without a word. A level of a list counts twice.
_DEEPEST_NESTING = 120


def _inline_tag(renderer: object, tokens: list[Token], index: int, *context: object) -> str:
    """A tag that prose only mentions, such as <script> or List<String>, is text."""
    tag = tokens[index].content
    after = "".join(one.content for one in tokens[index + 1 : index + 2])
    is_mentioned = _STRIKING.fullmatch(tag) and after.startswith(tuple(" ,.;:)"))
    return tag if _FORMATTING.match(tag) and not is_mentioned else html.escape(tag)


def _inline_note(state: StateInline, silent: bool) -> bool:
    """A note that is written inside its sentence, as ^[…], leaves only its number there."""
    if not (note := _INLINE_NOTE.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        state.env["notes"].append(note[1])
        state.pending += raised(str(len(state.env["notes"])))
    state.pos = note.end()
    return True


def _unquoted(value: str) -> str:
    """A value of the front matter. Many a title that is typed by hand is no valid YAML, and then stands as it is."""
    with suppress(yaml.YAMLError, ValueError, OverflowError):
        if _ENCLOSED.fullmatch(value := value.strip()):
            value = yaml.load(value, yaml.BaseLoader)
    return normalize(value)


def _parts_of(text: str) -> tuple[str | None, str, str]:
    """The title, the other fields of the front matter, and the text, which starts with any abstract among them."""
    if not (front := _FRONT_MATTER.match(text)):
        return None, "", text
    fields, text = front[2], text[front.end() :]
    if abstract := _ABSTRACT.search(fields):
        fields, text = _ABSTRACT.sub("", fields, 1), f"{_unquoted(abstract[1])}\n\n{text}"
    title = _TITLE.search(fields)
    return collapse(_unquoted(title[1])) if title else None, fields, text


def read(data: bytes) -> Content:
    """The text of a Markdown file."""
    text = decode(data)
    check_raw_text(text)
    title, fields, text = _parts_of(normalize(text))
    parser = MarkdownIt("commonmark", {"maxNesting": _DEEPEST_NESTING}).enable(["table", "strikethrough"])
    parser.add_render_rule("html_inline", _inline_tag)
    parser.inline.ruler.before("link", "inline_note", _inline_note)
    notes: list[str] = []
    tokens = parser.parse(_FOOTNOTE.sub(r"\n\\", _RANGE.sub("&#126;&#126;", text)), {"notes": notes})
    if any(token.level >= _DEEPEST_NESTING - 1 for token in tokens):
        raise LimitError("Its lists or quotations are nested too deeply. Flatten them, or paste the text.")
    for opening, words in pairwise(tokens):
        if opening.type == "heading_open" and words.children and words.children[-1].type == "text":
            words.children[-1].content = _ATTRIBUTES.sub("", words.children[-1].content)
    body = parser.renderer.render(tokens, parser.options, {})
    for number, note in enumerate(notes, 1):
        body += f'<p class="footnote">{raised(str(number))} {parser.renderInline(note, {"notes": []})}</p>'
    tree = parse(f"<body><pre>{html.escape(fields)}</pre>{body}")
    notices = drop_struck_out(tree)
    return Content.of(blocks_of(tree), title, notices)

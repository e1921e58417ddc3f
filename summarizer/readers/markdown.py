"""Markdown, by way of HTML."""

import html
import re

from markdown_it import MarkdownIt
from markdown_it.token import Token

from summarizer.readers.files import decode
from summarizer.readers.markup import blocks_of, parse
from summarizer.text.blocks import Source, normalize
from summarizer.text.limits import check_raw_text

_FRONT_MATTER = re.compile(r"\s*(---|\+\+\+)[ \t]*\n(?=[\w-]+ ?[:=])(.*?)\n(?:\1|\.\.\.)[ \t]*\n", re.S)
_FORMATTING = re.compile(r"(?i)<!--|</?(?:a|b|i|u|s|em|strong|br|sup|sub|span|img|code|kbd|mark|small|del|ins)\b")
_TITLE = re.compile(r"""^title ?[:=] *["']?(.+?)["']? *$""", re.M | re.I)
# Without the backslash the parser takes a short footnote for a link's definition and drops it.
_FOOTNOTE = re.compile(r"^(?=\[\^[^\]\n]{1,20}\]:)", re.M)


def _inline_tag(renderer: object, tokens: list[Token], index: int, *context: object) -> str:
    """A tag that prose only mentions, such as <script> or List<String>, is text."""
    tag = tokens[index].content
    return tag if _FORMATTING.match(tag) else html.escape(tag)


def read(data: bytes) -> Source:
    text = decode(data)
    check_raw_text(text)
    text = normalize(text)
    title, preamble = None, ""
    if front := _FRONT_MATTER.match(text):
        title = found[1] if (found := _TITLE.search(front[2])) else None
        preamble, text = f"<pre>{html.escape(front[2])}</pre>", text[front.end() :]
    parser = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    parser.add_render_rule("html_inline", _inline_tag)
    body = parser.render(_FOOTNOTE.sub(r"\n\\", text))
    return Source(blocks_of(parse(f"<body>{preamble}{body}")), title=title)

"""Markdown, by way of HTML."""

import html
import re

from markdown_it import MarkdownIt

from summarizer.readers.files import decode
from summarizer.readers.markup import blocks_of, parse
from summarizer.text.blocks import Source, normalize
from summarizer.text.limits import check_raw_text

_FRONT_MATTER = re.compile(r"\s*(---|\+\+\+)[ \t]*\n(?=[\w-]+ ?[:=])(.*?)\n(?:\1|\.\.\.)[ \t]*\n", re.S)
_TITLE = re.compile(r"""^title ?[:=] *["']?(.+?)["']? *$""", re.M | re.I)
# Without the backslash the parser takes a short footnote for a link's definition and drops it.
_FOOTNOTE = re.compile(r"^(?=\[\^[^\]\n]{1,20}\]:)", re.M)


def read(data: bytes) -> Source:
    text = decode(data)
    check_raw_text(text)
    text = normalize(text)
    title, preamble = None, ""
    if front := _FRONT_MATTER.match(text):
        title = found[1] if (found := _TITLE.search(front[2])) else None
        preamble, text = f"<pre>{html.escape(front[2])}</pre>", text[front.end() :]
    body = MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(_FOOTNOTE.sub(r"\n\\", text))
    return Source(blocks_of(parse(f"<body>{preamble}{body}")), title=title)

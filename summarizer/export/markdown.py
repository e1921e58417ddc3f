"""The brief as Markdown."""

import re

from summarizer.summary import Summary
from summarizer.text.blocks import collapse

# What starts markup anywhere (links that make themselves included), and what starts a block.
_MARKUP = re.compile(r"[\\`*_\[\]<>#|$~&@]|:(?=//|\w+:)|(?<=www)\.|^[-+=]")
_LIST_NUMBER = re.compile(r"^(\d+)([.)])")


def escape(text: str) -> str:
    return _LIST_NUMBER.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", collapse(text)))


def as_markdown(summary: Summary) -> str:
    items = [f"- {escape(sentence.text)} *({escape(sentence.citation)})*" for sentence in summary.sentences]
    return "\n".join([f"# {escape(summary.heading)}", "", *items, "", escape(summary.signature), ""])

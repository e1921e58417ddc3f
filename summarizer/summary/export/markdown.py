"""The brief as Markdown."""

import re

from summarizer.languages.characters import collapse
from summarizer.summary import Summary

# What starts markup anywhere (links that make themselves included), and what starts a block.
_MARKUP = re.compile(r"[\\`*_\[\]<>#|$~&@]|:(?=//|\w+:)|(?<=www)\.|^[-+=]")
_LIST_NUMBER = re.compile(r"^(\d+)([.)])")


def escape(text: str) -> str:
    """The text on one line, with nothing that Markdown would read as markup."""
    return _LIST_NUMBER.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", collapse(text)))


def as_markdown(summary: Summary) -> str:
    """A list of the sentences, each with its citation."""
    items = [
        f"- {escape(sentence.text)} *({escape(summary.document.citation(sentence.index))})*"
        for sentence in summary.sentences
    ]
    return "\n".join([f"# {escape(summary.heading)}", "", *items, "", escape(summary.signature), ""])

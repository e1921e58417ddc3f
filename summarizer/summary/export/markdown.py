"""The brief as Markdown."""

import re

from summarizer.languages.characters import collapse
from summarizer.summary.export.printout import Printout

# What starts markup anywhere (links that make themselves included), and what starts a block.
_MARKUP = re.compile(r"[\\`*_\[\]<>#|$~&@]|:(?=//|\w+:)|(?<=www)\.|^[-+=]")
_LIST_NUMBER = re.compile(r"^(\d+)([.)])")


def escape(text: str) -> str:
    """The text on one line, with nothing that Markdown would read as markup."""
    return _LIST_NUMBER.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", collapse(text)))


def as_markdown(*printouts: Printout) -> str:
    """For each, a list of its sentences with their citations."""
    lines = []
    for one in printouts:
        lines += [f"# {escape(one.heading)}", "", *([escape(one.note), ""] if one.note else [])]
        for line in one.lines:
            if line.heading:
                lines += [*([""] if lines[-1] else []), f"## {escape(line.heading)}", ""]
            lines.append(f"- {escape(line.text)} *({escape(line.citation)})*")
            lines += [f"  - **{escape(line.warning)}**"] if line.warning else []
            lines += [f"  - {escape(source)}" for source in line.sources]
        lines += [f"\nNotice: {escape(notice)}" for notice in one.notices]
        lines += ["", escape(one.signature), ""] if one.lines else [escape(one.caption), ""]
    return "\n".join(lines)

from dataclasses import replace

from summarizer.document import Source
from summarizer.readers import read_source
from summarizer.summary import Length
from summarizer.workspace.marks import Mark, marked
from summarizer.workspace.work import Work
from tests.readers.test_pdf import GAZETTE


def pasted(text):
    return Work().with_sources([Source.of_text(text)])


def mark(work, index):
    return Mark.on(work.read(), index)


def lines(work, marks):
    document = work.read()
    return [document.lines[index] for index in marked(marks, document)]


def full_work():
    work = Work().with_sources(
        [read_source(GAZETTE, "gazette.pdf", "1"), read_source(b"Rain fell all day.", "note.txt")]
    )
    work = work.with_reference("Clerk", "The channel will be dredged.").with_option("evidence", "ignore", "secret")
    work = work.with_pin(mark(work, 2)).with_removal(mark(work, 0)).with_tuned("lsa-nb", 0.3)
    work = work.toggle_ranked("A", mark(work, 3)).toggle_ranked("A", mark(work, 1))
    settings = {"compared": ("lead", "oracle"), "protocol": "30-percent", "length": Length("words", 60)}
    work = replace(work, question="Who pays?", checked="- It costs three million.").with_outside("bart", "It rained.")
    return replace(work, method="textrank", focus="secret", language="en", scorer="rouge-score", **settings)

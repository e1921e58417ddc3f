"""The habits of reports in other languages than English."""

import pytest
from reportlab.pdfbase.pdfmetrics import stringWidth

from summarizer import Document
from summarizer.structure.spelling import Spelling
from tests.builders import opened, pdf, skipped

OPENING = "Die Stadt hat im letzten Jahr ihre Netze erneuert und dabei viel Geld ausgegeben."


@pytest.mark.parametrize(
    ("broken", "mended"),
    [
        ("in het land-\nen tuinbouwbeleid", "in het land- en tuinbouwbeleid"),
        ("die Studi-\nen zeigen", "die Studien zeigen"),
        ("Gas so-\nwie Strom", "Gas sowie Strom"),
        ("die Ein-\nsowie Auszahlungen", "die Ein- sowie Auszahlungen"),
        ("un curso teórico-\n-práctico", "un curso teórico-práctico"),
        ("of het landen of land-\nen zijn", "of het landen of landen zijn"),
    ],
)
def test_a_hyphen_at_a_lines_end(broken, mended):
    before, after = broken.split("-\n")
    assert before + Spelling(broken, typeset=True).hyphen_between(before, after) + after == mended


@pytest.mark.parametrize(
    "caption",
    ["Schaubild 1: Umsatz", "Tableau n° 2 : Recettes", "Gráfico 1. Consumo", "Rys. 3. Wydatki", "Bron: CBS"],
)
def test_a_caption_is_no_section(caption):
    assert skipped(Document.from_text(f"{OPENING}\n\n{caption}\n\n{OPENING}")) == [("caption", caption)]


@pytest.mark.parametrize("heading", ["Quellenverzeichnis", "Références bibliographiques", "Literatuurlijst"])
def test_a_bibliography(heading):
    assert Document.from_text(f"{OPENING}\n\n{heading}\n\nRoth, A. (2020): Netze. München: Beck.").lines == [OPENING]


def test_a_german_sentence_that_lists_nouns_is_no_list_of_names():
    sentence = "Der Antrag umfasst Lebenslauf, Zeugnisse, Projektbeschreibung und Kostenplan."
    names = "Anna Roth, Bernd Kaiser, Clara Weiß und Dirk Sommer."
    assert Document.from_text(f"{OPENING}\n\n{sentence}\n\n{names}").lines == [OPENING, sentence]


def test_a_sum_in_roubles_ends_its_sentence():
    assert (
        len(Document.from_text("Доходы составили 250 руб. 50 коп. Основной вклад внесли налоги.", language="ru")) == 2
    )


def test_a_mark_that_a_scan_has_misread_ends_its_sentence():
    assert len(Document.from_text("It is the best year in its existence.° Provisions were reduced.")) == 2


def test_a_stretched_line_of_nouns_is_no_row_of_a_table():
    first, last = "Die Zahlungen der Stadt werden in jedem Monat durch", "geprüft und danach dem Rat berichtet."
    right = 72 + stringWidth(first, "Times-Roman", 10) - stringWidth("Rechnungswesen", "Times-Roman", 10)
    page = [(72, 660, first), (72, 648, "Abteilung"), (right, 648, "Rechnungswesen"), (72, 636, last)]
    assert opened(pdf(page), "a.pdf").lines == [f"{first} Abteilung Rechnungswesen {last}"]

"""A sentence's words are consecutive in the reading order, apart from what may be stepped over."""

import io
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas

from summarizer import Document
from summarizer.readers import read_source
from tests.builders import opened, pdf

LETTERS = str.maketrans("0123456789", "abcdeghkmn")
NUMBERS = str.maketrans("abcdeghkmn", "0123456789")
# How a line of the paragraph may look. None of these makes it any less a part of its sentence.
LOOKS = ["plain"] * 4 + ["stretched", "cells", "figures", "bold", "capitals", "caption", "formula", "code", "ends"]
looks = st.lists(st.sampled_from(LOOKS), min_size=4, max_size=30)


def lines_of(styles):
    """Lines whose words each spell their own place in the reading order."""
    for row, style in enumerate(styles):
        words = [f"w{6 * row + n:03}".translate(LETTERS) for n in range(6)]
        text = {
            "stretched": "      ".join(words),
            "cells": "{} {}        {} {}        {} {}".format(*words),
            "figures": "   ".join(f"{word} {n}.5 {n}%" for n, word in enumerate(words)),
            "capitals": " ".join(words).upper(),
            "caption": f"Table 2: {' '.join(words)}",
            "formula": " = ".join(words),
            "code": f"{words[0]}({', '.join(words[1:])});",
            "ends": "{} of the {} in {}. The {} of a {} and {}".format(*words),
        }.get(style, "the {} of {} and {} in {} to {} for {}".format(*words))
        yield style, text


def assert_consecutive(document):
    for line in document.lines:
        places = [int(word.translate(NUMBERS)) for word in re.findall(r"\bw([a-n]{3})\b", line.lower())]
        assert places == list(range(places[0], places[0] + len(places))) if places else True, line


@settings(max_examples=150)
@given(looks, st.integers(3, 12), st.booleans())
def test_in_a_pdf(styles, lines_a_column, two_columns):
    canvas = Canvas(content := io.BytesIO(), pagesize=(900, 792))
    for row, (style, text) in enumerate(lines_of(styles)):
        column, line = divmod(row, lines_a_column)
        if row and not line and not (two_columns and column % 2):
            canvas.showPage()
        canvas.setFont("Courier" if style == "code" else "Times-Bold" if style == "bold" else "Times-Roman", 10)
        canvas.drawString(40 + 440 * (two_columns and column % 2), 600 - 12 * line, text)
    canvas.save()
    assert_consecutive(Document.from_sources([read_source(content.getvalue(), "a.pdf")]))


@settings(max_examples=300)
@given(looks)
def test_in_plain_text(styles):
    assert_consecutive(Document.from_text("\n".join(text for _, text in lines_of(styles)), language="en"))


def test_a_displayed_formula_is_never_stepped_over():
    document = Document.from_text(
        "We find that the load on the deck of the old bridge is\n\nx = 4 + y\n\nless than we feared."
    )
    assert not any("is less" in line for line in document.lines)


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_an_interrupted_speaker_does_not_go_on_in_the_next_ones_words(gap):
    turns = [
        "Ann: I think we should sell the field or",
        "Right Hon. Bo Lee: Keep it.",
        "Ann: We could let it to the",
        "Right Hon. Bo Lee: Never.",
    ]
    found = [(one.speaker, one.text) for one in Document.from_text(gap.join(turns)).sentences]
    assert found == [tuple(turn.split(": ")) for turn in turns]


def test_someone_who_speaks_once_in_mid_paragraph_is_not_cited_as_the_one_before():
    text = "CHAIR LEE. We cut the rate.\n\nBO RAY. Why did you?\n\nCHAIR LEE. We had to. ANN FOX. Will you cut again?"
    assert [(one.speaker, one.text) for one in Document.from_text(text).sentences][-1] == (
        "ANN FOX",
        "Will you cut again?",
    )


def test_a_stretched_line_of_names_stays_in_its_sentence():
    lines = [
        "Check whether your own firm matches any",
        "gifts to the charities, of which one is the",
        "Lifeboat Trust. That 2x",
        "multiplier makes a great difference to them.",
    ]

    def justified(number, line):
        widths = [stringWidth(word, "Times-Roman", 10) for word in line.split()]
        space = (185 - sum(widths)) / (len(widths) - 1)
        return [(72 + sum(widths[:at]) + space * at, 660 - 12 * number, word) for at, word in enumerate(line.split())]

    page = [word for number, line in enumerate(lines) for word in justified(number, line)]
    assert " ".join(opened(pdf(page), "a.pdf").lines) == " ".join(lines)


def test_evenly_spaced_figures_are_still_a_row():
    row = [(72 + 60 * place, 600, cell) for place, cell in enumerate(["Year", "2021", "2022", "2023"])]
    assert (
        opened(pdf([(72, 660, "The ferry carried more people each year."), *row]), "a.pdf").skipped[0].reason == "table"
    )

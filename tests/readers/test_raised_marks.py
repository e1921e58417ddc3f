"""A raised letter or sign joins no word, and a note's mark in letters ends its sentence as one in digits does."""

import io
import re

import docx
import pytest
from pptx import Presentation

from summarizer import Document
from summarizer.document import Source
from summarizer.workspace.marks import locate
from tests.builders import opened, raw_pdf

TYPED = (
    "Fares rose by a tenth^ii^ in May.^iv^ Most were pupils^a^ on the 21^st^ day. It took 2^n^ tests for Ca^2+^ ions."
)
READ = ["Fares rose by a tenthⁱⁱ in May.ⁱᵛ", "Most were pupilsᵃ on the 21st day.", "It took 2ⁿ tests for Ca²⁺ ions."]


def with_marks(typed, form):
    return re.sub(r"\^(.+?)\^", lambda found: form.format(found[1]), typed)


def as_pdf(typed):
    drawn = with_marks(typed, ") Tj /F 6 Tf 3 Ts ({}) Tj /F 10 Tf 0 Ts (")
    return raw_pdf(f"BT /F 10 Tf 40 600 Td ({drawn}) Tj ET")


def as_word(typed):
    file = docx.Document()
    paragraph = file.add_paragraph()
    for number, part in enumerate(typed.split("^")):
        paragraph.add_run(part).font.superscript = number % 2 == 1
    file.save(content := io.BytesIO())
    return content.getvalue()


def as_slides(typed):
    file = Presentation()
    paragraph = file.slides.add_slide(file.slide_layouts[1]).placeholders[1].text_frame.paragraphs[0]
    for number, part in enumerate(typed.split("^")):
        run = paragraph.add_run()
        run.text = part
        run.font._rPr.set("baseline", str(number % 2 * 30000))
    file.save(content := io.BytesIO())
    return content.getvalue()


WRITERS = {
    "pdf": as_pdf,
    "docx": as_word,
    "pptx": as_slides,
    "html": lambda typed: f"<p>{with_marks(typed, '<sup>{}</sup>')}</p>".encode(),
    "rtf": lambda typed: (r"{\rtf1 " + with_marks(typed, r"{{\super {}}}") + "}").encode(),
}


@pytest.mark.parametrize("suffix", WRITERS)
def test_every_format_reads_them_alike(suffix):
    document = opened(WRITERS[suffix](TYPED), f"a.{suffix}")
    assert document.lines == READ
    assert {"tenth", "pupils", "21st", "ca"} <= set(document.terms.labels)


@pytest.mark.parametrize("place", range(12))
def test_a_mark_is_found_wherever_it_stands_in_a_pdfs_line(place):
    words = "Then both ferry crews left their boats along the north harbour wall".split()
    typed = " ".join(word + "^iii^" * (number == place) for number, word in enumerate(words)) + " again."
    assert opened(as_pdf(typed), "a.pdf").lines == [typed.replace("^iii^", "ⁱⁱⁱ")]


def test_raised_words_stay_as_they_are():
    assert opened(WRITERS["html"]("It is our ^brand new^ ^2-way^ ferry."), "a.html").lines == [
        "It is our brand new 2-way ferry."
    ]


def test_a_spanish_ordinal_ends_no_sentence():
    page = WRITERS["html"]("El caso pasó a la 12.^a^ Sala con el n.^o^ 5 en el mes de mayo.")
    assert opened(page, "a.html").lines == ["El caso pasó a la 12.ᵃ Sala con el n.º 5 en el mes de mayo."]


def test_a_pin_from_a_reading_with_plain_marks_is_found_again():
    text = " ".join(READ)
    mark = locate("Most were pupilsa on the 21st day.", Source.of_text(text))
    assert text[mark.start : mark.end] == Document.from_text(text).lines[1] == READ[1]

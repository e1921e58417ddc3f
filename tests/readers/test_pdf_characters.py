"""A word is read as it is printed, and what the file does not name is never dropped in silence."""

import shutil

import pypdfium2
import pytest

from summarizer.errors import InputError
from summarizer.readers.pdf.glyphs import Glyphs
from tests.builders import column, opened, pdf, pdf_of_objects, raw_pdf, stream
from tests.programs import program

START, END = "(The dose for an adult cat is 20 ) Tj", "( a day, and no more.) Tj"


def read(content, **font):
    return opened(raw_pdf(f"BT /F 10 Tf 72 700 Td {content} ET", **font), "a.pdf")


def test_a_character_without_a_name_leaves_a_mark_and_a_notice():
    document = read(rf"{START} (\001g) Tj {END}", names="1 /g77")
    assert document.lines == ["The dose for an adult cat is 20 \ufffdg a day, and no more."]
    assert "does not name" in document.notices[0]


def test_one_that_has_the_code_of_pdfiums_hyphen_breaks_no_line():
    assert read(rf"{START} (\002g) Tj {END}", names="2 /g77").lines[0].endswith("20 \ufffdg a day, and no more.")


@pytest.mark.parametrize(
    ("name", "codes", "shown"), [("D835DC5F", "1", "𝑟"), ("D835DC5FD835DC5F", "1", "𝑟"), ("D835DC5F", "11", "𝑟𝑟")]
)
def test_a_letter_of_mathematics_is_read_as_often_as_it_is_drawn(name, codes, shown):
    names = f"1 begincodespacerange <00> <ff> endcodespacerange 1 beginbfchar <31> <{name}> endbfchar"
    font = "/F << /Type /Font /Subtype /Type1 /BaseFont /Helvetica /ToUnicode 5 0 R >>"
    content = f"BT /F 10 Tf 72 700 Td (The fit was close, with an {codes} of 0.97 in all.) Tj ET"
    document = opened(pdf_of_objects(font, [stream(content), stream(names)]), "a.pdf")
    assert document.lines == [f"The fit was close, with an {shown} of 0.97 in all."]


def test_a_bullet_without_a_name_opens_an_item():
    items = ["dredge the whole channel before the winter", "mend the wall of the old harbour in spring"]
    document = read(" ".join(rf"(\003) Tj 12 0 Td ({item}) Tj -12 -12 Td" for item in items), bitmaps=True)
    assert (document.lines, document.notices) == (items, ())


def test_the_ligatures_quotes_and_dashes_of_a_font_of_bitmaps():
    document = read(r"(The \034rst e\033ect is \020di\036cult\021 to see on pages 12\02515.) Tj", bitmaps=True)
    assert (document.lines, document.notices) == (["The first effect is “difficult” to see on pages 12–15."], ())


def test_a_soft_hyphen_that_is_drawn_is_a_hyphen():
    document = read(r"(It was a year\004long re\004creation of the voyage.) Tj", names="4 /uni00AD")
    assert document.lines == ["It was a year-long re-creation of the voyage."]


def test_a_space_under_a_ligature_is_none_but_one_after_it_is():
    document = read(r"[(The in\005) 400 ( ) -120 (uenza kept the sta\006 of the ward busy.)] TJ", names="5 /fl /ff")
    assert document.lines == ["The influenza kept the staff of the ward busy."]


@pytest.mark.parametrize(
    ("spacing", "gap", "lines"),
    [
        (0, 120, ["The yield fell (Table 4).", "The McLean plots did best."]),
        (0, 0, ["The yield fell (Table 4).The McLean plots did best."]),
        (1.2, 0, ["The yield fell (Table 4).The McLean plots did best."]),
    ],
)
def test_a_narrow_gap_before_a_capital_is_a_space_unless_all_letters_stand_so(spacing, gap, lines):
    assert read(rf"{spacing} Tc [(The yield fell \(Table 4\).) -{gap} (The McLean plots did best.)] TJ").lines == lines


def test_lines_that_are_printed_again_to_look_bold_are_read_once():
    findings = column(["The board decided to close the old pier at the end of", "the summer, as its piles are rotten."])
    rest = [f"Pile number {number} was found to be rotten right through." for number in range(6)]
    shadow = [(x + 0.4, y - 0.4, *others) for x, y, *others in findings]
    document = opened(pdf(findings + column(rest, top=600) + shadow), "a.pdf")
    assert document.lines[1:] == rest


def test_the_last_letters_of_a_scans_hidden_words_stay_with_them():
    words = "Their harbour board paid 13858 pounds towards a crane".split()
    drawn = (f"1.5 Tc ({word[:-1]}) Tj [-80] TJ 0 Tc ({word[-1]} ) Tj" if word[1:] else "(a ) Tj" for word in words)
    assert read(" ".join(drawn)).lines == [" ".join(words)]


def garbled():
    """The letters are drawn as ever, but their codes are a program's own, and their names say nothing."""
    lines = ["The harbour board met on Monday to discuss the channel.", "It has silted up badly since the storms."] * 2
    return raw_pdf(f"BT /F 14 Tf 72 700 Td {' 0 -20 Td '.join(f'({line}) Tj' for line in lines)} ET", garbled=True)


def test_a_page_in_a_font_that_hides_its_letters_is_read_from_its_picture():
    program("tesseract")
    document = opened(garbled(), "a.pdf")
    assert document.lines[:2] == [
        "The harbour board met on Monday to discuss the channel.",
        "It has silted up badly since the storms.",
    ]
    assert len(document.notices) == 1


def test_and_is_refused_without_tesseract(monkeypatch):
    monkeypatch.setattr(shutil, "which", lambda name: None)
    with pytest.raises(InputError, match="Tesseract"):
        opened(garbled(), "a.pdf")


@pytest.mark.parametrize(
    ("size", "drawn", "printed"),
    [
        (24, "(Costs in Annex A)] TJ [-160 (3 and after)", "Costs in Annex A 3 and after"),
        (10, "(THE ANALYTICAL)] TJ [-160 (APPROACH)", "THE ANALYTICAL APPROACH"),
        (10, r"(the \140datasets\047)] TJ [-130 (wording)", "the ‘datasets’ wording"),
        (10, r"(the clerk\047) -20 (s datasets)", "the clerk’s datasets"),
        (24, "(Few pro) -40 (grams are ready)", "Few programs are ready"),
        (24, "] TJ 3.6 Tc [(Programmes)", "Programmes"),
        (10, "(THE BOARD DID )] TJ 1.5 Tc [(NOT)] TJ 0 Tc [( APPROVE IT)", "THE BOARD DID NOT APPROVE IT"),
    ],
    ids=["large", "capitals", "after a quotation", "possessive", "kerning", "spread letters", "one spread word"],
)
def test_a_tight_space_parts_words_and_kerning_does_not(size, drawn, printed):
    assert opened(raw_pdf(f"BT /F {size} Tf 72 600 Td [{drawn}] TJ ET"), "a.pdf").text.strip() == printed


def test_a_sign_that_is_drawn_after_its_line_takes_its_place_in_it():
    line = "BT /F 10 Tf 72 600 Td [(The fare was ) -900 ( 5 on the Quay) -900 ( ferry.)] TJ ET"
    signs = "BT /F 10 Tf 138 600 Td (\\001) Tj ET BT /F 10 Tf 213 600 Td (\\002) Tj ET"
    document = opened(raw_pdf(f"{line} {signs}", names="1 /Euro /trademark"), "a.pdf")
    assert document.lines == ["The fare was € 5 on the Quay™ ferry."]


def test_a_hebrew_word_is_not_taken_for_signs_that_were_drawn_late():
    content = r"BT /F 10 Tf 72 600 Td (The sign says \004\003\002\001 and costs 5 \005) Tj ET"
    document = opened(raw_pdf(content, names="1 /uni05E9 /uni05DC /uni05D5 /uni05DD /Euro"), "a.pdf")
    assert "שלום" in document.text


def test_a_guessed_space_does_not_tell_the_size_of_its_line():
    page = pypdfium2.PdfDocument(raw_pdf("BT /F 1 Tf 11 0 0 11 72 600 Tm [(harbour) -400 (dues)] TJ ET"))[0]
    glyphs = Glyphs(page, textpage := page.get_textpage())
    glyphs.style(textpage.get_text_range().index(" "))
    assert glyphs.style(0).size == pytest.approx(11)

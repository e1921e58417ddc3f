"""A PDF's characters are read as it draws them, where it gives them other names or false spaces."""

import pytest

from tests.builders import opened, pdf, pdf_of_objects, stream

NAMES = "1 begincodespacerange <00> <ff> endcodespacerange 1 beginbfchar <01> <{:04x}> endbfchar"


def sentence(operators, family="AdvP", glyph="equal", name="5", info=""):
    """In the font /S, the code 1 draws this glyph under this name."""
    encoding = f"/Encoding << /Differences [1 /{glyph}] >> /ToUnicode 5 0 R"
    fonts = (
        f"/F << /Type /Font /Subtype /Type1 /BaseFont /{family} /Encoding /WinAnsiEncoding >> "
        f"/S << /Type /Font /Subtype /Type1 /BaseFont /Helvetica {encoding} >>"
    )
    streams = [stream(f"BT /F 10 Tf 72 600 Td {operators} ET"), stream(NAMES.format(ord(name)))]
    (line,) = opened(pdf_of_objects(fonts, streams, info), "paper.pdf").lines
    return line


def around(before, after):
    return f"({before}) Tj /S 10 Tf (\\001) Tj /F 10 Tf ({after}) Tj"


@pytest.mark.parametrize(
    ("name", "glyph", "sign"),
    [
        ("5", "equal", "="),
        ("2", "minus", "−"),
        (",", "less", "<"),
        (".", "greater", ">"),
        ("m", "mu", "μ"),
        ("u", "degree", "°"),
        ("6", "equal", "\ufffd"),
        ("5", "five", "5"),
        ("m", "m", "m"),
        (",", "comma", ","),
    ],
)
def test_a_journals_sign_is_known_by_its_shape(name, glyph, sign):
    read = sentence(around("The mean of all the tanks was N", "30 in May."), glyph=glyph, name=name)
    assert read == f"The mean of all the tanks was N{sign}30 in May."


def test_a_fonts_own_raised_digit_is_a_mark_and_no_decimal():
    read = sentence(around("The channel was last dredged in 2020.", ""), "Helvetica", "threesuperior", "3")
    assert read == "The channel was last dredged in 2020.³"


def test_a_number_whose_only_letters_are_raised_is_not_raised_itself():
    page = [(72, 600, "125.15"), (99.5, 605, "o", 6.5), (103, 600, "E is where the frogs were found by the team.")]
    assert opened(pdf(page), "paper.pdf").lines == ["125.15oE is where the frogs were found by the team."]


def test_ghostscript_kerns_groffs_words_with_spaces_and_parts_them_without():
    operators = "(W) Tj 2.8 Tc (eh) Tj 0 Tc -2.9 Tw [280 (av e)] TJ 0 Tw ( seen the channel.) Tj"
    info = "/Creator (groff version 1.22.4) /Producer (GPL Ghostscript 10.00.0)"
    assert sentence(operators, "Helvetica", info=info) == "We have seen the channel."
    assert sentence(operators, "Helvetica") != "We have seen the channel."

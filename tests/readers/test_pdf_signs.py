"""A PDF's characters are read as it draws them, where it gives them other names or false spaces."""

import pytest

from tests.builders import opened, pdf, pdf_of_objects, stream

NAMES = "1 begincodespacerange <00> <ff> endcodespacerange 1 beginbfchar <01> <{:04x}> endbfchar"


def sentence(operators, family="AdvP", glyph="equal", name="5", info="", sign_font="Helvetica"):
    """In the font /S, the code 1 draws this glyph under this name."""
    encoding = f"/Encoding << /Differences [1 /{glyph}] >> /ToUnicode 5 0 R"
    fonts = (
        f"/F << /Type /Font /Subtype /Type1 /BaseFont /{family} /Encoding /WinAnsiEncoding >> "
        f"/S << /Type /Font /Subtype /Type1 /BaseFont /{sign_font} {encoding} >>"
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


@pytest.mark.parametrize("font", ["Wingdings", "ABCDEE+Wingdings-Regular"])
def test_a_tick_in_wingdings(font):
    read = sentence(around("Each site with a ", " has passed the audit."), "Helvetica", "x", "\uf0fc", sign_font=font)
    assert read == "Each site with a ✓ has passed the audit."


def test_an_indented_bullet_in_wingdings_is_no_part_of_its_sentence():
    item = "Dredge the north channel before the storms."
    assert sentence(around("  ", f" {item}"), "Helvetica", "x", "\uf06e", sign_font="Wingdings") == item


def test_a_fonts_own_raised_digit_is_a_mark_and_no_decimal():
    read = sentence(around("The channel was last dredged in 2020.", ""), "Helvetica", "threesuperior", "3")
    assert read == "The channel was last dredged in 2020.³"


def test_a_number_whose_only_letters_are_raised_is_not_raised_itself():
    page = [(72, 600, "125.15"), (99.5, 605, "o", 6.5), (103, 600, "E is where the frogs were found by the team.")]
    assert opened(pdf(page), "paper.pdf").lines == ["125.15ºE is where the frogs were found by the team."]


def test_ghostscript_kerns_groffs_words_with_spaces_and_parts_them_without():
    operators = "(W) Tj 2.8 Tc (eh) Tj 0 Tc -2.9 Tw [280 (av e)] TJ 0 Tw ( seen the channel.) Tj"
    info = "/Creator (groff version 1.22.4) /Producer (GPL Ghostscript 10.00.0)"
    assert sentence(operators, "Helvetica", info=info) == "We have seen the channel."
    assert sentence(operators, "Helvetica") != "We have seen the channel."


@pytest.mark.parametrize(("accent", "word"), [(r"\250", "Müller"), (r"\264", "Múller")])
def test_an_accent_goes_to_the_letter_that_it_stands_over(accent, word):
    read = sentence(f"[(The frogs were found by Mu) 444 ({accent}) -111 (ller in May.)] TJ", "Helvetica")
    assert read == f"The frogs were found by {word} in May."


def test_an_accent_that_is_drawn_after_its_line_leaves_no_space():
    operators = r"(The cafe) Tj ( was shut.) Tj 34.6 0.3 Td (\264) Tj"
    assert sentence(operators, "Helvetica") == "The café was shut."


def test_so_does_a_combining_one():
    operators = "(The cafe) Tj ( was shut.) Tj 34.6 0.3 Td /S 10 Tf (\\001) Tj"
    assert sentence(operators, "Helvetica", glyph="acute", name="\u0301") == "The café was shut."


@pytest.mark.parametrize(("back", "sign"), [(556, "≠"), (0, "6=")])
def test_a_stroke_that_is_named_six_negates_its_sign(back, sign):
    read = sentence(f"[(It holds for all x 6) {back} (= 0 in the set.)] TJ", "Helvetica")
    assert read == f"It holds for all x {sign} 0 in the set."


def test_a_fraction_keeps_its_bar():
    fraction = [(134, 604, "1", 7), (133.5, 602.5, 4.5), (134, 596.5, "4", 7)]
    page = [(72, 600, "The rate was at 3"), *((x + 7.5, *rest) for x, *rest in fraction), (149, 600, "percent in May.")]
    assert opened(pdf(page), "paper.pdf").lines == ["The rate was at 3¹⁄4 percent in May."]


def test_a_damaged_name_of_the_program_does_no_harm():
    assert sentence("(The channel is open.) Tj", info="/Creator <FEFFD800>") == "The channel is open."


GHOSTSCRIPT = "/Producer (GPL Ghostscript 10.00.0)"


@pytest.mark.parametrize(
    ("name", "glyph", "sign"),
    [
        ("3", "endash", "–"),
        ("9", "quoteright", "’"),
        ("<", "quotedblleft", "“"),
        ("3", "three", "3"),
        ("=", "equal", "="),
    ],
)
def test_ghostscript_names_dashes_and_quotation_marks_as_digits(name, glyph, sign):
    read = sentence(around("The tanks are listed as A", "B in May."), "Helvetica", glyph, name, GHOSTSCRIPT)
    assert read == f"The tanks are listed as A{sign}B in May."


def test_it_swaps_the_bytes_of_a_ligatures_letters():
    operators = "(All of the members a) Tj /S 10 Tf (\\001\\001) Tj /F 10 Tf (end in May.) Tj"
    assert sentence(operators, "Helvetica", "t", "琀") == "All of the members attend in May."


def test_a_word_that_is_drawn_after_its_line_goes_into_its_gap():
    operators = "[(The age of) -3400 (sharks was known for)] TJ /F 10.1 Tf [12550 (reef) -11500 (years.)] TJ"
    assert sentence(operators, "Helvetica", info=GHOSTSCRIPT) == "The age of reef sharks was known for years."


OLD_GHOSTSCRIPT = "/Producer (GPL Ghostscript 9.06)"


@pytest.mark.parametrize(
    ("before", "glyph", "name", "after", "word"),
    [
        ("", "fi", "i", "rst", "first"),
        ("", "fl", "l", "ow", "flow"),
        ("o", "m", "i", "ce", "office"),
        ("di", "m", "f", "erent", "different"),
        ("", "i", "i", "n", "in"),
        ("", "L", "l", "abel", "label"),
    ],
)
def test_an_older_ghostscript_names_a_ligature_by_its_last_letter(before, glyph, name, after, word):
    drawn = around(f"It is fully in the {before}", f"{after} of the tide.")
    assert sentence(drawn, "Helvetica", glyph, name, OLD_GHOSTSCRIPT) == f"It is fully in the {word} of the tide."


def test_stretched_type_holds_no_ligature_for_that():
    drawn = "60 Tz (It is all of the little that he had, ) Tj 110 Tz (half of his hat in a low hall.) Tj"
    assert sentence(drawn, "Helvetica", info=OLD_GHOSTSCRIPT).endswith("he had, half of his hat in a low hall.")


def test_the_ligature_that_opens_a_sentence_is_known_in_that_programs_files_alone():
    drawn = around("", "e channel has silted up.")
    assert sentence(drawn, "Helvetica", "W", "h", OLD_GHOSTSCRIPT) == "The channel has silted up."
    assert sentence(drawn, "Helvetica", "W", "h") == "he channel has silted up."


def test_other_programs_part_words_so_too_and_their_articles_show_it():
    operators = "(It is ) Tj 3 Tc (ap) Tj 0 Tc [300 (ilot in )] TJ 3 Tc (al) Tj 0 Tc [300 (aunch.)] TJ"
    assert sentence(operators, "Helvetica") == "It is a pilot in a launch."


def test_words_that_are_spread_from_end_to_end_show_no_such_thing():
    assert sentence("2 Tc (It is another annual audit.) Tj", "Helvetica") == "It is another annual audit."

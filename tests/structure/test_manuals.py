"""Manuals and guides: commands between their sentences, names of files in them, and boxes that say "Note"."""

import io

import pytest
from reportlab.pdfgen.canvas import Canvas

from tests.builders import column, opened
from tests.structure.typeset import FIRST, PARAGRAPH, REST, WHOLE, in_a_row, read, rows

COSTS = (72, 700, "Costs", 14, "Times-Bold")


def sections(document):
    return {one.section for one in document.sentences}


def around(*lines):
    """A page with these lines, from a height of 570 down, between two paragraphs."""
    return read([COSTS, *column(PARAGRAPH), *lines, *column(PARAGRAPH, top=480)])


@pytest.mark.parametrize(
    ("head", "tail"),
    [("tides.now.", "conf"), ("pier.", "0"), ("/", "usr/tides"), ("TIDE_", "TABLE"), ("https://www.", "Tides.org/now")],
)
def test_a_name_in_typewriter_type_is_whole_across_a_line_end(head, tail):
    first = in_a_row(570, ("The harbour master keeps all of the times in ", "Times-Roman"), (head, "Courier"))
    second = in_a_row(558, (tail, "Courier"), (" for the whole of the year.", "Times-Roman"))
    wanted = f"The harbour master keeps all of the times in {head}{tail} for the whole of the year."
    assert wanted in around(*first, *second).lines


def test_a_full_stop_in_the_texts_own_type_ends_a_sentence_between_two_names():
    roman, code = "Times-Roman", "Courier"
    first = in_a_row(570, ("The harbour master keeps all of the times in ", roman), ("tides", code), (".", roman))
    second = in_a_row(558, ("depth.txt", code), (" holds the soundings of the year.", roman))
    assert "tides. depth.txt holds" in " ".join(around(*first, *second).lines)


@pytest.mark.parametrize("font", ["Courier", "Courier-Bold"])
@pytest.mark.parametrize("command", ["$ dredge -us -uc", "$ dredge /path/to/plan"])
def test_a_command_is_no_section(command, font):
    assert sections(around((72, 570, command, 10, font))) == {"Costs"}


def test_a_sentence_close_under_a_command_starts_afresh():
    lines = [(72, 582, "dredge --plan", 10, "Courier"), (72, 570, "dredge --all", 10, "Courier")]
    lines += in_a_row(558, ("The barges then leave for the channel, as does ", "Times-Roman"), ("tug", "Courier"))
    lines += [(72, 546, "when it is called.")]
    assert "The barges then leave for the channel, as does tug when it is called." in around(*lines).lines


def test_an_indent_opens_a_paragraph_after_one_that_ends_in_an_address():
    lines = [(72, 570, "The times of the tides for the whole of the year are kept at"), (72, 558, "file:/srv/tides/")]
    lines += [(87, 546, "Barges leave for the channel when the water is high"), (72, 534, "enough for them.")]
    assert "Barges leave for the channel when the water is high enough for them." in around(*lines).lines


def test_a_page_of_short_paragraphs_is_parted_by_the_spacing_of_its_long_one():
    steps = [f"Gate {number} opens and lets the water into the dock behind the quay," for number in range(12)]
    lines = [(72, 570 - 20 * number, step) for number, step in enumerate(steps)]
    texts = [block.text for block in read([*column(PARAGRAPH), *lines]).sources[0].blocks]
    assert texts[1:] == steps


def test_a_lead_in_without_a_colon_stays_with_the_text():
    items = [(72, 550, "• when the channel has silted up, or"), (72, 530, "• when a ship has run aground in it.")]
    document = around((72, 570, "Barges should be used"), *items)
    assert sections(document) == {"Costs"}
    assert "Barges should be used" in document.lines


def test_a_line_that_holds_a_whole_sentence_is_no_heading():
    document = around((72, 570, "The barges leave for the channel daily. Loads vary"))
    assert "The barges leave for the channel daily." in document.lines


@pytest.mark.parametrize("label", ["Note", "TIP", "Warning", "Hinweis"])
def test_the_label_of_a_box_is_no_section(label):
    assert sections(around((72, 570, label, 12, "Times-Bold"), (72, 550, "The barges need high water."))) == {"Costs"}


def test_the_last_of_many_notes_is_no_end_matter():
    pages = [[*column(PARAGRAPH), *column(PARAGRAPH, top=570)] for _ in range(6)]
    for number, (left, page) in enumerate(zip((72, 80, 88), pages[-3:], strict=True)):
        page += [(left, 480 - 30 * number, "Note", 12, "Times-Bold")]
        page += [(left, 460 - 30 * number, f"The barges need {'high ' * (number + 1)}water.")]
    assert read(*pages).lines[-1] == "The barges need high high high water."


def test_a_list_goes_on_after_the_note_to_a_table():
    note = [(72, 530, "Note", 12, "Times-Bold"), (72, 510, "The figures are rounded to the nearest ten.")]
    item = "The barges then carry the silt out to sea."
    assert item in " ".join(read([*column(PARAGRAPH), *rows(570), *note, (72, 490, f"3. {item}")]).lines)


def test_the_text_under_a_large_caption_goes_on_overleaf():
    caption = (72, 690, "Figure 2. The channel at low water", 12, "Times-Bold")
    assert WHOLE in read([caption, *column(FIRST, top=400)], column(REST)).lines


@pytest.mark.parametrize("font", ["Courier", "Courier-Bold"])
def test_what_a_program_prints_is_no_section(font):
    assert sections(around((72, 570, "Number of barges in channel_two", 10, font))) == {"Costs"}


def test_a_typewritten_text_keeps_its_headings_and_its_terse_sentences():
    lines = [(72, 700, "Costs", 10, "Courier-Bold"), *((*one[:3], 10, "Courier") for one in column(PARAGRAPH))]
    terse = "Barges carry wet silt daily, costing millions."
    document = read([*lines, (72, 570, terse, 10, "Courier")])
    assert (sections(document), document.lines[-1]) == ({"Costs"}, terse)


@pytest.mark.parametrize("line", ["Z gIS(x) p(y | x)", "5: end for"])
def test_a_line_of_a_formula_or_of_an_algorithm_is_no_section(line):
    assert sections(around((72, 570, line, 12, "Times-Bold"))) == {"Costs"}


def test_a_long_lead_in_on_the_second_page_is_no_part_of_the_cover():
    lead_in = "To find the depth of the channel we follow the same steps, and begin by a sounding"
    text = "The depth of the channel is less than it was in the spring of the year before."
    assert (
        lead_in in read([COSTS], [(72, 600, lead_in), (72, 570, "sound --all", 10, "Courier"), (72, 540, text)]).lines
    )


def test_a_full_stop_between_two_plain_words_in_typewriter_type_keeps_its_space():
    first = in_a_row(570, ("The harbour master starts the pumps by typing ", "Times-Roman"), ("pump all.", "Courier"))
    second = in_a_row(558, ("drain", "Courier"), (" is only needed after a storm.", "Times-Roman"))
    assert "all. drain" in " ".join(around(*first, *second).lines)


@pytest.mark.parametrize("line", ["You must leave the quay if you do not:", "The roof leaks and the beams are rotten"])
def test_typewritten_words_among_print_are_no_code(line):
    assert line in around((72, 570, line, 10, "Courier")).lines


def test_the_letters_of_a_list_do_not_make_its_spacing_that_of_a_paragraph():
    items = [(72, 570 - 22 * row, f"{mark}) proof that you own the boat;") for row, mark in enumerate("abcde")]
    later = [(72, 460, "We will write to you again within a month of this letter."), (72, 438, "Next steps")]
    head = column(["Town Hall", "High Street", "Marlow", "Kent", "England", *FIRST[:2]], top=670)
    document = read([*head, *items, *later, (72, 416, "The board meets in the spring of each year.")])
    assert document.sentences[-1].section == "Next steps"
    assert document.lines[-7:-2] == [text for _, _, text in items]


def test_a_question_above_a_list_is_a_section():
    items = [(72, 550, "• owners of a boat in the harbour, or"), (72, 530, "• those who fish from its quay.")]
    assert "Who can apply" in sections(around((72, 570, "Who can apply"), *items))


@pytest.mark.parametrize("line", ["Attention", "Plan for 2025\u22122030"])
def test_a_topic_among_other_sections_is_one_too(line):
    text = "".join(f"{heading}\n\n{' '.join(PARAGRAPH)}\n\n" for heading in ("Costs", line, "Barges"))
    assert line in sections(opened(text.encode(), "guide.txt"))


@pytest.mark.parametrize(
    ("line", "is_a_section"),
    [("Then check the depth by sounding", False), ("Repairs to the wall", True), ("2.1 Costs of the new barges", True)],
)
def test_a_long_plain_line_is_no_section_in_a_file_that_has_bookmarks(line, is_a_section):
    canvas = Canvas(content := io.BytesIO())
    for number, title in enumerate(["Costs", "Barges", "Tides", "Quays", "Gates", "Ropes"]):
        canvas.bookmarkPage(title)
        canvas.addOutlineEntry(title, title)
        canvas.setFont("Times-Bold", 14)
        canvas.drawString(72, 700, title)
        canvas.setFont("Times-Roman", 10)
        for x, y, text, *_ in [*column(PARAGRAPH), *[(72, 570, line)] * (not number), *column(PARAGRAPH, top=540)]:
            canvas.drawString(x, y, text)
        canvas.showPage()
    canvas.save()
    assert (line in sections(opened(content.getvalue(), "guide.pdf"))) is is_a_section

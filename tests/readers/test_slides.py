import io

import pptx
import pytest
from lxml import etree
from pptx.util import Inches

import summarizer
from summarizer import SummarizerError
from tests.builders import assert_partition, opened, skipped

TITLE_AND_BODY, BLANK = 1, 6


def slide(deck, title, *bullets):
    added = deck.slides.add_slide(deck.slide_layouts[TITLE_AND_BODY])
    added.shapes.title.text = title
    added.placeholders[1].text = "\n".join(bullets)
    return added


def box(shapes, text, top):
    shapes.add_textbox(Inches(1), Inches(top), Inches(6), Inches(0.5)).text = text


def saved(deck):
    file = io.BytesIO()
    deck.save(file)
    return file.getvalue()


@pytest.fixture
def deck():
    made = pptx.Presentation()
    slide(made, "2031 orchard plan", "Frost took a third of the blossom")
    slide(made, "Dropped idea", "We could sell the north field.").element.set("show", "0")
    last = slide(made, "Costs", "Heaters cost more than\vthe lost fruit", "Next steps")
    last.notes_slide.notes_text_frame.text = "Mention that fuel has doubled in price."
    return made


def test_a_slide_is_a_page_and_its_title_a_section(deck):
    document = opened(saved(deck), "plan.pptx")
    assert document.title == "2031 orchard plan"
    assert [(one.text, one.page, one.section) for one in document.sentences] == [
        ("Frost took a third of the blossom", 1, "2031 orchard plan"),
        ("Heaters cost more than the lost fruit", 3, "Costs"),
        ("Mention that fuel has doubled in price.", 3, "Costs"),
    ]
    assert {("hidden slide", "We could sell the north field."), ("fragment", "Next steps")} < set(skipped(document))
    assert_partition(document)


def test_a_range_of_slides(deck, tmp_path):
    deck.save(tmp_path / "plan.pptx")
    assert [one.page for one in summarizer.read(tmp_path / "plan.pptx", pages="2-3").sentences] == [3, 3]


def test_shapes_are_read_from_the_top_and_a_text_box_can_be_the_title():
    deck = pptx.Presentation()
    shapes = deck.slides.add_slide(deck.slide_layouts[BLANK]).shapes
    box(shapes, "Picking starts in May.", 5)
    box(shapes.add_group_shape().shapes, "Pruning ends in March.", 3)
    box(shapes, "Calendar", 1)
    assert [(one.text, one.section) for one in opened(saved(deck), "a.pptx").sentences] == [
        ("Pruning ends in March.", "Calendar"),
        ("Picking starts in May.", "Calendar"),
    ]


def test_cut_off_and_old_slides(deck):
    with pytest.raises(SummarizerError, match=r"a\.pptx: This is not a whole PowerPoint file"):
        opened(saved(deck)[:5000], "a.pptx")
    with pytest.raises(SummarizerError, match=r"Save it as \.pptx"):
        opened(b"\xd0\xcf\x11\xe0", "a.ppt")


def test_superscripts_and_equations_change_no_words():
    deck = pptx.Presentation()
    shape = slide(deck, "Counts", "We counted 10").placeholders[1]
    paragraph = shape.text_frame.paragraphs[0]
    for text, baseline in (("-6", "30000"), (" of ", "0"), (" in all.", "0")):
        run = paragraph.add_run()
        run.text = text
        run.font._element.set("baseline", baseline)
    run._r.addprevious(etree.Element("{urn:drawing}m"))
    wrapper = etree.SubElement(shape.element.getparent(), "{urn:compatibility}AlternateContent")
    etree.SubElement(wrapper, "{urn:compatibility}Choice").append(shape.element)
    assert opened(saved(deck), "a.pptx").lines == ["We counted 10⁻⁶ of [formula] in all."]


def test_the_one_cell_of_sentences_in_a_row_is_ranked(deck):
    finding = "The heaters saved most of the blossom in the lower field, but none on the hill."
    rows = [("Measure tried", "Cost in the first year", "Result"), ("Paraffin heaters", "12,400 (with fuel)", finding)]
    table = slide(deck, "Trials").shapes.add_table(2, 3, 0, Inches(2), Inches(9), Inches(2)).table
    for cell, text in zip(table.iter_cells(), rows[0] + rows[1], strict=True):
        cell.text = text
    document = opened(saved(deck), "plan.pptx")
    assert (document.lines[-1], document.sentences[-1].page) == (finding, 4)
    assert ("table", " | ".join(rows[0]) + "\nParaffin heaters | 12,400 (with fuel)") in skipped(document)


AGREED, LEFT = "of the staff agreed to the plan", "of the pickers left in June"


@pytest.mark.parametrize(
    ("boxes", "lines"),
    [
        ([(f"87%\n{AGREED}", 1, 2)], [f"87% {AGREED}"]),
        ([("87%", 1, 2), ("1 in 8", 5, 2), (AGREED, 1, 3), (LEFT, 5, 3)], [f"87% {AGREED}", f"1 in 8 {LEFT}"]),
        ([(AGREED, 5, 2), ("87%", 1, 2.1), (LEFT, 5, 3), ("12%", 1, 3.1)], [AGREED, LEFT]),
        ([("2031", 1, 2), ("Of course the staff agreed", 1, 3)], ["Of course the staff agreed"]),
    ],
)
def test_a_large_figure_opens_only_the_words_under_it(boxes, lines):
    deck = pptx.Presentation()
    shapes = slide(deck, "Survey").shapes
    for text, left, top in boxes:
        shapes.add_textbox(Inches(left), Inches(top), Inches(3), Inches(1)).text = text
    assert opened(saved(deck), "a.pptx").lines == lines

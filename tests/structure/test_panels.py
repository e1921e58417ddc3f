"""Text in a frame of its own stands beside the flow of its page."""

import pytest

import summarizer
from summarizer.readers import read_sources
from summarizer.readers.pdf.file import extract
from summarizer.workspace.saved import load, save
from summarizer.workspace.work import Work
from tests.builders import column, pdf, raw_pdf
from tests.structure.typeset import FIRST, PARAGRAPH, REST, WHOLE, read

COSTS = (72, 690, "The Costs", 12, "Times-Bold")
ASIDE = "A tide gauge is a post that shows the height of the water."
LATER = ["The members asked for a second estimate, which is to be", "ready before the next meeting of the board."]
FRAME = (66, 530, (300, 50))


def panel(size=12):
    return [(76, 562, "Key Terms", size, "Times-Bold"), (76, 542, ASIDE)]


def paths(document):
    return {sentence.text[:11]: sentence.section_path for sentence in document.sentences}


@pytest.mark.parametrize(
    "frame",
    [
        [FRAME],
        [(66, 556, (300, 24)), (66, 530, (300, 26))],
        [(x, y, (0, 25)) for x in (66, 366) for y in (530, 555)] + [(66, 580, 300)],
    ],
    ids=["one shape", "a ground for each paragraph", "sides in pieces"],
)
def test_the_section_goes_on_after_a_panel(frame):
    found = paths(read([COSTS, *column(PARAGRAPH), *frame, *panel(), *column(LATER, top=500)]))
    assert found[ASIDE[:11]] == ("The Costs", "Key Terms")
    assert found["The members"] == ("The Costs",)


@pytest.mark.parametrize(
    "drawn",
    [
        pytest.param(panel(), id="no frame"),
        pytest.param([(66, 556, (300, 40)), *panel()], id="a banner behind the heading alone"),
        pytest.param([FRAME, *panel(size=18)], id="a chapter's opening"),
        pytest.param([(40, 520, (500, 230)), *panel()], id="a frame around most of the page"),
        pytest.param([(66, 530, (0, 50)), (366, 530, (0, 50)), *panel()], id="lines between columns"),
        pytest.param([FRAME, *((72, *line[1:]) for line in panel())], id="set as the other headings are"),
    ],
)
def test_any_other_heading_opens_a_section(drawn):
    found = paths(read([COSTS, *column(PARAGRAPH), *drawn, *column(LATER, top=500)]))
    assert found["The members"][-1] == "Key Terms"


def test_a_sentence_goes_on_past_a_panel_in_its_own_type():
    document = read([COSTS, *column(FIRST), FRAME, *panel(), *column([*REST, *LATER], top=500)])
    assert {WHOLE, ASIDE} <= set(document.lines)


def test_a_line_without_a_stop_does_not_go_on_in_a_new_sentence_after_a_panel():
    item = [*FIRST[:2], "Its members may all be asked to pay their rent two years early"]
    after = ["Charities need not pay it, but they may ask the county council", "for help with their repairs."]
    assert " ".join(after) in read([COSTS, *column(item), FRAME, *panel(), *column(after, top=500)]).lines


def test_a_sentence_does_not_go_on_past_a_shaded_column_of_its_own_text():
    cut = (330, 590, "The boats are to be moved to the outer basin in spite of the")
    last = ["advice that the board had received from its own engineers,", "who think that it is unsafe."]
    shaded = [(324, 570, (260, 110)), *column(REST, x=330), (330, 615, "The Boats", 12, "Times-Bold"), cut]
    document = read([COSTS, *column([*LATER, *LATER, *FIRST]), *shaded], column(last))
    assert not any("cost of the advice" in line for line in document.lines)


def test_a_framed_quotation_is_not_left_out_of_the_sentence_around_it():
    document = read([COSTS, *column(FIRST), FRAME, (72, 542, ASIDE), *column([*REST, *LATER], top=500)])
    assert WHOLE not in document.lines


@pytest.mark.parametrize(("frame", "goes_on"), [([FRAME], False), ([], True)])
def test_a_sentence_never_goes_on_into_a_panel(frame, goes_on):
    inside = column(["ferries, which are run by the county and not by the town,", "are dealt with elsewhere."], top=562)
    document = read([*column(LATER, top=700), *column(FIRST), *frame, *inside])
    assert any("cost of the ferries" in line for line in document.lines) is goes_on


def test_the_outline_holds_the_text_on_both_sides_of_a_panel():
    document = read([*column(PARAGRAPH), FRAME, *panel(), *column(LATER, top=500)])
    assert {index for part in summarizer.outline(document).sections for index in part.indices} == {0, 1, 2, 3}


def test_saved_work_keeps_the_sections_around_a_panel():
    data = pdf([COSTS, *column(PARAGRAPH), FRAME, *panel(), *column(LATER, top=500)])
    work = Work().with_sources(read_sources(data, "a.pdf"))
    assert paths(load(save(work), "a.work.json").work.read())["The members"] == ("The Costs",)


def test_a_sentence_goes_on_under_the_panel_that_opens_the_next_page():
    top = [(66, 640, (300, 70)), (76, 690, "Key Terms", 12, "Times-Bold"), (76, 655, "Gauges show the tide.")]
    document = read([COSTS, *column(FIRST)], [*top, *column([*REST, *LATER], top=610)])
    assert {WHOLE, "Gauges show the tide."} <= set(document.lines)


def test_a_numbered_heading_opens_its_section_from_within_a_frame():
    framed = [FRAME, (72, 562, "2 The Tides", 12, "Times-Bold"), (72, 542, ASIDE)]
    document = read([(72, 690, "1 The Costs", 12, "Times-Bold"), *column(PARAGRAPH), *framed, *column(LATER, top=500)])
    assert paths(document)["The members"] == ("2 The Tides",)


def test_a_panel_may_fill_the_next_page():
    document = read([COSTS, *column(PARAGRAPH), FRAME, *panel()], [(66, 600, (300, 80)), *column(LATER, x=76)])
    assert paths(document)["The members"] == ("The Costs", "Key Terms")


def test_a_panel_does_not_go_on_in_the_next_pages_own_frame():
    document = read([COSTS, *column(PARAGRAPH), FRAME, *panel()], [(40, 40, (530, 710)), *column(LATER)])
    assert paths(document)["The members"] == ("The Costs",)


@pytest.mark.parametrize(
    ("paint", "shows"), [("0.9 g {} f", True), ("1 g {} B", True), ("1 g {} f", False)], ids=["grey", "edged", "white"]
)
def test_only_a_shape_that_shows_is_a_frame(paint, shows):
    data = raw_pdf(f"{paint.format('66 530 300 50 re')} 0 g BT /F 10 Tf 76 542 Td ({ASIDE}) Tj ET")
    assert bool(extract(data, None)[0][0].frames) is shows


def test_a_panel_does_not_lie_in_the_one_before_it():
    second = [(66, 460, (300, 50)), *column(LATER, top=490)]
    assert paths(read([COSTS, *column(PARAGRAPH), FRAME, *panel(), *second]))["The members"] == ("The Costs",)


def test_a_panel_has_its_place_among_the_topics_of_a_long_section():
    def page(thing):
        return column([f"The {thing} number {n} was taken to the {thing} yard for its repair." for n in range(45)])

    first = [COSTS, *column(PARAGRAPH), FRAME, *panel(), *column(LATER, top=500)]
    parts = summarizer.outline(read(first, *map(page, "ferry barge crane buoy tug dredger".split()))).sections
    assert [part.page for part in parts] == sorted(part.page for part in parts)
    assert "Key Terms" in [part.title for part in parts[:-1]]


def test_points_without_bullets_or_full_stops_stay_apart():
    points = [
        ["The evidence that dredging helps a tidal harbour is mixed"],
        [
            "Storms bring back most of the silt within a year, and the",
            "town has no other way to keep its channel open for the",
            "ferry",
        ],
        ["Until now nobody has measured what the work costs the", "owners of small boats in each season of the year"],
        ["However, dredging remains useful for large harbours"],
    ]
    placed, height = [], 562
    for point in points:
        placed += column(point, x=76, top=height)
        height -= 12 * len(point) + 2
    document = read([*column(PARAGRAPH), (66, 460, (300, 120)), *placed], column(PARAGRAPH))
    assert document.lines[2:6] == [" ".join(point) for point in points]

"""Which lines of a typeset page are its title and its headings, and which only look so."""

import io

import pytest
from reportlab.pdfgen.canvas import Canvas

from tests.builders import column, opened
from tests.structure.typeset import FIRST, PARAGRAPH, REST, TITLE, WHOLE, read, rows


def test_a_masthead_that_is_drawn_last_is_no_title_section_or_end_of_a_sentence():
    masthead = [(100, 745, "Contents lists available at the library"), (100, 720, "Journal of Harbour Works", 14.5)]
    document = read([TITLE, *column(FIRST), *masthead, (72, 40, "Volume 3", 7)], column(REST))
    assert document.title == TITLE[2]
    assert document.lines[-1] == WHOLE
    assert {one.section for one in document.sentences} == {TITLE[2]}


def test_an_author_is_no_section():
    byline = [(72, 665, "Ann Lee", 12), (72, 645, "Marlow University, ann@example.org", 8)]
    assert {one.section for one in read([TITLE, *byline, *column(PARAGRAPH, top=600)]).sentences} == {TITLE[2]}


@pytest.mark.parametrize("line", ["1 n", "x <- depth(channel)", "Depth = Tide + Silt", "Harbour Review 2021,"])
def test_a_piece_of_a_formula_or_of_code_is_no_section(line):
    heading = (72, 690, "Costs", 12, "Times-Bold")
    document = read([heading, *column(PARAGRAPH), (72, 570, line, 10, "Times-Italic"), *column(PARAGRAPH, top=540)])
    assert {one.section for one in document.sentences} == {"Costs"}


def test_a_double_spaced_title_is_whole():
    title = [(72, 700, "Dredging a Tidal Channel", 18), (72, 664, "Within One Season", 18)]
    document = read([*title, *((72, 600 - 20 * number, line) for number, line in enumerate(PARAGRAPH))])
    assert document.title == "Dredging a Tidal Channel Within One Season"


def test_a_first_section_is_no_title():
    assert opened(f"Abstract\n\n{WHOLE}".encode(), "a.txt").sources[0].title is None


def test_a_note_in_the_margin_does_not_head_the_text():
    note = [(450, 500, "Its Editor", 8, "Times-Bold"), (450, 490, "The editor was chosen by the board.", 8)]
    document = read([TITLE, *column(PARAGRAPH), *note], column(PARAGRAPH))
    assert document.sentences[-1].section == TITLE[2]


def test_a_long_title_is_found():
    title = [
        "Why the channel of a small tidal harbour silts up after storms,",
        "and what it costs a town to dredge it, from",
    ]
    title += ["a study of the accounts of the Marlow harbour board"]
    assert read([*column(title, top=700, size=16), *column(PARAGRAPH * 2, top=600)]).title == " ".join(title)


def test_the_title_is_the_longest_line_in_the_largest_type():
    title = "Why the Channel Silts Up after Storms"
    assert read([(72, 740, "Report for May 2026", 18), (72, 690, title, 18), *column(PARAGRAPH * 2)]).title == title


def sections(document):
    return list(dict.fromkeys((one.page, one.section) for one in document.sentences))


def test_a_pages_title_that_is_drawn_last_heads_that_page():
    titles = [(72, 700, name, 16) for name in ("Costs of the Work", "Appendix of Methods")]
    document = read([TITLE, *column(PARAGRAPH)], *([*column(PARAGRAPH), title] for title in titles))
    assert sections(document)[1:] == [(2, "Costs of the Work"), (3, "Appendix of Methods")]


@pytest.mark.parametrize("word", ["dredging", "Marlow dredging"])
def test_a_late_title_does_not_cut_a_sentence_that_goes_on_under_it(word):
    rest = [REST[0].replace("dredging", word), REST[1]]
    document = read([TITLE, *column(FIRST)], [*column(rest), (72, 700, "Harbour Journal", 16)])
    assert WHOLE.replace("dredging", word) in document.lines


def heading(text, top):
    return (72, top, text, 12, "Times-Bold")


@pytest.mark.parametrize(
    "lines",
    [
        [*rows(570), (72, 546, "Greece 3")],
        [(72, 560, "Accepted 23 January 2015", 10, "Times-Italic")],
        [(72, 560, "5 June 2025 07:00", 10, "Times-Italic")],
        [(72, 560, "Depth + tide (5)", 10, "Times-Italic")],
        [(72, 560, "Figure SA4. | Depth of the channel", 10, "Times-Bold")],
        [(72, 560, "Supplementary Table B. Depths", 10, "Times-Bold")],
    ],
)
def test_a_last_row_a_stamp_or_a_caption_is_no_section(lines):
    second = [heading("Costs", 690), *column(PARAGRAPH), *lines, *column(PARAGRAPH, top=510)]
    document = read([TITLE, heading("Silt", 672), *column(PARAGRAPH, top=650)], second)
    assert {one.section for one in document.sentences} == {"Silt", "Costs"}


def test_a_heading_in_the_texts_own_type_counts_between_paragraphs():
    second = [heading("Costs", 690), *column(PARAGRAPH), (72, 560, "Who pays"), *column(PARAGRAPH, top=530)]
    assert read([TITLE, heading("Silt", 672), *column(PARAGRAPH, top=650)], second).sentences[-1].section == "Who pays"


def test_a_byline_in_a_type_of_its_own_is_no_section():
    document = read([TITLE, (72, 665, "Ann Lee and Bo Ray", 12), *column(PARAGRAPH, top=600)])
    assert {one.section for one in document.sentences} == {TITLE[2]}


@pytest.mark.parametrize("line", ["November 20, 2015", "5.2. Continuing works", "Figure 1. Depth of the channel"])
def test_a_date_a_numbered_section_or_a_caption_is_no_title(line):
    assert read([(72, 690, line, 14), *column(PARAGRAPH)]).title is None


@pytest.mark.parametrize(
    "line", ["10 Ways to Cut Costs", "The 80:20 Rule Today", "Health + Safety Report", "Exhibit A: Scope of Work"]
)
def test_titles_and_headings_that_only_look_like_something_else(line):
    assert read([(72, 690, line, 14), *column(PARAGRAPH)]).title == line
    assert read([TITLE, heading(line, 672), *column(PARAGRAPH, top=650)]).sentences[0].section == line


def test_a_long_run_in_heading_with_small_words_is_a_section():
    heading = "Cost of the Work in Marlow."
    opening = [(72, 560, heading, 10, "Times-Bold"), (203, 560, "The board met to discuss")]
    document = read([*column(PARAGRAPH), *opening, *column(FIRST[1:] + REST, top=548)])
    assert (document.sentences[-1].section, document.lines[-1]) == (heading, WHOLE)


def test_the_large_labels_of_a_figure_are_no_sections():
    labels = [(100, 700, "North Bank", 15, "Helvetica"), (300, 660, "A", 15, "Helvetica")]
    labels += [(200, 620, "Old Channel", 15, "Helvetica"), (72, 560, "Figure 1. The channel from above.", 8)]
    document = read([TITLE, *column(FIRST)], [*labels, *column(REST, top=500)])
    assert (document.lines[-1], {one.section for one in document.sentences}) == (WHOLE, {TITLE[2]})


def test_a_question_on_a_line_of_its_own_in_italics_is_a_heading():
    question = (72, 580, "Who Pays for the Work?", 10, "Times-Italic")
    document = read([*column(PARAGRAPH), question, *column(PARAGRAPH, top=560)])
    assert document.sentences[-1].section == "Who Pays for the Work?"


def test_a_heading_over_two_lines_is_whole_where_the_text_is_double_spaced():
    def spaced(lines, top, *font):
        return [(72, top - 24 * number, line, *font) for number, line in enumerate(lines)]

    heading = ["What the Engineers Found in the Harbour's", "Outer Channel"]
    page = [*spaced(PARAGRAPH, 680), *spaced(heading, 540, 12, "Times-Bold"), *spaced(PARAGRAPH, 480)]
    assert read(spaced(PARAGRAPH, 680), page).sentences[-1].section == " ".join(heading)


def bold(y, text, size=12, x=72):
    return (x, y, text, size, "Times-Bold")


def test_an_introduction_ends_an_abstract_in_larger_type():
    abstract = [bold(700, "Abstract", 16), bold(680, "Introduction", 11), *column(PARAGRAPH)]
    document = read([*abstract, bold(560, "Introduction"), *column(PARAGRAPH, top=540)])
    assert [one.path for one in document.sections] == [("Abstract",), ("Abstract", "Introduction"), ("Introduction",)]


@pytest.mark.parametrize(("size", "heads"), [(12, True), (10, False)])
def test_a_numbered_finding_in_larger_type_heads_its_text_and_is_ranked(size, heads):
    finding = "2.1 Most owners want the channel dredged this year."
    document = read(
        [bold(700, "Findings", 16), *column(PARAGRAPH), bold(560, finding, size), *column(PARAGRAPH, top=535)]
    )
    assert finding in document.lines
    assert document.sentences[-1].section_path == ("Findings", finding)[: 1 + heads]


def test_headings_in_the_margin_that_are_drawn_last():
    text = [*column(PARAGRAPH, x=220), *column(PARAGRAPH, x=220, top=560)]
    document = read([TITLE, *column(PARAGRAPH)], [*text, bold(657, "Costs", 13), bold(557, "Risks", 13)])
    assert [one.section for one in document.sentences if one.page == 2] == ["Costs", "Costs", "Risks", "Risks"]


def test_a_field_that_recurs_in_minutes_is_no_section():
    def item(top):
        return [
            bold(top, "Action:", 10),
            (107, top, "The clerk is to write to the owners."),
            *column(PARAGRAPH, top=top - 30),
        ]

    document = read([bold(720, "Dredging"), *item(690), *item(560), *item(430)])
    assert {one.section for one in document.sentences} == {"Dredging"}


def test_a_bold_opening_that_wraps_stays_with_its_sentence():
    opening = bold(660, "Costs rose far faster than the board had foreseen in", 10)
    rest = [
        bold(648, "May.", 10),
        (97, 648, "The town must therefore borrow most of the sum"),
        (72, 636, "from the county."),
    ]
    assert read([*column(PARAGRAPH, top=740), opening, *rest]).lines[-2] == f"{opening[2]} May."


@pytest.mark.parametrize(
    "line", ["1.2 We also recommend that the Marlow Harbour Board", "22:40 Lee reports the tide gauge as being broken"]
)
def test_a_clause_without_a_full_stop_is_no_heading(line):
    assert line in opened(f"{WHOLE}\n\n{line}\n\n{WHOLE}".encode(), "a.txt").lines


@pytest.mark.parametrize(("line", "title"), [("*Next Steps*", "Next Steps"), ("2 . Main points", "2. Main points")])
def test_a_section_is_named_without_stray_marks(line, title):
    assert opened(f"{WHOLE}\n\n{line}\n\n{WHOLE}".encode(), "a.txt").sentences[-1].section == title


def test_a_numbered_paragraph_above_a_quotation_in_smaller_type_heads_nothing():
    paragraph = (72, 560, "12. The harbour master said as much to the inquiry.")
    quotation = column(PARAGRAPH, x=100, top=535, size=9.5)
    document = read([bold(700, "Evidence"), *column(PARAGRAPH), paragraph, *quotation, *column(PARAGRAPH, top=440)])
    assert {one.section for one in document.sentences} == {"Evidence"}


def test_a_heading_that_fills_its_line_does_not_run_into_a_bold_name():
    heading = bold(660, "Dredging of the Channel and Repairs to the North Pier", 10)
    text = [
        bold(648, "Lee", 10),
        (91, 648, "said that the town must borrow most of the sum."),
        *column(PARAGRAPH, top=636),
    ]
    assert (
        "Lee said that the town must borrow most of the sum."
        in read([*column(PARAGRAPH, top=740), heading, *text]).lines
    )


@pytest.mark.parametrize(("line", "is_ranked"), [("Sec. 7. Completion of the Pier.", False), ("4.2 Approved.", True)])
def test_a_numbered_line_with_a_full_stop(line, is_ranked):
    assert (line in read([*column(PARAGRAPH), (72, 570, line), *column(PARAGRAPH, top=540)]).lines) is is_ranked


def test_what_follows_a_run_in_heading_on_its_line_is_no_heading():
    action = [bold(570, "Action:", 10), (107, 570, "Clerk to write to the owners")]
    document = read([*column(PARAGRAPH), *action, *column(PARAGRAPH, top=540)])
    assert [one.title for one in document.sections] == ["Action"]
    assert action[1][2] in document.lines


def test_a_slides_late_title_goes_first_after_a_list_without_full_stops():
    items = [
        "• The channel has silted up badly since the storms of winter",
        "• The town will bear the cost of all the work",
    ]
    first = [(72, 700, "The Channel", 14, "Times-Bold"), *column(PARAGRAPH), *column(items[::-1], top=560)]
    second = [*column(PARAGRAPH), (72, 700, "The Costs", 14, "Times-Bold")]
    assert read(first, second).sentences[-1].section == "The Costs"


@pytest.mark.parametrize(
    "head",
    [
        ["To: Ann Lee", "Chief Harbour Officer", "From: Bo Marsh", "Senior Audit Director", "Subject: Dredging"],
        ["Marlow, MO 64153"],
    ],
)
def test_a_post_or_an_address_is_no_section(head):
    lines = [(72, 700 - 30 * number, line, 10 if ":" in line else 12) for number, line in enumerate(head)]
    document = read([TITLE, *column(PARAGRAPH)], [*lines, *column(PARAGRAPH, top=680 - 30 * len(head))])
    assert document.sentences[-1].section == TITLE[2]


@pytest.mark.parametrize(
    "furniture",
    [
        lambda number: [(72, 68, f"Harbour Accounts Page {number} of 4", 10, "Helvetica"), (72, 56, "Draft 41", 6)],
        lambda _: [(72, 692, "Harbour Milestone Report", 11, "Helvetica")],
    ],
    ids=["the inner line of a footer", "a header inside wide margins"],
)
def test_what_every_page_repeats_is_no_section(furniture):
    pages = [[*furniture(number), *column(PARAGRAPH, top=600 - number)] for number in range(1, 5)]
    pages[0].insert(0, (72, 640, "Costs", 14, "Times-Bold"))
    assert {one.section for one in read(*pages).sentences} == {"Costs"}


def test_a_numbered_section_does_not_outbid_a_short_title():
    page = [(72, 720, "Harbour Works", 16, "Times-Bold")]
    for top, heading in ((680, "2 Costs"), (560, "3 Dredging the outer channel")):
        page += [(72, top, heading, 13, "Times-Bold"), *column(PARAGRAPH, top=top - 20)]
    assert read(page).title == "Harbour Works"


def test_the_stamp_of_a_preprint_is_no_title():
    canvas, stamp = Canvas(content := io.BytesIO()), "arXiv:1703.00001v1 [stat.CO] 17 Mar 2017"
    canvas.setTitle(stamp)
    for x, y, text, size in [TITLE, *column(PARAGRAPH), (72, 20, stamp, 8)]:
        canvas.setFont("Times-Roman", size)
        canvas.drawString(x, y, text)
    canvas.save()
    assert opened(content.getvalue(), "paper.pdf").title == TITLE[2]

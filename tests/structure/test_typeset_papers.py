"""What journals and manuals print among their paragraphs is no part of a sentence."""

import pytest

from tests.builders import column, skipped
from tests.structure.typeset import FIRST, PARAGRAPH, REST, TITLE, WHOLE, in_a_row, read, rows


def test_a_sentence_goes_on_past_the_head_of_a_table_and_not_into_it():
    document = read(column(FIRST), [(72, 700, "Period Cost Depth"), *rows(688), *column(REST, top=600)])
    assert document.lines[-1] == WHOLE


def test_a_sentence_never_goes_on_into_a_short_line_on_the_next_page():
    document = read(column(FIRST), [(72, 690, "Harbour Map"), *column(["The map shows the channel at low tide."])])
    assert FIRST[2] in document.lines


def test_a_caption_in_the_texts_own_type_does_not_finish_its_sentence():
    document = read(column(FIRST), [(72, 690, "Figure 8. The channel at low tide."), *column(REST, top=600)])
    assert document.lines[-1] == WHOLE


def test_a_header_that_stands_on_one_page_only_is_known_by_its_place():
    pages = [[(72, 760, "The Channel"), *column(lines)] for lines in (PARAGRAPH, PARAGRAPH, FIRST)]
    assert read(*pages, [(72, 760, "Appendix"), *column(REST)]).lines[-1] == WHOLE


def test_an_abstract_that_runs_in_and_numerals_in_small_capitals():
    page = [
        TITLE,
        *column(["Abstract—The channel has silted up, and the town must pay."]),
        (150, 620, "I. INTRODUCTION", 8),
        *column(PARAGRAPH, top=600),
        (150, 510, "II. RELATED WORK", 7),
        *column(PARAGRAPH, top=490),
    ]
    sentences = read(page).sentences
    assert (sentences[0].section, sentences[0].text) == (
        "Abstract",
        "The channel has silted up, and the town must pay.",
    )
    assert [one.section for one in sentences[1::2]] == ["I. INTRODUCTION", "II. RELATED WORK"]
    assert len(sentences[1].section_path) == len(sentences[-1].section_path)


def test_a_journals_name_in_italics_does_not_end_the_references():
    entries = [
        (72, 540, "(1) Lee, A.; Ray, B. On silt in the tidal channels of the north."),
        (72, 510, "Harbour Review 2021", 10, "Times-Italic"),
        (72, 480, "(2) On dredging with barges. Harbour Review 2022, 4, 761."),
    ]
    document = read([*column(PARAGRAPH), (72, 570, "References", 12, "Times-Bold"), *entries])
    assert document.lines[-1] == WHOLE
    assert [reason for reason, _ in skipped(document)][-3:] == ["bibliography"] * 3


def test_a_bullet_that_comes_as_an_exclamation_mark():
    items = ["The town pays for the barges.", "The county pays for the fuel."]
    assert read([*column(PARAGRAPH), *column([f"! {item}" for item in items], top=580)]).lines[-2:] == items


def test_a_section_sign_that_opens_a_line_is_no_footnote():
    lines = [
        "The court heard the appeal, as it may under 28 U. S. C.",
        "§1292(a)(1), and it reversed the order of the board in",
        "every part.",
    ]
    assert read(column(lines)).lines == [" ".join(lines)]


def test_bold_lines_in_a_row_are_a_list_whose_findings_are_ranked():
    findings = [f"The {part} of the channel has silted up since the storms" for part in ("mouth", "bend", "head")]
    lines = [(72, 560 - 30 * n, line, 10, "Times-Bold") for n, line in enumerate([*findings, "Ann Lee, Chair"])]
    document = read([TITLE, *column(PARAGRAPH), *lines, *column(PARAGRAPH, top=400)])
    assert set(findings) < set(document.lines)
    assert {one.section for one in document.sentences} == {TITLE[2]}


def test_a_sentence_over_two_pages_cites_both():
    assert read(column(FIRST), column(REST)).sentences[-1].citation == "paper.pdf, pp. 1–2"


def test_a_note_that_runs_to_the_edge_of_the_page_keeps_its_last_line():
    note = ["Some of the series are based on fewer quotes than in the", "years before, and the tables show which ones."]
    document = read([*column(PARAGRAPH * 2), *column(note, top=44, size=7)])
    assert " ".join(note) in document.text


def test_an_accent_that_is_typed_for_an_apostrophe_changes_no_letter():
    assert read(column(["We followed the maker´s instructions."])).lines == ["We followed the maker´s instructions."]


def test_a_paragraph_that_starts_where_other_pages_have_a_header_is_whole():
    pages = [[(72, 690, f"Landings by port in year {n}", 8), *column(PARAGRAPH)] for n in range(3)]
    assert (
        read(*pages, [*column(PARAGRAPH, top=690, size=8), *column(PARAGRAPH, top=500)]).text.count(FIRST[0] + " ") == 5
    )


def test_numbered_references_need_no_heading():
    references = [
        "1 Lee AB, Roy C, et al. A trial of dredging in tidal water. Harb J 2012;36:808-18.",
        "2 Harbour Office. Channel survey 2010: early results. Port Press, 2011.",
        "3 Mott S. Calculating the rate of silting. Harb J 2004;78:269-72.",
    ]
    document = read([TITLE, *column(PARAGRAPH), *((72, 500 - 25 * at, one) for at, one in enumerate(references))])
    assert document.lines[-1] == WHOLE
    assert [
        document.text[one.start : one.end] for one in document.skipped if one.reason == "bibliography"
    ] == references


@pytest.mark.parametrize(
    "line",
    [
        "2 Marlow AG, Quay SA, Port Rail and Dock Works sent sealed bids on 4 March 2019.",
        "2 It is the view of the court that the award of 2019 was unlawful.",
    ],
)
def test_a_numbered_paragraph_is_no_reference(line):
    reference = "1 Lee AB, Roy C, et al. A trial of dredging in tidal water. Harb J 2012;36:808-18."
    above = (72, 500, reference) if "court" in line else (72, 500, "The bids came in.")
    assert read([TITLE, *column(PARAGRAPH), above, (72, 475, line)]).lines[-1] == line


def test_the_notes_on_a_page_of_tables_are_not_ranked():
    cells = ((72, "Cargo in tonnes"), (200, "1,200"), (300, "60"), (400, "7.5"))
    table = [(x, 660 - 9 * row, cell, 7) for row in range(30) for x, cell in cells]
    notes = [
        f"{number} An error was found in the weights for the year, and it has been put right." for number in (1, 2)
    ]
    above = "The board has decided to close the northern depot in May."
    document = read([TITLE, *column(PARAGRAPH)], [(72, 690, above, 8), *table, *column(notes, top=370, size=7)])
    assert [one.text for one in document.sentences if one.page == 2] == [above]


@pytest.mark.parametrize("line", ["The board has made progress in clearing", "The board resolved to cut posts thus:"])
def test_the_first_line_of_a_long_entry_is_contents_too(line):
    entries = ["Summary . . . . . . . . . 1", line, "The channel . . . . . . . . 3"]
    document = read([TITLE, *column(PARAGRAPH)], [(72, 660 - 25 * at, one) for at, one in enumerate(entries)])
    assert (line in document.lines) == line.endswith(":")


def test_a_sentence_never_goes_on_into_one_that_starts_afresh():
    opening = "However, the town has no money for any of the work at"
    document = read(column(FIRST), column([opening, "present, and the harbour will have to wait."]))
    assert document.lines[-2:] == [FIRST[2], f"{opening} present, and the harbour will have to wait."]


def test_a_sentence_never_goes_on_straight_above_itself():
    assert FIRST[2] in read([*column(FIRST, top=300), *column(REST, top=500)]).lines


@pytest.mark.parametrize("rise", [0, 3, -4])
@pytest.mark.parametrize("right_first", [False, True])
def test_two_columns_that_are_drawn_row_by_row_keep_their_sentences(rise, right_first):
    other = [
        "The ferry company said that it would move its boats to",
        "the next port along the coast unless the channel was cleared",
        "before the spring, when the number of visitors to the town",
        "is at its highest and the boats are at their fullest, so that they",
        "lie deep in the water.",
    ]
    columns = [column(PARAGRAPH), column(other, x=330, top=660 + rise)][:: -1 if right_first else 1]
    document = read([line for row in zip(*columns, strict=True) for line in row])
    assert set(document.lines) == {" ".join(FIRST[:2]), WHOLE, " ".join(other)}


def test_a_letterhead_in_the_texts_own_type_is_furniture():
    head = column(["Ann Lee, Harbour Master", "The Quay, Marlow"], top=760)
    assert read(*([*head, *column(lines)] for lines in (PARAGRAPH, FIRST, REST))).lines[-1] == WHOLE


def test_contents_without_dots_are_set_aside():
    entries = [f"What the board was told of the {thing} {3 * page}" for page, thing in enumerate("abcdefghij", 1)]
    document = read(column(PARAGRAPH), column(entries))
    assert (document.lines[-1], skipped(document)) == (WHOLE, [("contents", " ".join(entries))])


def test_a_line_of_prose_that_opens_every_page_is_no_letterhead():
    lines = ["The inspector did not find any evidence that the owner of", "Quay Farm had broken the rules."]
    assert read(*[column(lines, top=760)] * 3).lines == [" ".join(lines)] * 3


def test_a_sentence_goes_on_into_a_name_with_an_article():
    rest = ["The Hague, where the judges heard it over a few weeks of", "the spring."]
    before = "Its engineers said that the case had gone to a court that sits in"
    assert read(column([*FIRST[:2], before]), column(rest)).lines[-1] == " ".join([before, *rest])


def test_a_list_of_deadlines_is_no_contents():
    lines = [f"The office will have mended the wall by March {day}" for day in range(1, 11)]
    assert "contents" not in dict(skipped(read(column(PARAGRAPH), column(lines))))


def test_a_dash_that_opens_a_line_in_mid_sentence_is_no_bullet():
    lines = [FIRST[0], "- and this was its third meeting on the matter - the channel,", "which has silted up badly."]
    assert read(column(lines)).lines == [" ".join(lines)]


def test_a_dash_between_two_names_may_open_a_line():
    lines = [*FIRST[:2], "Its engineers came to the meeting by the old San Francisco", "– Oakland ferry."]
    assert read(column(lines)).lines[-1] == " ".join(lines[2:])


def test_dashes_without_a_partner_are_bullets():
    items = ["- the state of the channel", "- the cost of the work"]
    assert read(
        column([*PARAGRAPH, "These are the matters that the board did not approve of on Monday", *items])
    ).lines[-2:] == [one[2:] for one in items]


def test_a_bold_ruling_that_opens_a_paragraph_is_ranked():
    ruling = "THE APPEAL IS DISMISSED WITH COSTS."
    opening = [(72, 560, ruling, 10, "Times-Bold"), (277.5, 560, "The board met to discuss")]
    assert ruling in read([*column(PARAGRAPH), *opening, *column(FIRST[1:] + REST, top=548)]).lines


@pytest.mark.parametrize(
    ("under", "is_caption"),
    [
        ((72, 590, "The depth was measured at low tide in each of the years.", 8), True),
        ((72, 588, "Depth of the Channel by Year", 12, "Helvetica-Bold"), True),
        ((72, 550, "The Work Ahead", 12, "Helvetica-Bold"), False),
        ((72, 588, "The depth was measured at low tide in each of the years."), False),
        ((72, 588, "The depth was measured at low tide in each of the years.", 11), False),
    ],
)
def test_what_stands_close_under_a_bare_label_is_its_caption(under, is_caption):
    label = (72, 600, "FIGURE 2", 6.5, "Helvetica")
    document = read([TITLE, *column(PARAGRAPH, top=670), label, under, *column(PARAGRAPH, top=520)])
    (role,) = (one.block.role for one in document.paragraphs if under[2] in one.block.text)
    assert (role == "caption") == is_caption


def test_a_centred_caption_does_not_finish_a_sentence_that_could_refer_to_it():
    cut = [*FIRST[:2], "Its engineers told the members that they would begin work by"]
    document = read(column(cut), [(100, 690, "Figure 2. The channel at low tide."), *column(REST, top=660)])
    assert document.lines[-1] == " ".join([cut[2], *REST])


def test_a_sentence_goes_on_past_a_caption_in_its_type_that_stands_a_little_apart():
    document = read(column(FIRST), [(72, 681, "Table 1: The depth of the channel."), *column(REST)])
    assert document.lines[-1] == WHOLE


def test_a_sentence_goes_on_past_a_centred_caption_that_reads_as_running_text():
    caption = (130, 690, "Figure 2: The channel as it is seen from the pier")
    assert read(column(FIRST), [caption, *column(REST, top=640)]).lines[-1] == WHOLE


def test_a_last_word_may_be_shorter_than_the_indent_above_it():
    page = [*column(PARAGRAPH), (100, 590, "The board has not said that any of these reports is"), (72, 578, "true.")]
    assert read(page).lines[-1] == "The board has not said that any of these reports is true."


def test_one_author_under_the_title_is_no_section():
    sections = [
        line
        for top, name in ((560, "1 Depth"), (470, "2 Costs"), (380, "3 Dues"))
        for line in ((72, top, name, 12, "Times-Bold"), *column(PARAGRAPH, top=top - 20))
    ]
    document = read([TITLE, (72, 665, "Ada Byrne", 12), *column(PARAGRAPH, top=640), *sections])
    assert ("author block", "Ada Byrne") in skipped(document)


def test_a_number_in_the_texts_type_may_open_a_heading_that_runs_in():
    opening = [
        (72, 660, "2.1."),
        (91, 660, "Study area.", 10, "Times-Bold"),
        (144, 660, "The board met to discuss the state of"),
    ]
    document = read([*opening, *column(PARAGRAPH[1:], top=648)])
    assert (document.sentences[0].section, document.lines[0][:13]) == ("2.1. Study area.", "The board met")


def test_a_figure_in_small_capitals_may_number_a_heading():
    document = read([*column(PARAGRAPH), (150, 580, "2. DISCUSSION", 8), *column(PARAGRAPH, top=560)])
    assert document.sentences[-1].section == "2. DISCUSSION"


def test_a_title_goes_on_after_its_colon():
    title = [
        (72, 700, "Dredging the Channel:", 18, "Times-Bold"),
        (72, 680, "what it costs the town and the county", 18, "Times-Bold"),
    ]
    assert (
        read([*title, *column(PARAGRAPH, top=640)]).title
        == "Dredging the Channel: what it costs the town and the county"
    )


def test_a_theorem_names_no_section():
    theorem = [(72, 560, "Theorem 1.", 10, "Times-Bold"), (127, 560, "Every channel silts up in the end.")]
    document = read([(72, 680, "2 Depth", 12, "Times-Bold"), *column(PARAGRAPH), *theorem, *column(PARAGRAPH, top=530)])
    assert {one.section for one in document.sentences} == {"2 Depth"}


def test_a_sentence_goes_on_past_a_diagram_of_many_small_texts():
    small = [(400, 700 - 16 * row, "• Can help to keep the channel clear of silt.", 6) for row in range(16)]
    first = [*column(PARAGRAPH * 4, top=400), *column(FIRST, top=140)]
    assert read(first, [*small, *column(REST, top=400)]).lines.count(WHOLE) == 5


@pytest.mark.parametrize(
    ("label", "rest", "is_ranked"),
    [
        ("Fig. 2 ", "EMG of the hand that holds the rope for all of the day.", False),
        ("Table 2 ", "shows the hand that holds the rope for all of the day.", True),
    ],
)
def test_a_label_in_bold_opens_a_caption_unless_its_sentence_goes_on(label, rest, is_ranked):
    document = read([*column(PARAGRAPH), *in_a_row(560, (label, "Times-Bold"), (rest, "Times-Roman"))])
    assert (label + rest in document.lines) is is_ranked


def test_a_tables_source_may_be_named_in_capitals():
    source = "SOURCE: Harbour Board, Tides of the Year, various issues."
    assert ("caption", source) in skipped(read([*column(PARAGRAPH), (72, 560, source)]))

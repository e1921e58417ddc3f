import pytest

from summarizer import Document
from summarizer.readers import read_source
from tests.builders import assert_partition, column, opened, pdf, skipped

BODY = [
    f"The board has looked at pier {n} for the whole of the day, and it will be mended in the spring."
    for n in range(12)
]
TEXT = " ".join(BODY)


@pytest.mark.parametrize(
    ("reason", "part"),
    [
        ("boilerplate", "© 2024 The Harbour Board. All rights reserved."),
        ("boilerplate", "We use cookies to give you the best of our site."),
        ("boilerplate", "Enquiries about this notice should be sent to the clerk."),
        ("boilerplate", "The views expressed here are those of the authors."),
        ("boilerplate", "The authors declare that there is no conflict of interest."),
        ("boilerplate", "If you are not the intended recipient, please delete this message."),
        ("boilerplate", "This text is licensed under the Open Government Licence."),
        ("boilerplate", "Please enable JavaScript to see the map."),
        ("boilerplate", "Sign up for our weekly newsletter."),
        ("boilerplate", "Acknowledgements\n\nWe thank the crews for all of their help."),
        ("boilerplate", "Funding\n\nThe county paid for the boat that we used."),
        ("boilerplate", "Ann Lee in Marlow contributed to this report."),
        ("boilerplate", "This press release contains forward-looking statements about the harbour."),
        (
            "boilerplate",
            "Cautionary Note Regarding Forward-Looking Statements\n\n"
            + "The results may differ materially from our forward-looking statements. " * 60,
        ),
        ("bibliography", "12. Lee AB, Park C, et al. (2014) Silt in tidal channels. Harbour Works 21:401-409."),
        ("names or addresses", "Ann Lee (Chair), Bo Park, Cy Young (Harbour Board), Di Ross."),
        ("signature", "Yours sincerely,\n\nAnn Lee\n\nClerk to the board of the harbour"),
    ],
)
def test_what_is_not_the_message_is_set_aside(reason, part):
    document = Document.from_text(f"{TEXT}\n\n{part}")
    assert (document.lines, skipped(document)[-1][0]) == (BODY, reason)
    assert_partition(document)


@pytest.mark.parametrize(
    "part",
    [
        "I thank all of the crews who contributed to this report.",
        "The audit found that 12 hospitals falsified the data that they contributed to this report.",
        "This proxy statement contains misleading forward-looking statements, and we reverse.",
        "2. Shell PLC (2020) closed two plants and cut 400 jobs.",
        "Forty new hospitals contributed reporting from January onward.",
        "We hold that this earnings call contains forward-looking statements.",
        "Funding\n\nThe county will pay for half of the work.",
        "The board thinks that copyright and cookies are matters for the clerk.",
        "Ann Lee, Bo Park and Cy Young were elected.",
        "Members expressed their own doubts about the plan.",
        "The inspector found no conflict of interest in the award.",
        "A third of the payments never reached the intended recipient.",
        "The ferry is licensed under section 4 of the Harbours Act.",
        "JavaScript is the language of the new booking system.",
        "The delay can be cited as a reason to end the contract.",
        "Our newsletter lost half of its readers.",
        "The official website of the port was down for a week.",
    ],
)
def test_the_same_words_in_the_message_stay(part):
    assert part.split("\n")[-1] in Document.from_text(f"{TEXT}\n\n{part}\n\nCosts\n\n{TEXT}").lines


@pytest.mark.parametrize(
    "line",
    ["ESTIMATED COSTS—Continued", "136 languages", "No. 21-13199", "November 2023", "Watch Live", "(in millions)"],
)
def test_what_is_no_section(line):
    document = Document.from_text(f"Piers\n\n{BODY[0]}\n\n{line}\n\n{BODY[1]}")
    assert [one.section for one in document.sentences] == ["Piers", "Piers"]


def test_citation_marks_give_no_terms():
    assert Document.from_text("Ducks swim.[15] Geese [3, 4] fly 15 miles.").terms.frequency.tolist() == [1] * 6


@pytest.mark.parametrize("joint", ["\n\n", "\n", " "])
@pytest.mark.parametrize(
    "labels",
    [("Ann Lee:", "Bo:"), ("CHAIR LEE.", "Mr. McPARK."), ("Q.", "A."), ("**MS. LEE**:", "[00:12] BO PARK (Clerk):")],
)
def test_speakers(labels, joint):
    said = ["Will you mend the pier?", "We will mend it in May.", "Who pays for it?", "The county does."]
    if joint == " " and labels[0] != "CHAIR LEE.":
        joint = "\n\n\n"
    turns = [f"{labels[n % 2]} {line}" for n, line in enumerate(said)]
    document = Document.from_text("\n\n".join(turns[:3]) + joint + turns[3])
    names = [label.replace("*", "").removeprefix("[00:12] ").removesuffix(" (Clerk):").rstrip(":.") for label in labels]
    assert [(one.speaker, one.text) for one in document.sentences] == list(zip(names * 2, said, strict=True))
    assert document.citation(1).endswith(names[1])
    assert_partition(document)


def test_the_fields_of_a_form_are_no_speakers():
    form = "".join(f"Finding: {line}\n\nAction: The clerk will write to them.\n\n" for line in BODY)
    assert {one.speaker for one in Document.from_text(form).sentences} == {None}


def test_preformatted_prose_is_read_and_a_footer_is_not():
    page = f"<pre>{BODY[0]}\n\n{BODY[1]}</pre><pre>x = run(1)</pre><footer><p>{BODY[2]}</p></footer>"
    assert Document.from_sources([read_source(page.encode(), "a.html")]).lines == BODY[:2]


def test_a_laws_name_and_first_clauses_are_its_text():
    clauses = [
        "This Act may be cited as the Orchard Frost Relief Act of 2031.",
        "The Assembly finds as follows:",
        "“(a) Grants.--",
        "The grants that are made under this section shall be paid to the growers in the month of the frost.",
    ]
    assert Document.from_text("\n\n".join(["SECTION 1. SHORT TITLE.", *clauses])).lines == clauses


WARNING = "The results may differ materially from these forward-looking statements."


@pytest.mark.parametrize(
    ("heading", "part"),
    [
        ("Forward-looking information", "The bank raised its allowance, but its losses may differ materially from it."),
        ("B. The Safe Harbor for Forward-Looking Statements", WARNING),
        ("SEC Tightens Rules on Forward-Looking Statements", WARNING),
    ],
)
def test_a_section_about_forward_looking_statements_is_no_warning(heading, part):
    assert Document.from_text(f"{TEXT}\n\n## {heading}\n\n{part}").lines == [*BODY, part]


def test_news_after_a_warning_is_ranked():
    news = "The board decided to close the plant and to cut 400 jobs."
    assert Document.from_text(f"{TEXT}\n\nForward-Looking Statements\n\n{WARNING}\n\n{news}").lines == [*BODY, news]


def test_lines_that_differ_only_in_a_figure_are_no_running_header():
    opening = "In quarter {} the board decided to raise the fee for each berth in the inner harbour, and it told the"
    header = "Review of the state of the piers and of the channel in the harbour of Marlow {}"
    document = Document.from_text(
        "".join(f"{header.format(n)}\n\n{opening.format(n)}\nowners of the boats.\n\n{BODY[n]}\n\n" for n in range(4))
    )
    assert document.lines[::2] == [f"{opening.format(n)} owners of the boats." for n in range(4)]
    assert [reason for reason, _ in skipped(document)] == ["running header"] * 4


def test_a_dot_that_multiplies_is_no_bullet():
    assert len(Document.from_text("The rate was 4 mg per g dry wt. · min in the channel.").skipped) == 0


def test_a_list_that_was_pasted_as_one_line_is_read_item_by_item():
    document = Document.from_text(
        "The board aims to: • Dredge all of the channel • Mend the pier. • Keep the fees low."
    )
    assert document.lines[1:] == ["Dredge all of the channel", "Mend the pier.", "Keep the fees low."]


@pytest.mark.parametrize(("size", "is_a_heading"), [(14, True), (10, False)])
def test_a_large_heading_between_commas_is_no_list_of_names(size, is_a_heading):
    titles = ["Background", "Findings", "Roles, Duties, Working Hours, and Pay"]
    pages = [
        [(72, 690, title, size, "Times-Bold"), *column(BODY[4 * number : 4 * number + 4])]
        for number, title in enumerate(titles)
    ]
    assert (opened(pdf(*pages), "a.pdf").sentences[-1].section == titles[-1]) is is_a_heading

"""What a page shows apart from a sentence joins none of its words, and what it shows within one is kept."""

import pytest

from tests.builders import assert_partition, opened, skipped

MENU = "<nav>" + "<a href=/>Home</a> " * 5 + "</nav>"
LEAD = "The company said on Monday that it would close its depot in June, after thirty years on the site."


def page(body, menu=""):
    document = opened(f"{menu}<article><h1>Depot</h1><p>{LEAD}</p>{body}</article>".encode(), "a.html")
    assert_partition(document)
    return document


@pytest.mark.parametrize("menu", ["", MENU], ids=["bare", "with a menu"])
@pytest.mark.parametrize(
    "middle",
    [
        "<span>the rates<span class=tip>A tax on business property</span></span>",
        "the rates<label></label><span class=sidenote>They rose in May.</span>",
        "<button>the rates</button>",
        "the rates<i class=material-icons>open_in_new</i>",
        "the rates<span class=pagenum>[Pg 12]</span>",
        "the <span role=doc-pagebreak>13</span>rates",
    ],
)
def test_the_sentence_is_the_authors(middle, menu):
    lines = page(f"<p>The firm blamed {middle} for the decision, which it called a sad one.</p>", menu).lines
    assert lines == [LEAD, "The firm blamed the rates for the decision, which it called a sad one."]


def test_a_tip_follows_its_paragraph_as_a_note():
    document = page("<p>The firm blamed the rates<span class=tip>A tax on property</span> for it.</p>")
    assert skipped(document)[-1] == ("footnote", "A tax on property")


def test_a_block_that_is_marked_as_a_span_starts_afresh():
    lines = page("<ul><li><b>Poor roads</b><span class=block>Lorries queue at the bridge.</span></ul>").lines
    assert lines[-1] == "Lorries queue at the bridge."


def test_a_name_in_two_parts_stays_whole():
    assert (
        page("<p>It was Master<span class=a>Card in New York.</span></p>").lines[-1] == "It was MasterCard in New York."
    )


@pytest.mark.parametrize("button", ["<button>2</button>", " <button>Copy</button>"])
def test_a_notes_button_or_a_command_is_no_word(button):
    assert page(f"<p>The fee is 40{button} dollars.</p>").lines[-1] == "The fee is 40 dollars."


def test_a_cell_of_abbreviations_stays_in_its_table():
    rows = "<tr><td>Smith et al. vs. Jones<td>Settled in the spring of 2019<tr><td>Lee<td>Still before the court"
    assert page(f"<table>{rows}</table>").lines == [LEAD]


def test_a_folded_answer_is_read_under_its_question():
    folded = "<h3><button aria-controls=a>Who is paid?</button></h3><div id=a hidden><p>All the staff are.</p></div>"
    last = page(folded).sentences[-1]
    assert (last.text, last.section) == ("All the staff are.", "Who is paid?")


def test_a_rows_one_cell_of_running_text_is_prose():
    minute = "The landlord will not extend the lease. Members agreed to move."
    rows = f"<tr><td>Item<td>Discussion<td>Action<tr><td>Lease<td>{minute}<td>Write to the agents by the end of May"
    document = page(f"<table>{rows}<tr><td>* These are notes. They stay in the table.<td><h4>No</h4>vote</table>")
    assert " ".join(document.lines[1:]) == minute
    assert [text for reason, text in skipped(document) if reason == "table"] == [
        "Item | Discussion | Action\nLease",
        "Write to the agents by the end of May\n* These are notes. They stay in the table. | No vote",
    ]


def test_long_lines_without_end_marks_are_a_list_and_wrapped_ones_are_not():
    items = [
        "The council may refuse the parking permit for our night vans",
        "Two senior drivers retire in May",
        "Diesel prices may rise again",
    ]
    assert page(f"<p>{'<br>'.join(items)}</p>").lines[1:] == items
    wrapped = ["The permit for our night vans was refused by the councillor", "Ann Lee at a meeting in May."]
    assert page(f"<p>{'<br>'.join(wrapped)}</p>").lines[1:] == [" ".join(wrapped)]

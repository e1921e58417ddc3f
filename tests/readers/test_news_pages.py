"""What a news site puts among an article's paragraphs is neither a sentence nor a section."""

import pytest

from tests.builders import opened

MENU = "<nav>" + "".join(f"<a href='/{name}'>{name}</a>" for name in "abcdef") + "</nav>"
TEXT = [
    f"The board said on day {day} that the channel had silted up, and that the town would have to pay for the work."
    for day in ("one", "two", "three", "four", "five", "six")
]
TITLE = "Harbour faces a large bill"
LINKS = "<li><a href='/e'>The ferry is late again</a></li><li><a href='/f'>A new crane for the quay</a></li>"


@pytest.mark.parametrize(
    "inset",
    [
        "<div><img src='a.png'><div class='image-caption'>A dredger at work in the channel</div></div>",
        "<div><div><img src='a.png'></div><div class='CaptionWrapper'>A dredger leaves the quay on Monday.</div></div>",
        "<ul><li><h3><a href='/d'>Banks favour a deeper channel</a></h3></li></ul>",
        "<div>05:22 - Source: Harbour TV</div>",
        "<p><b>Read more:</b> <a href='/b'>How the storms of last winter moved the bar</a></p>",
        "<aside><div>Most Popular</div><ul><li><a href='/c'>The ferry is late again.</a></li></ul></aside>",
        f"<h2>Related</h2><ul>{LINKS}</ul>",
        f"<div><div><b>MORE ON THIS</b></div><ul>{LINKS}</ul></div>",
        "<div><h4>Others are reading</h4><a href='/b'>How the storms of last winter moved the bar by a mile</a></div>",
        "<div><h3><a href='/b'>Storms</a></h3><p>The gales of last winter moved the bar so far that […]</p></div><p>",
        "<p><b>IN MARLOW: </b><a href='/b'>Skippers ask for a deeper channel</a></p>",
        "<div class='article-byline'>Ann Lee</div>",
        "<div id='comentarios'><p>I will not pay for the pier, whatever they say.</p><textarea></textarea></div>",
    ],
)
def test_an_inset(inset):
    before, after = ("".join(f"<p>{one}</p>" for one in part) for part in (TEXT[:3], TEXT[3:]))
    page = f"<title>{TITLE}</title><body>{MENU}<article><h1>{TITLE}</h1>{before}{inset}{after}</article>"
    document = opened(page.encode(), "a.html")
    assert (document.lines, {one.section for one in document.sentences}) == (TEXT, {TITLE})


def page_with(*parts):
    return f"<title>{TITLE}</title><h1>{TITLE}</h1>{''.join(f'<p>{one}</p>' for one in TEXT)}{''.join(parts)}".encode()


def test_readers_comments_are_not_ranked():
    comments = [f"<div class='comment'><p>I will not pay for pier {n}.</p><time>9 May</time></div>" for n in "12"]
    assert opened(page_with(*comments), "a.html").lines == TEXT


@pytest.mark.parametrize(
    "markup",
    [
        "<div class='comment-response'><p class='authority-update'>{}</p></div>",
        "<div class='commentary'><time>9 May 2024</time><p>{}</p></div>",
        "<div class='post has-comments'><time>9 May 2024</time><p>{}</p></div>",
        "<ol><li><h3><a href='/pier'>{}</a></h3></li></ol>",
    ],
)
def test_a_boards_own_words_pass_for_no_comment_or_teaser(markup):
    answers = [f"The board agrees that pier {n} must be mended." for n in "12"]
    page = b"<article>" + page_with(*map(markup.format, answers))
    assert opened(page, "a.html").lines == TEXT + answers


def test_a_forums_posts_are_ranked():
    page = "".join(f"<div class='comment'><time>9 May 2024</time><p>{one}</p></div>" for one in TEXT)
    assert opened(page.encode(), "a.html").lines == TEXT


def test_a_raised_mark_with_a_space_in_it_ends_its_sentence():
    page = page_with("<p>The bar has moved.<sup>1,2 </sup>Boats now wait for the tide.</p>")
    assert opened(page, "a.html").lines[-2:] == ["The bar has moved.¹,²", "Boats now wait for the tide."]


def test_prose_beside_a_picture_is_no_caption():
    page = f"<p>{TEXT[0]}</p><div class='media no-caption'><img src='a.png'><p>{TEXT[1]}</p></div>"
    assert opened(page.encode(), "a.html").lines == TEXT[:2]


@pytest.mark.parametrize(
    ("named", "title"),
    [("EX-99.1", None), ("10-K", None), ("Untitled Document", None), ("news.html", None), ("Ferries", "Ferries")],
)
def test_a_placeholder_is_no_title(named, title):
    page = f"<title>{named}</title><p>The ferry company earned more this year than in any other.</p>"
    assert opened(page.encode(), "a.html").title == title


def paragraphs(start, stop):
    return "".join(f"<p>{one}</p>" for one in TEXT[start:stop])


def manual(*parts, role="main"):
    page = f"<title>{TITLE}</title><body>{MENU}<div role='{role}'><h1>{TITLE}</h1>{''.join(parts)}</div>"
    return [(one.section, one.text) for one in opened(page.encode(), "a.html").sentences]


@pytest.mark.parametrize(("role", "heading"), [("main", "Sharing the cost"), ("none", "2.4 Sharing the cost")])
def test_a_section_is_not_set_aside_for_a_word_in_its_id(role, heading):
    own = "The county will pay for half of the dredging."
    weeks = "".join(f"<p>{TEXT[0].replace('day one', f'week {week}')}</p>" for week in range(24))
    section = f"<section id='sharing-the-cost'><h2>{heading}<a href='#share'></a></h2><p>{own}</p></section>"
    assert (heading, own) in manual(f"<section><h2>2.3 Costs</h2>{weeks}</section>", section, role=role)


@pytest.mark.parametrize(
    "box",
    [
        "<div class='admonition note'><h3>Take care</h3><p>The barges need high water.</p></div>",
        "<dl><dt>Take care</dt><dd>The barges need high water.</dd></dl>",
    ],
)
def test_the_section_goes_on_after_a_box_or_a_list_of_definitions(box):
    sections = [section for section, _ in manual("<h2>Costs</h2>", paragraphs(0, 3), box, paragraphs(3, 6))]
    assert sections == [*["Costs"] * 3, "Take care", *["Costs"] * 3]


def test_a_heading_on_a_banner_holds_for_the_text_under_it():
    assert manual(paragraphs(0, 3), "<div class='callout'><h2>Costs</h2></div>", paragraphs(3, 6))[-1][0] == "Costs"


def test_a_headings_own_link_is_no_part_of_the_title():
    page = f"<title>{TITLE} - Marlow</title><h1>{TITLE}<a class='headerlink' href='#top'>¶</a></h1>{paragraphs(0, 3)}"
    assert opened(page.encode(), "a.html").title == TITLE


STANDFIRST = "The town must find two million pounds for the channel before the boats can come back to it."


def article(header, *parts, head=""):
    body = f"<header><h1>{TITLE}</h1>{header}</header><div class='story-body'>{''.join(parts)}</div>"
    return opened(f"<title>{TITLE}</title>{head}<body>{MENU}{body}".encode(), "a.html")


@pytest.mark.parametrize(
    ("above", "head"),
    [("", ""), ("<div class='byline'>Ann Lee</div>", f"<meta name='description' content='{STANDFIRST}'>")],
)
def test_the_paragraph_under_the_headline_is_ranked(above, head):
    header = f"{above}<div class='teaser'>{STANDFIRST}</div>"
    assert article(header, paragraphs(0, 6), head=head).lines == [STANDFIRST, *TEXT]


def test_a_paragraph_that_the_extractor_drops_from_among_its_like_is_ranked():
    dropped = f"<p id='related-cost'>{STANDFIRST}</p>"
    assert article("", paragraphs(0, 3), dropped, paragraphs(3, 6)).lines == [*TEXT[:3], STANDFIRST, *TEXT[3:]]


@pytest.mark.parametrize("date", ["23.01.2019", "June 28, 2014"])
def test_the_date_of_an_article_is_no_section(date):
    assert {one.section for one in article(f"<h3>{date}</h3>", paragraphs(0, 6)).sentences} == {TITLE}


def test_the_dates_of_a_log_are_sections():
    log = article("", "<h3>23.01.2019</h3>", paragraphs(0, 3), "<h3>24.01.2019</h3>", paragraphs(3, 6))
    assert {one.section for one in log.sentences} == {"23.01.2019", "24.01.2019"}


def test_a_short_section_whose_sentence_is_mostly_a_link_stays():
    box = "<div><h2>2.4 Costs</h2><p>See <a href='/c'>what the county will pay for all of the dredging</a>.</p></div>"
    assert "2.4 Costs" in {one.section for one in article("", paragraphs(0, 6), box).sentences}


@pytest.mark.parametrize("home", ["/", "https://example.org/"])
def test_a_heading_that_links_to_the_home_page_is_no_title(home):
    page = f"<title>Quay News | A bill</title><h1><a href='{home}'>Quay News</a></h1><h1>{TITLE}</h1>{paragraphs(0, 3)}"
    assert opened(page.encode(), "a.html").title == TITLE


@pytest.mark.parametrize("declared", ["iso-8859-15", "windows-1251"])
@pytest.mark.parametrize("saved", ["utf-8", "utf-8-sig"])
def test_a_page_that_was_saved_again_as_utf_8(declared, saved):
    line = "La operación costó 2 millones de € en Mérida."
    assert opened(f"<meta charset='{declared}'><p>{line}</p>".encode(saved), "a.html").lines == [line]


def test_a_box_under_a_link_keeps_its_words_and_its_heading_to_itself():
    box = "<div><h3><a href='/apply'>Apply for a grant</a></h3><p>Choose Save As... from the list.</p></div>"
    found = manual("<h2>Costs</h2>", paragraphs(0, 3), box, paragraphs(3, 6))
    assert [section for section, _ in found] == [*["Costs"] * 3, "Apply for a grant", *["Costs"] * 3]


def test_a_section_may_open_with_links():
    assert manual(paragraphs(0, 3), f"<h2>How to apply</h2><ul>{LINKS}</ul>", paragraphs(3, 6))[-1][0] == "How to apply"


def test_a_statement_in_the_class_of_a_date_is_no_byline():
    closing = "Bids must reach the harbour office by noon on 30 April"
    assert closing in article("", paragraphs(0, 3), f"<p class='closing-date'>{closing}</p>", paragraphs(3, 6)).lines


def test_a_title_may_hold_a_link_to_a_home_page():
    page = f"<title>Blog</title><h1>Why we chose <a href='https://example.org/'>Quay Co</a></h1>{paragraphs(0, 3)}"
    assert opened(page.encode(), "a.html").title == "Why we chose Quay Co"

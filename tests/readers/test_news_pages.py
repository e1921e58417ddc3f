"""What a news site puts among an article's paragraphs is neither a sentence nor a section."""

import pytest

from tests.builders import opened

MENU = "<nav>" + "".join(f"<a href='/{name}'>{name}</a>" for name in "abcdef") + "</nav>"
TEXT = [
    f"The board said on day {day} that the channel had silted up, and that the town would have to pay for the work."
    for day in ("one", "two", "three", "four", "five", "six")
]
TITLE = "Harbour faces a large bill"


@pytest.mark.parametrize(
    "inset",
    [
        "<div><img src='a.png'><div class='image-caption'>A dredger at work in the channel</div></div>",
        "<div><div><img src='a.png'></div><div class='CaptionWrapper'>A dredger leaves the quay on Monday.</div></div>",
        "<div>05:22 - Source: Harbour TV</div>",
        "<p><b>Read more:</b> <a href='/b'>How the storms of last winter moved the bar</a></p>",
        "<aside><div>Most Popular</div><ul><li><a href='/c'>The ferry is late again.</a></li></ul></aside>",
    ],
)
def test_an_inset(inset):
    before, after = ("".join(f"<p>{one}</p>" for one in part) for part in (TEXT[:3], TEXT[3:]))
    page = f"<title>{TITLE}</title><body>{MENU}<article><h1>{TITLE}</h1>{before}{inset}{after}</article>"
    document = opened(page.encode(), "a.html")
    assert (document.lines, {one.section for one in document.sentences}) == (TEXT, {TITLE})


def test_prose_beside_a_picture_is_no_caption():
    page = f"<p>{TEXT[0]}</p><div class='media no-caption'><img src='a.png'><p>{TEXT[1]}</p></div>"
    assert opened(page.encode(), "a.html").lines == TEXT[:2]

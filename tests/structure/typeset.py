"""A short text in typeset lines, for the tests of page layout."""

from reportlab.pdfbase.pdfmetrics import stringWidth

from tests.builders import assert_partition, opened, pdf

FIRST = [
    "The harbour board met on Monday to discuss the state of",
    "the channel, which has silted up badly since the storms.",
    "Its engineers told the members that most of the cost of the",
]
REST = ["dredging would fall on the town, and that the work would", "take six months."]
WHOLE = f"{FIRST[2]} {' '.join(REST)}"
PARAGRAPH = [*FIRST, *REST]
TITLE = (72, 690, "Dredging a Tidal Channel", 14)


def read(*pages):
    document = opened(pdf(*pages), "paper.pdf")
    assert_partition(document)
    return document


def in_a_row(y, *parts):
    left = 72
    for text, font in parts:
        yield left, y, text, 10, font
        left += stringWidth(text, font, 10)


def rows(top):
    return [(x, y, cell) for y in (top, top - 12) for x, cell in ((72, "Year one"), (200, "1,200"), (300, "60"))]

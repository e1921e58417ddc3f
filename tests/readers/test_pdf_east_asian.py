"""Chinese and Japanese have no spaces, though their pages have gaps and line ends."""

from itertools import accumulate

import pytest
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.cidfonts import UnicodeCIDFont

from tests.builders import font_with, opened, pdf

FONT = "HeiseiMin-W3"
OPENING = "町の委員会は港の堤防を直す計画について長く話し合い工事を"
pdfmetrics.registerFont(UnicodeCIDFont(FONT))


def lines(texts, top=660):
    return [(72, top - 14 * row, text, 10, FONT) for row, text in enumerate(texts)]


def read(*pages):
    return opened(pdf(*pages), "a.pdf").lines


def test_the_room_around_a_figure_is_no_space():
    row = [(72, 660, "港は", 10, FONT), (95, 660, "1934"), (118, 660, "年に開かれた。", 10, FONT)]
    assert read(row) == ["港は1934年に開かれた。"]


@pytest.mark.parametrize(
    "words", [("The word", "北京", "means northern capital."), ("成績は順に", "優", "良", "可である。")]
)
def test_the_gaps_of_typed_spaces_stay(words):
    lefts = accumulate((pdfmetrics.stringWidth(word, FONT, 10) + 4 for word in words), initial=72)
    assert read([(left, 660, word, 10, FONT) for left, word in zip(lefts, words, strict=False)]) == [" ".join(words)]


@pytest.mark.parametrize("space", ["", " "])
def test_a_line_end_beside_a_figure_follows_the_authors_habit(space):
    texts = [f"{OPENING}{space}19", f"本の杭と{space}3{space}隻の船で進めることに決めた。"]
    assert read(lines(texts)) == [space.join(texts)]


def test_a_chinese_word_keeps_its_space_in_an_english_sentence():
    texts = [
        "The board wrote to the mayor of the city which is known as 東京 or, before that,",
        "江戸 in the old books.",
    ]
    assert read(lines(texts)) == [" ".join(texts)]


def test_a_sentence_goes_on_over_the_page():
    rest = ["ト・グループに任せて来年の春までに終えることを全員で決め", "て町の人々に知らせた。"]
    assert read(lines([OPENING, f"{OPENING[:-5]}マネジメン"], top=200), lines(rest)) == [
        f"{OPENING}{OPENING[:-5]}マネジメン{''.join(rest)}"
    ]


def test_a_radical_is_read_as_the_character_that_shares_its_shape():
    assert read([(72, 660, "⽔は⼤切だ。", 10, font_with("⽔は⼤切だ。", "M"))]) == ["水は大切だ。"]

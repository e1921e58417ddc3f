"""PDFs that Chromium prints. What was typed is the truth."""

import re

import pytest

import summarizer
from tests.readers.test_pdf_scripts import TEXTS, markup


@pytest.fixture
def printed(page, tmp_path):
    def print_and_read(html):
        page.goto("about:blank")
        page.set_content(html)
        page.pdf(path=tmp_path / "a.pdf", margin=dict.fromkeys(("left", "right", "top"), "2cm"))
        return summarizer.read(tmp_path / "a.pdf")

    return print_and_read


@pytest.mark.parametrize("name", TEXTS)
def test_scripts_that_chromium_prints_are_read_as_typed(printed, name):
    document = printed(markup(TEXTS[name], name))
    assert document.lines == [sentence for one in TEXTS[name] for sentence in one]


def test_a_large_initial_mixes_no_lines_that_hold_hebrew(printed):
    initial = "<style>p {width: 20em} p::first-letter {float: left; font-size: 4em}</style>"
    document = printed(markup(TEXTS["english"], "english") + initial)
    assert "its report on Monday. The banner at the gate" in " ".join(document.lines)


@pytest.mark.parametrize("name", ["hindi", "thai"])
def test_syllables_are_read_inside_a_form_and_beside_an_urdu_word(printed, name):
    document = printed(markup(TEXTS[name], name) + "<style>p {opacity: 0.9; margin: 4em}</style><p>English | اردو")
    assert " ".join(TEXTS[name][0]) in document.text


@pytest.mark.parametrize("layout", ["", "text-align: justify", "columns: 2"])
def test_words_that_chromium_draws_last_stay_in_their_sentences(printed, layout):
    """It draws what is positioned after all else, and many sites position their links and powers."""
    sentences = [
        "The court <a>refuses to</a> stop the eviction of the tenants, who have lived in the house for many years.",
        "<a>No witness</a> said that the landlord had been told of the 10<sup>6</sup> litres in the cellar.",
        "The judge found that the notice was <a>not served in the way that the law of the land requires</a> at all.",
        "An appeal may be brought within a month, and the costs of it will <a>not be refunded</a>.",
    ]
    style = "a, sup {position: relative} sup {vertical-align: baseline; top: -0.5em; font-size: 75%}"
    document = printed(f'<style>{style}</style><div style="{layout}">' + 3 * f"<p>{' '.join(sentences)}</p>")
    typed = [re.sub("</?a>", "", one).replace("<sup>6</sup>", "⁶") for one in sentences]
    assert document.lines == 3 * typed


@pytest.mark.parametrize("late", ["position: relative", "opacity: 0.8"])
@pytest.mark.parametrize("layout", ["", "text-align: justify"])
def test_late_words_may_open_lines_that_follow_one_another(printed, late, layout):
    lines = [
        "The court <a>has not</a> said that the tenants of the house must",
        "<a>by no means</a> leave it, although the landlord and his agent",
        "<a>have never</a> been told of the water that stands in the cellar",
        "<a>and</a> <a>under</a> the stairs.",
    ]
    style = f"a {{{late}}} div {{width: 29em; text-align-last: justify; {layout}}}" if layout else f"a {{{late}}}"
    document = printed(f"<style>{style}</style><div>{'</div><div>'.join(lines[:-1])}</div>{lines[-1]}")
    assert document.lines == [re.sub("</?a>", "", " ".join(lines))]


@pytest.mark.parametrize("shadow", ["0 1px 0 #ddd", "1px 1px 0 white", "0 1px 0 #ddd; opacity: 0.9"])
def test_text_with_a_shadow_is_read_once(printed, shadow):
    """PDFium drops the repeat by itself, unless kerning has cut a line into many parts."""
    typed = [
        "To Taron, Wales, Yale, Tavira, Warsaw, Toyama and Avalon, Yates took the Torah of Tyre.",
        "The court refused to stop the eviction.",
    ]
    document = printed(f'<p style="text-shadow: {shadow}">' + " ".join(typed))
    assert document.lines == typed


def test_a_late_link_leaves_narrow_columns_as_they_are(printed):
    sentences = [f"Any change of {what} must be reported to the office within two weeks." for what in "abcdefghi"]
    link = '<p>The court <a style="position: relative">refuses to</a> stop it.<p>It will sit again in May.'
    document = printed(f'{link}<div style="columns: 3; column-gap: 6px; text-align: justify">{" ".join(sentences)}')
    assert document.lines[2:] == sentences


def test_a_cell_close_beside_a_justified_one_is_no_late_piece(printed):
    minute = "The clerk must send the draft to the council within thirty days of the notice, as the rules require. " * 4
    rows = f'<tr><td>Item<td>Discussion<td>Action<tr valign="top"><td>1.1<td align="justify">{minute}<td>Clerk'
    document = printed(f'<table cellpadding="3">{rows}</table>')
    assert minute.strip() in " ".join(document.lines)


@pytest.mark.parametrize("late", ["h2", "p:nth-of-type(2n)"])
def test_blocks_that_chromium_draws_last_keep_their_order_and_sections(printed, late):
    subjects = "Harbour", "Railway", "Hospital"
    typed = [
        (f"The {subject.lower()} was {done} by the council after a long debate in the town hall.", subject)
        for subject in subjects
        for done in ("built", "sold")
    ]
    body = "".join(f"<h2>{subject}</h2>" * ("built" in text) + f"<p>{text}</p>" for text, subject in typed)
    document = printed(f"<style>{late} {{position: relative}}</style><h1>The town and its works</h1>{body}")
    assert [(one.text, one.section) for one in document.sentences] == typed


def test_a_pictures_credit_stays_out_of_the_sentence_beside_it(printed):
    text = "The port authority says that it has ordered quieter cranes and will limit work at night. " * 8
    picture = '<div style="height: 3.6em; width: 10em; background: grey"></div>Photo by the council'
    float_ = f'<div style="float: right; position: relative; margin-left: 12px; line-height: 1.2">{picture}</div>'
    document = printed(f'<div style="line-height: 1.2; text-align: justify">{float_}{text}')
    assert text.strip() in " ".join(document.lines)

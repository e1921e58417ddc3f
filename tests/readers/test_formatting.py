"""Formatting that changes what a sentence says: the Symbol font, equations, powers and text that is struck out."""

import io

import docx
import pytest
from docx.enum.style import WD_STYLE_TYPE
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from mammoth.docx.dingbats import dingbats
from pptx import Presentation
from reportlab.pdfbase.pdfmetrics import registerFont, stringWidth
from reportlab.pdfbase.ttfonts import TTFont

import summarizer
from summarizer.readers.symbols import as_drawn, is_symbol_font
from tests.builders import opened, pdf

BEFORE, AFTER = "Each patient was given 5 ", "g of the drug every day."
DOSE = f"{BEFORE}μ{AFTER}"
CHOICES = '<w:listEntry w:val="m"/><w:listEntry w:val="μ"/>'
FRACTION = "<m:f><m:num><m:r><m:t>1</m:t></m:r></m:num><m:den><m:r><m:t>2</m:t></m:r></m:den></m:f>"


def word_file(middle):
    file = docx.Document()
    file.styles.add_style("Struck", WD_STYLE_TYPE.CHARACTER).font.strike = True
    file.styles.add_style("Raised", WD_STYLE_TYPE.CHARACTER).font.superscript = True
    file.styles.add_style("Power", WD_STYLE_TYPE.CHARACTER).base_style = file.styles["Raised"]
    file.styles.add_style("Greek", WD_STYLE_TYPE.CHARACTER).font.name = "Symbol"
    latin = file.styles.add_style("Latin", WD_STYLE_TYPE.CHARACTER)
    latin.base_style, latin.font.name = file.styles["Greek"], "Arial"
    paragraph = file.add_paragraph(BEFORE)
    paragraph._p.extend(parse_xml(f"<w:p {nsdecls('w', 'm')}>{middle}</w:p>"))
    paragraph.add_run(AFTER)
    file.save(content := io.BytesIO())
    return content.getvalue()


def run_in(font, text):
    return f'<w:r><w:rPr><w:rFonts w:ascii="{font}" w:hAnsi="{font}"/></w:rPr><w:t>{text}</w:t></w:r>'


def form_field(kind, settings):
    start = f'<w:r><w:fldChar w:fldCharType="begin"><w:ffData>{settings}</w:ffData></w:fldChar></w:r>'
    return f'{start}<w:r><w:instrText> FORM{kind} </w:instrText></w:r><w:r><w:fldChar w:fldCharType="end"/></w:r>'


def test_the_letters_and_signs_are_those_of_another_table():
    signs = {chr(code): chr(dingbats["Symbol", code]) for code in range(0x20, 0xE1) if ("Symbol", code) in dingbats}
    for code in set(signs) - set("-\xa0½¾¿"):
        assert as_drawn(chr(ord(code) + 0xF000)) == signs[code]
        assert as_drawn(code) == (code if code in "µ×§" else signs[code])


def test_which_fonts_draw_symbols():
    assert all(map(is_symbol_font, ["Symbol", "SymbolMT", "'symbol'", "Symbol-Italic", "StandardSymbolsPS"]))
    assert not any(map(is_symbol_font, ["Segoe UI Symbol", "Symbola", "OpenSymbol", "Wingdings", ""]))


@pytest.mark.parametrize(
    ("middle", "line"),
    [
        (run_in("Symbol", "m"), DOSE),
        (run_in("Symbol", "\uf06d"), DOSE),
        ('<w:r><w:sym w:font="Symbol" w:char="F06D"/></w:r>', DOSE),
        ("<m:oMath><m:r><m:t>μ</m:t></m:r></m:oMath>", DOSE),
        ('<w:r><w:sym w:font="SymbolMT" w:char="F06D"/></w:r>', DOSE),
        ('<w:r><w:sym w:font="Times New Roman" w:char="03BC"/></w:r>', DOSE),
        (form_field("DROPDOWN", f'<w:ddList><w:result w:val="1"/>{CHOICES}</w:ddList>'), DOSE),
        (form_field("DROPDOWN", f"<w:ddList>{CHOICES}</w:ddList>"), f"{BEFORE}m{AFTER}"),
        (form_field("CHECKBOX", '<w:checkBox><w:default w:val="0"/></w:checkBox>'), f"{BEFORE}☐{AFTER}"),
        ('<w:r><w:rPr><w:rStyle w:val="Greek"/><w:rFonts w:hint="cs"/></w:rPr><w:t>m</w:t></w:r>', DOSE),
        ('<w:r><w:rPr><w:rStyle w:val="Latin"/></w:rPr><w:t>m</w:t></w:r>', f"{BEFORE}m{AFTER}"),
        (run_in("Wingdings", "ü"), f"{BEFORE}✓{AFTER}"),
        (
            f"<w:r><w:ruby><w:rt>{run_in('', 'mu')}</w:rt><w:rubyBase>{run_in('', 'μ')}</w:rubyBase></w:ruby></w:r>",
            DOSE,
        ),
        (run_in("Segoe UI Symbol", "m"), f"{BEFORE}m{AFTER}"),
    ],
)
def test_word(middle, line):
    document = opened(word_file(middle), "a.docx")
    assert (document.lines, document.notices) == ([line], ())


def test_a_sign_in_an_unknown_font_leaves_a_mark_and_a_notice():
    document = opened(word_file('<w:r><w:sym w:font="WP MathA" w:char="F024"/></w:r>'), "a.docx")
    assert document.lines == [f"{BEFORE}\ufffd{AFTER}"]
    assert "unknown font" in document.notices[0]


@pytest.fixture
def converted(libreoffice, tmp_path):
    def convert(data, suffix):
        (tmp_path / "a.docx").write_bytes(data)
        return summarizer.read(libreoffice(tmp_path / "a.docx", suffix)) if suffix != "docx" else opened(data, "a.docx")

    return convert


@pytest.mark.parametrize("suffix", ["odt", "rtf", "html"])
def test_as_another_program_saves_it(converted, suffix):
    assert converted(word_file(run_in("Symbol", "m")), suffix).lines == [DOSE]


@pytest.mark.parametrize("suffix", ["docx", "odt", "rtf"])
def test_an_equation_that_is_not_read_leaves_a_mark(converted, suffix):
    document = converted(word_file(f"<m:oMath>{FRACTION}</m:oMath>"), suffix)
    assert document.lines == [f"{BEFORE}[formula]{AFTER}"]
    assert "Equations were not read" in document.notices[0]


@pytest.mark.parametrize(
    "middle",
    [
        r"{\f3 m}",
        r"\f3 \'6d\f0 ",
        r"{\f3 \u-3987\'6d}",
        r'{\field{\*\fldinst SYMBOL 109 \\f "Symbol" \\s 12}{\fldrslt\f3\fs24}}',
    ],
)
def test_rtf_as_word_writes_it(middle):
    fonts = r"{\fonttbl{\f0\fcharset0 Times;}{\f3\fbidi \froman\fcharset2{\*\panose 0505}Symbol;}}"
    assert opened(rf"{{\rtf1\ansi{fonts}{BEFORE}{middle}{AFTER}\par}}".encode(), "a.rtf").lines == [DOSE]


@pytest.mark.parametrize(
    ("markup", "line"),
    [
        (f'{BEFORE}<span style="font-family: Symbol, serif"><i>m</i></span>{AFTER}', DOSE),
        (f'{BEFORE}<span style="mso-bidi-font-family:Symbol">m</span>{AFTER}', f"{BEFORE}m{AFTER}"),
        ('<font face="Symbol">We <b>do</b> not agree with the plan.</font>', "We do not agree with the plan."),
    ],
)
def test_web_pages(markup, line):
    assert opened(f"<p>{markup}</p>".encode(), "a.html").lines == [line]


@pytest.mark.parametrize(("text", "font"), [("m", "latin"), ("\uf06d", "sym")])
def test_slides(text, font):
    deck = Presentation()
    paragraph = deck.slides.add_slide(deck.slide_layouts[1]).placeholders[1].text_frame.paragraphs[0]
    runs = [paragraph.add_run() for _ in range(3)]
    runs[0].text, runs[1].text, runs[2].text = BEFORE, text, AFTER
    runs[1].font.name = "Symbol"
    declaration = runs[1].font._element[0]
    declaration.tag = declaration.tag.replace("latin", font)
    deck.save(content := io.BytesIO())
    assert opened(content.getvalue(), "a.pptx").lines == [DOSE]


def test_a_pdf_that_gives_the_symbols_code():
    registerFont(TTFont("Vera", "Vera.ttf"))
    name = b"BitstreamVeraSans-Roman"
    start = 72 + stringWidth(BEFORE, "Times-Roman", 10)
    data = pdf([(72, 600, BEFORE), (start, 600, "m", 10, "Vera"), (start + 9.7, 600, AFTER)])
    assert opened(data, "a.pdf").lines == [f"{BEFORE}m{AFTER}"]
    assert opened(data.replace(name, b"SymbolMT".ljust(len(name))), "a.pdf").lines == [DOSE]


def run_with(formatting, text):
    return f"<w:r><w:rPr>{formatting}</w:rPr><w:t>{text}</w:t></w:r>"


@pytest.mark.parametrize(
    ("suffix", "style", "shown"),
    [("docx", "Struck", ""), ("docx", "Power", "³"), ("odt", "Struck", ""), ("odt", "Power", "³")],
)
def test_a_style_counts_as_formatting_by_hand_does(converted, suffix, style, shown):
    document = converted(word_file(run_with(f'<w:rStyle w:val="{style}"/>', "3")), suffix)
    assert document.lines == [BEFORE + shown + AFTER]


@pytest.mark.parametrize("suffix", ["docx", "odt"])
def test_formatting_by_hand_overrules_a_style(converted, suffix):
    middle = run_with('<w:rStyle w:val="Struck"/><w:strike w:val="0"/>', "μ")
    assert converted(word_file(middle), suffix).lines == [DOSE]


@pytest.mark.parametrize("suffix", ["docx", "odt", "rtf", "html", "pdf"])
@pytest.mark.parametrize("line", ["<w:strike/>", "<w:dstrike/>"])
def test_struck_out_text_is_left_out_with_a_notice(converted, suffix, line):
    document = converted(word_file(run_with(line, "m")), suffix)
    assert document.lines == [BEFORE + AFTER]
    assert "struck" in document.notices[0]


@pytest.mark.parametrize(
    ("name", "text", "line"),
    [
        ("a.md", "The tenant shall ~~not~~ pay the rent.", "The tenant shall pay the rent."),
        ("a.html", "<p>So log<sub>2</sub>8 is the share of CO<sub>2</sub>.", "So log₂8 is the share of CO2."),
        ("a.md", "The token <s> opens each of the inputs.", "The token <s> opens each of the inputs."),
        ("a.html", "<p>The rent is <del>$30</del><ins>$60</ins> a week.", "The rent is $60 a week."),
        ("a.html", '<p>We do <b style="text-decoration: line-through">not</b> agree.', "We do agree."),
        ("a.html", '<p>We do <b style="text-line-through:none">not</b> agree.', "We do not agree."),
        ("a.html", '<p>We do <span style="display: none">not </span>agree.', "We do agree."),
        ("a.html", '<p>We <a href="x">agree<span class="a sr-only">(new tab)</span></a> now.', "We agree now."),
        ("a.html", "<p>The board<del> has not </del>agreed to it.", "The board agreed to it."),
        ("a.rtf", r"{\rtf1 The board{\strike  has not }agreed to it.}", "The board agreed to it."),
        ("a.md", "Run it for 5~~10 days, or for 20~~30 days.", "Run it for 5~~10 days, or for 20~~30 days."),
        ("a.html", '<p>We agree<span style="display:none"> on the fee.</span>', "We agree on the fee."),
        ("a.html", '<p>It weighs <span class="katex-html">5</span> grams.', "It weighs 5 grams."),
        ("a.eml", "Subject: Rent\nContent-Type: text/html\n\n<p>We do <s>not</s> agree.", "We do agree."),
        (
            "a.html",
            '<style>.c1{text-decoration:line-through}</style>We do <i class="c0 c1">not</i> agree.',
            "We do agree.",
        ),
        (
            "a.html",
            '<style>b.c{text-decoration:line-through}</style>We do <i class="c">not</i> agree.',
            "We do not agree.",
        ),
        ("a.html", '<style>.x .c{text-decoration:line-through}</style>Do <i class="c">not</i> agree.', "Do not agree."),
        (
            "a.html",
            '<style>@media print{a{}.c{text-decoration:line-through}}</style><p class="c">We agree.',
            "We agree.",
        ),
        (
            "a.html",
            '<style>.c{vertical-align:super}</style>We saw 10<span class="c">6</span> cells.',
            "We saw 10⁶ cells.",
        ),
        ("a.html", '<p>We gave 5 <img src="mu.gif" alt="μ">g<img alt="Logo"> a day.', "We gave 5 μg a day."),
        ("a.html", '<p>We saw 10<span style="vertical-align:super">6</span> cells.', "We saw 10⁶ cells."),
        ("a.html", "<p>We saw <math><msup><mn>10</mn><mn>6</mn></msup></math> cells.", "We saw 10⁶ cells."),
        ("a.html", "<p>We saw <math><mfrac><mn>1</mn><mn>2</mn></mfrac></math> of it.", "We saw [formula] of it."),
    ],
)
def test_markup(name, text, line):
    assert opened(text.encode(), name).lines == [line]


@pytest.mark.parametrize("suffix", ["docx", "odt", "rtf", "pdf", "epub"])
@pytest.mark.parametrize(("power", "shown"), [("6", "⁶"), ("-3", "⁻³"), ("0.5", "⁰·⁵")])
def test_a_power_does_not_join_its_number(converted, suffix, power, shown):
    middle = run_with("", "10") + run_with('<w:vertAlign w:val="superscript"/>', power)
    assert converted(word_file(middle), suffix).lines == [f"{BEFORE}10{shown}{AFTER}"]


def test_a_class_that_another_rule_resets_strikes_nothing_out():
    sheet = ".price{text-decoration:line-through} .offer .price{text-decoration:none}"
    markup = f'<style>{sheet}</style><p class="offer">It costs <span class="price">40</span> pounds.'
    assert opened(markup.encode(), "a.html").lines == ["It costs 40 pounds."]


def test_a_book_leaves_out_what_its_style_sheet_strikes_out(converted):
    assert converted(word_file(run_with("<w:strike/>", "m")), "epub").lines == [BEFORE + AFTER]


SYMBOL_CODE = r'SYMBOL 109 \f "Symbol" \s 12'
FIELD_MARKS = [f'<w:r><w:fldChar w:fldCharType="{kind}"/></w:r>' for kind in ("begin", "end")]


@pytest.mark.parametrize(
    "field",
    [
        f"<w:fldSimple w:instr='{SYMBOL_CODE}'/>",
        f"<w:r><w:instrText>{SYMBOL_CODE}</w:instrText></w:r>".join(FIELD_MARKS),
        r"<w:r><w:instrText> MACROBUTTON  NoMacro μ \* MERGEFORMAT </w:instrText></w:r>".join(FIELD_MARKS),
        "<w:r><w:instrText>MACROBUTTON Ask </w:instrText></w:r><w:r><w:instrText>μ</w:instrText></w:r>".join(
            FIELD_MARKS
        ),
    ],
)
def test_a_symbol_that_word_keeps_as_a_field(field):
    assert opened(word_file(field), "a.docx").lines == [DOSE]


def test_a_field_that_holds_its_symbol_gives_it_once():
    middle = f'<w:r><w:instrText>{SYMBOL_CODE}</w:instrText></w:r><w:r><w:fldChar w:fldCharType="separate"/></w:r>'
    assert opened(word_file((middle + run_in("Symbol", "m")).join(FIELD_MARKS)), "a.docx").lines == [DOSE]


def test_word_keeps_text_that_sets_its_own_direction():
    assert opened(word_file(f'<w:dir w:val="ltr">{run_with("", "μ")}</w:dir>'), "a.docx").lines == [DOSE]


def test_a_slide_leaves_out_what_is_struck_out():
    deck = Presentation()
    paragraph = deck.slides.add_slide(deck.slide_layouts[1]).placeholders[1].text_frame.paragraphs[0]
    for text in (BEFORE, "m", AFTER):
        paragraph.add_run().text = text
    paragraph.runs[1].font._element.set("strike", "sngStrike")
    deck.save(content := io.BytesIO())
    document = opened(content.getvalue(), "a.pptx")
    assert (document.lines, "struck out" in document.notices[0]) == ([BEFORE + AFTER], True)


@pytest.mark.parametrize("suffix", ["docx", "pdf"])
@pytest.mark.parametrize(("mark", "shown"), [("123", "¹²³"), ("12,13", "¹²,¹³"), ("4–6", "⁴⁻⁶")])
def test_a_sentence_ends_after_the_numbers_of_its_notes(converted, suffix, mark, shown):
    file = docx.Document()
    paragraph = file.add_paragraph("Smoking harms the child.")
    paragraph.add_run(mark).font.superscript = True
    paragraph.add_run(" It also harms the mother.")
    file.save(content := io.BytesIO())
    lines = converted(content.getvalue(), suffix).lines
    assert lines == [f"Smoking harms the child.{shown}", "It also harms the mother."]


@pytest.mark.parametrize(("size", "rows"), [(28, 2), (42, 3), (60, 4)])
@pytest.mark.parametrize(
    ("initial", "rest", "opening"),
    [("T", "he", "The"), ("A", "fter the", "After the"), ("A", "long", "A long"), ("I", "nflation", "Inflation")],
)
def test_a_large_initial_joins_its_word(size, rows, initial, rest, opening):
    indent = stringWidth(initial, "Times-Roman", size) + 5
    lines = [
        f"{rest} council met on Monday to review the works at the old",
        "harbour, members asked why the two cranes were so late",
        "in coming, and the engineer said that a storm had closed",
        "the port for a week, so that no ship could enter it at all.",
    ]
    page = [(72 + indent * (row < rows), 700 - 12 * row, line) for row, line in enumerate(lines)]
    (sentence,) = opened(pdf([(72, 712 - 12 * rows, initial, size), *page]), "a.pdf").lines
    assert sentence == " ".join(lines).replace(rest, opening, 1)


@pytest.mark.parametrize(
    ("name", "table"),
    [
        ("a.html", '<table><tr><td>Rent<td style="text-decoration:line-through">400<td>500<sup>1</sup></table>'),
        ("a.rtf", r"{\rtf1 Rent\cell{\strike 400\cell}500{\super 1}\cell\row}"),
    ],
)
def test_a_row_keeps_its_columns_and_its_figures(name, table):
    assert opened(table.encode(), name).text.replace(" ", "").startswith("Rent||500¹")


def test_a_style_that_nothing_uses_gives_no_notice():
    assert not opened(rb"{\rtf1{\stylesheet{\*\cs15\strike Deleted;}}The board agreed.}", "a.rtf").notices

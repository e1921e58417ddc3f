"""What a file stores apart from a sentence's words, though a reader sees it among them."""

import pytest

from tests.builders import opened, skipped, zipped
from tests.readers.test_formatting import AFTER, BEFORE, CHOICES, DOSE, form_field, run_in, run_with, word_file

DELETED = 'w:id="1" w:author="Lee"'
BOX = "The box holds a finding of its own."


def word(body):
    """A Word file that has only this body."""
    namespace = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
    document = f'<w:document xmlns:w="{namespace}"><w:body>{body}</w:body></w:document>'
    return opened(zipped({"word/document.xml": document}), "a.docx")


def paragraph(text, properties=""):
    return f"<w:p><w:pPr>{properties}</w:pPr>{run_with('', text)}</w:p>"


def rtf(body):
    fonts = r"{\fonttbl{\f0\fcharset204 Times;}{\f2\fcharset2 Wingdings;}}"
    return opened(rf"{{\rtf1\ansi\ansicpg1251\deff0{fonts}{body}\par}}".encode(), "a.rtf")


def odt(body):
    content = f'<o:document xmlns:o="urn:o" xmlns:t="urn:t"><o:body><o:text>{body}</o:text></o:body></o:document>'
    return opened(zipped({"META-INF/manifest.xml": "<manifest/>", "content.xml": content}), "a.odt")


def test_a_drop_cap_belongs_to_its_word():
    assert word(paragraph("E", '<w:framePr w:dropCap="drop"/>') + paragraph(DOSE[1:])).lines == [DOSE]


def test_a_last_paragraph_whose_mark_is_deleted_stays():
    assert word(paragraph(DOSE) + paragraph(BOX, f"<w:rPr><w:del {DELETED}/></w:rPr>")).lines == [DOSE, BOX]


def test_a_deleted_text_box_is_not_read():
    box = f"<w:del {DELETED}><w:r><w:pict><w:txbxContent>{paragraph(BOX)}</w:txbxContent></w:pict></w:r></w:del>"
    assert word(f"<w:p>{run_with('', DOSE)}{box}</w:p>").lines == [DOSE]


@pytest.mark.parametrize(
    ("part", "named"), [("<w:altChunk/>", "embedded document"), ('<w:p><relIds xmlns="urn:d"/></w:p>', "SmartArt")]
)
def test_what_is_not_read_is_named(part, named):
    assert named in word(paragraph(DOSE) + part).notices[0]


def test_the_signs_of_a_file_that_came_from_wordperfect():
    apostrophe = '<w:r><w:sym w:font="WP TypographicSymbols" w:char="003D"/></w:r>'
    assert opened(word_file(apostrophe), "a.docx").lines == [f"{BEFORE}’{AFTER}"]


def test_a_choice_that_is_also_stored_as_text_is_read_once():
    result = f'</w:instrText></w:r><w:r><w:fldChar w:fldCharType="separate"/></w:r>{run_in("Arial", "μ")}'
    field = form_field("DROPDOWN", f'<w:ddList><w:result w:val="1"/>{CHOICES}</w:ddList>')
    assert opened(word_file(field.replace("</w:instrText></w:r>", result)), "a.docx").lines == [DOSE]


@pytest.mark.parametrize("bullet", "lsuvw§Øü")
def test_a_bullet_that_is_typed_in_wingdings(bullet):
    assert word(f"<w:p>{run_in('Wingdings', bullet)}<w:r><w:tab/><w:t>{BOX}</w:t></w:r></w:p>").lines == [BOX]


@pytest.mark.parametrize(
    ("middle", "shown"),
    [
        ("21{\\super\\loch\nst}", "21st"),
        (r"10\up6 3\up0  cells", "10³ cells"),
        (r"10{\super\up0 3}", "10³"),
        (r"10{\up2 3}", "103"),
        (r"{\f2 \'fc}", "✓"),
        (r"{\object\objemb{\*\objclass Equation.3}{\*\objdata 0105}}", "[formula]"),
        (r"about\column right", "about right"),
    ],
)
def test_rtf(middle, shown):
    assert rtf(f"The dose is {middle} in the end.").lines == [f"The dose is {shown} in the end."]


def test_a_text_box_and_a_note_in_rtf_follow_their_sentence_in_the_files_code_page():
    box = rf"{{\shp{{\*\shpinst{{\sp{{\sn shapeType}}{{\sv 202}}}}{{\shptxt \pard DRAFT\par {BOX}\par}}}}}}"
    document = rtf(rf"The dose {box}is safe{{\footnote \'e4\'ee\'e7\'e0}} in the end.\par The rest is as it was.")
    assert document.lines == ["The dose is safe in the end.", BOX, "The rest is as it was."]
    assert skipped(document) == [("footnote", "доза")]
    assert document.notices == ("a.rtf: Short labels in text boxes were not read.",)


def test_a_choice_that_is_not_read_is_named():
    assert "drop-down" in rtf(r"It {\field{\*\fldinst FORMDROPDOWN}{\fldrslt }} be reviewed in May.").notices[0]
    assert "drop-down" in odt('<t:p>It <t:fieldmark t:type="FORMDROPDOWN"/> be reviewed in May.</t:p>').notices[0]


@pytest.mark.parametrize(
    "hidden",
    [
        f'<t:section t:display="none"><t:p>{BOX}</t:p></t:section>',
        f'<t:p><t:hidden-paragraph t:is-hidden="true"/>{BOX}</t:p>',
        f'<t:p><t:hidden-text t:is-hidden="true">{BOX}</t:hidden-text></t:p>',
    ],
)
def test_hidden_text_in_opendocument(hidden):
    document = odt(f"{hidden}<t:p>{DOSE}</t:p>")
    assert (document.lines, document.notices) == ([DOSE], ("a.odt: Hidden text was not read.",))


def test_a_lists_number_in_opendocument_does_not_join_a_figure():
    assert odt("<t:p><t:number>1.</t:number>5 doses were given today.</t:p>").lines == ["5 doses were given today."]


@pytest.mark.parametrize(
    ("middle", "shown"),
    [
        ('<span style="font-family:Wingdings">ü</span>', "✓"),
        ('<font face="Wingdings">ü <font face="Arial">25%</font></font>', "✓ 25%"),
        ('<span class="mjx-chtml MathJax_CHTML">x</span><script type="math/tex">x</script>', "x"),
        ('<img class="math inline" alt="n=15">', "[formula]"),
        ('<script type="math/tex">n=15</script>', "[formula]"),
        ('12<a href="#n" style="vertical-align:super">3</a>', "12³"),
        ("2<sup>1/2</sup>", "2¹/²"),
        ("<select><option>safe<option selected>not safe</select>", "not safe"),
        ("<select><optgroup><option>safe<option>not safe</select>", "safe"),
        ("<select multiple><option selected>safe<option>low<option selected>cheap</select>", "safe, cheap"),
        (
            'low <select><option value="">Choose<option>safe</select> <input style="display:none" value="7"> so',
            "low so",
        ),
        ('<input value="5"> mg<input type="hidden" value="7"> <input type="password" value="9"> daily', "5 mg daily"),
    ],
)
def test_web_pages(middle, shown):
    document = opened(f"<p>The dose is {middle} in the end.</p>".encode(), "a.html")
    assert document.lines == [f"The dose is {shown} in the end."]


def test_bullets_that_are_typed_on_the_lines_of_one_paragraph():
    items = ["dredge the whole of the channel before the winter comes", "mend the wall of the old harbour"]
    assert opened(f"<p>• {items[0]}<br>• {items[1]}</p>".encode(), "a.html").lines == items


@pytest.mark.parametrize("line", ["□ I agree to pay the fee in full.", "■■■■ told the court that it was late."])
def test_a_box_on_a_form_and_a_redaction_are_no_bullets(line):
    assert opened(f"<p>{line}</p>".encode(), "a.html").lines == [line]

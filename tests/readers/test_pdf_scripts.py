"""Arabic, Hebrew, Hindi and Thai, as LibreOffice lays them out. What was typed is the truth."""

import re

import pypdfium2 as pdfium
import pytest

import summarizer
from summarizer.languages.direction import is_right_to_left, reading_order, with_brackets_facing
from tests.programs import font

ARABIC = [
    "قالت وزارة الاقتصاد إن الإنتاج ارتفع خلال الأشهر الثلاثة الأولى من العام، ولا تزال العلاقات التجارية قوية.",
    "بلغت نسبة النمو 3.5% في عام 2024، مقارنة بنسبة 2% بين 2020-2023 (حسب تقديرات البنك الدولي).",
    "وقال المتحدث: «نحن نتوقع تحسنا أكبر» في تقرير World Economic Outlook الأخير عن صندوق النقد (IMF) اليوم.",
    "هل يكفي مبلغ 1,250.75 دولار لخفض البطالة بين الشباب؟",
]
OPENS_IN_LATIN = ["Microsoft أعلنت اليوم عن افتتاح مركز جديد للبيانات في المدينة، وقالت إن العمل يبدأ في الصيف القادم."]
HEBREW = [
    "UNESCO פרסמה השבוע דוח חדש על מצב החינוך במדינות האזור (לשנה הבאה).",
    "המחירים עלו בשנים 2020-2024 ב-3.5% והגיעו ל-$1,250 לפי דוח של World Bank שפורסם השנה.",
]
ENGLISH = [
    "The ministry, known as وزارة الاقتصاد والتجارة in Arabic, published its report on Monday.",
    "The banner at the gate read نمو بنسبة 25 في المئة and nobody in the whole town believed it.",
    "Its Hebrew name (משרד החינוך) appears in the second annex, and nobody objected to that.",
    "The motto reads ברוכים הבאים לעיר העתיקה שלנו in full.",
]
HINDI = [
    "संयुक्त समिति ने खिलाड़ियों के लिए नए फुटबॉल मैदान का प्रस्ताव दिया, लेकिन बहुत से सदस्यों ने इसकी निंदा की।",
    "दूसरे दिन केंद्र सरकार ने कंप्यूटर केंद्रों की समस्याओं पर रिपोर्ट मांगी और वहाँ से 12 अधिकारी भेजे।",
]
# One sentence without a space, which must wrap.
THAI = [
    "คณะกรรมการท่าเรือได้ประชุมกันอีกครั้งเพื่อพิจารณาตารางเดินเรือซึ่งทำให้ผู้โดยสารทุกคนข้ามฟากได้สะดวกขึ้นในช่วงฤดูน้ำหลาก"
    "และไม่มีผู้ใดคัดค้านข้อเสนอดังกล่าวเลยแม้แต่คนเดียว" * 5
]
TEXTS = {"arabic": [ARABIC, OPENS_IN_LATIN], "hebrew": [HEBREW], "english": [ENGLISH], "hindi": [HINDI], "thai": [THAI]}
FONTS = {"hindi": "Lohit Devanagari", "thai": "Loma"}


def markup(paragraphs, name="arabic", style=""):
    direction, family = "rtl" if name in ("arabic", "hebrew") else "ltr", font(FONTS.get(name, "DejaVu Sans"))
    body = "".join(f'<p dir="{direction}" style="{style}">{" ".join(one)}</p>' for one in paragraphs)
    return f'<html><meta charset="utf-8"><style>p, td {{font-family: "{family}"}}</style>{body}'


@pytest.fixture
def printed(libreoffice, tmp_path):
    def print_to_pdf(html):
        (tmp_path / "a.html").write_text(html, encoding="utf-8")
        return libreoffice(tmp_path / "a.html", "pdf:writer_pdf_Export", "--infilter=HTML (StarWriter)")

    return print_to_pdf


@pytest.mark.parametrize(
    ("name", "style"),
    [
        *((name, "") for name in TEXTS),
        ("arabic", "text-align: justify"),
    ],
)
def test_sentences_are_those_that_were_typed(printed, name, style):
    document = summarizer.read(printed(markup(TEXTS[name], name, style)))
    assert document.lines == [sentence for paragraph in TEXTS[name] for sentence in paragraph]
    assert len(document.paragraphs) == len(TEXTS[name])


def test_italic_hindi_keeps_its_spaces(printed):
    sentence = "समिति ने अगले वर्ष के बजट पर शहर के उत्तरी भाग में परिषद के सामने चर्चा की।"
    assert summarizer.read(printed(markup([[sentence]], "hindi", "font-style: italic"))).lines == [sentence]


def test_vowel_signs_and_a_notes_mark_stay_with_their_words(printed):
    first = "وسيُعقد الاجتماع غدًا في المقرّ الرئيسيّ للوزارة، نظراً لأهميته أيضاً."
    document = summarizer.read(printed(markup([[f"{first}<sup>1</sup>", *ARABIC]])))
    assert document.lines == [f"{first}¹", *ARABIC]


def test_spread_english_words_beside_a_hebrew_one_stay_whole(printed):
    sentence = "If half of the staff of York say שלום to a chief judge of Wales, it is off."
    assert summarizer.read(printed(markup([[sentence]], "english", "letter-spacing: 1.5pt"))).lines == [sentence]


def test_a_notice_names_a_page_whose_vowel_signs_stand_as_they_are_drawn(printed):
    as_drawn = [re.sub("(.)ि", r"ि\1", sentence) for sentence in HINDI]
    spoiled, sound = (summarizer.read(printed(markup([text], "hindi"))) for text in (as_drawn, HINDI))
    assert (["true spelling" in notice for notice in spoiled.notices], sound.notices) == ([True], ())


def test_the_rows_of_a_table_are_no_sentences(printed):
    rows = ("الصناعة والتعدين", 120, 135), ("الزراعة", 80, 77), ("النقل والتخزين", 64, 70)
    cells = "".join(f"<tr>{''.join(f'<td dir=rtl>{cell}</td>' for cell in row)}</tr>" for row in rows)
    document = summarizer.read(printed(f'{markup([ARABIC])}<table dir="rtl" width="100%">{cells}</table>'))
    assert (document.lines, document.headings()) == (ARABIC, [])


def test_a_sentence_is_marked_from_the_right_margin_to_its_own_end(printed):
    path = printed(markup([["ارتفع الإنتاج في الربع الأول.", *ARABIC]]))
    first, second = (sentence.boxes[0] for sentence in summarizer.read(path).sentences[:2])
    text = pdfium.PdfDocument(path)[0].get_textpage()
    assert first.right == pytest.approx(max(text.get_charbox(at)[2] for at in range(text.count_chars())), abs=2)
    assert second.left < second.right < first.left < second.right + 8


@pytest.mark.parametrize(
    ("shown", "read"),
    [
        ("BA 12% DC", "CD 12% AB"),
        ("BA windows 10 DC", "CD windows 10 AB"),
        (".BA ,1,250.5 DC", "CD 1,250.5, AB."),
        ("BA 3m", "3m AB"),
        ("BA monetary fund (imf) DC", "CD monetary fund (imf) AB"),
    ],
)
def test_figures_and_latin_words_keep_their_own_direction(shown, read):
    """Capitals stand for Hebrew letters, as in Unicode's own examples."""
    shown, read = (text.translate(str.maketrans("ABCD", "אבגד")) for text in (shown, read))
    assert "".join(shown[at] for at in reading_order(shown, from_the_right=True)) == read


def test_brackets_face_what_they_hold():
    assert with_brackets_facing("a )b( c »d«. e)f(g (h).", from_the_right=True) == "a (b) c «d». e(f)g (h)."


def test_a_latin_line_keeps_its_own_brackets():
    assert with_brackets_facing("on ]0, 1[ and (אב(", from_the_right=False) == "on ]0, 1[ and (אב)"


def test_a_texts_direction_is_that_of_most_of_its_letters():
    assert [is_right_to_left(text) for text in (OPENS_IN_LATIN[0], ENGLISH[0], "12")] == [True, False, False]

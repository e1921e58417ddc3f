import io
import random

import docx
import pytest

import summarizer
from summarizer import Document, SummarizerError
from summarizer.languages import ENGLISH, figures
from summarizer.languages.words import find_words
from summarizer.summary.export import EXPORTS

# A text, a stop word in it, and two forms of one word that must become one term.
TEXTS = {
    "en": ("The bridges were closed by the city. A bridge is old.", "the", "bridges"),
    "de": ("Die Brücken wurden von der Stadt gesperrt. Eine Brücke ist alt.", "der", "brücken"),
    "fr": ("Les ponts sont fermés par la ville. L'ancien pont est très beau.", "les", "ponts"),
    "es": ("Los puentes fueron cerrados por la ciudad. El puente es muy viejo.", "los", "puentes"),
    "it": ("I ponti sono stati chiusi dalla città. Il ponte è molto vecchio.", "dalla", "ponti"),
    "pt": ("As pontes foram fechadas pela cidade. Uma ponte não é muito velha.", "pela", "pontes"),
    "nl": ("De bruggen zijn door de stad gesloten. Een brug is niet heel oud.", "door", "bruggen"),
    "ru": ("Мосты были закрыты в городе. Этот мост очень старый.", "были", "мосты"),
    "zh": ("医院的医生很忙。医院明天开门。", "的", "医院"),
    "ja": ("病院の医者は忙しいです。病院は明日開きます。", "の", "病院"),
    "ar": ("أغلقت المدينة الجسر في الشتاء. هذا جسر قديم على النهر.", "في", "الجسر"),
    "cs": ("Mosty byly ve městě uzavřeny. Tento most je už velmi starý.", "byly", "mosty"),
    "el": ("Οι γέφυρες έκλεισαν από την πόλη. Η γέφυρα είναι πολύ παλιά.", "από", "γέφυρες"),
    "he": ("העירייה סגרה את הגשר על הנהר. הגשר הזה הוא ישן מאוד.", "את", "הגשר"),
    "hi": ("शहर ने पुलों को बंद कर दिया है। यह पुल बहुत पुराना है।", "को", "पुलों"),
    "ko": ("시는 오래된 다리를 닫았다. 그러나 주민들은 그 다리를 좋아한다.", "그러나", "다리를"),
    "pl": ("Mosty zostały zamknięte przez miasto. Ten most jest już bardzo stary.", "przez", "mosty"),
    "ro": ("Parcul a fost închis de primărie. Acest parc este foarte vechi.", "fost", "parcul"),
    "sk": ("Tento most bol v meste uzavretý. Most je už veľmi starý, ale ešte stojí.", "bol", "most"),
    "sv": ("Vägarna har stängts av staden. En väg är mycket gammal och smal.", "och", "vägarna"),
    "th": ("สภาเมืองอนุมัติแผนซ่อมสะพานเก่าของเมืองเมื่อวานนี้ ชาวบ้านจะใช้สะพานได้อีกครั้งในฤดูหนาวปีหน้า", "ของ", "สะพาน"),
    "tr": ("Köprüler belediye tarafından kapatıldı. Bu köprü çok eski ve dar.", "çok", "köprüler"),
    "uk": ("Місто закрило цей міст на зиму. Міст є дуже старим, але він ще стоїть.", "але", "міст"),
    "vi": ("Thành phố đã đóng cây cầu này. Cầu rất cũ và không an toàn.", "và", "cầu"),
}


@pytest.mark.parametrize("code", TEXTS)
def test_detection_stop_words_stems_and_rouge(code):
    text, stop_word, repeated = TEXTS[code]
    document = Document.from_text(text)
    assert (document.language, len(document), document.notices) == (code, 2, ())
    assert stop_word not in document.terms.labels
    assert document.terms.frequency[document.terms.labels.index(repeated)] == 2
    assert summarizer.rouge(text, text)["rouge2"].f1 == 1
    assert 0 < summarizer.rouge(*document.lines, language=code)["rouge1"].f1 < 1


def test_another_language_works_unstemmed_with_a_notice():
    summary = summarizer.summarize(
        "Kaupunginvaltuusto hyväksyi suunnitelman pääväylän syventämisestä ennen talven myrskyjä. Työt alkavat "
        "keväällä ja kestävät noin kuusi kuukautta. Kalastajat pyysivät, että yksi laituri pidetään auki."
    )
    assert summary.document.language == "fi"
    assert "no stemmer" in summary.notices[0]


def test_a_few_unclear_words_are_english():
    assert Document.from_text("Apple banana. Mango. Lemon.").language == "en"


def test_the_language_can_be_set():
    assert Document.from_text(TEXTS["en"][0], language="PT-br").language == "pt"
    with pytest.raises(SummarizerError, match="two-letter"):
        Document.from_text("Text.", language="english!")


def test_turkish_capitals_and_endings():
    terms = Document.from_text("İzmir'de IRMAK taştı. İZMİR ırmak kıyısında.", language="tr").terms
    assert sorted(terms.frequency) == [1, 1, 2, 2]


def test_a_chinese_word_is_two_characters():
    assert Document.from_text("医院明天开门。", language="zh").words == 4


@pytest.mark.parametrize(("code", "direction"), [("ar", True), ("he", True), ("en", None)])
def test_a_word_file_keeps_the_direction_of_writing(code, direction):
    file = docx.Document(io.BytesIO(EXPORTS["docx"].render(summarizer.summarize(TEXTS[code][0], sentences=1))))
    sentence = file.paragraphs[2]
    assert sentence.runs[0].font.rtl is direction
    assert ("<w:bidi/>" in sentence.paragraph_format.element.xml) is bool(direction)


def test_rates_are_sums_however_they_are_written():
    line = "It cut the rate by 25 basis points, or 0.25 percentage point, to 4¼ percent."
    assert figures.sums(line) == ["25 basis points", "0.25 percentage point", "4¼ percent"]


def test_the_words_of_a_text_are_the_same_whatever_script_stands_beside_them():
    chance = random.Random(0)
    for signs in ("aB19 .,-_'", "aBéßł19 .,’«×"):
        for _ in range(500):
            text = "".join(chance.choices(signs, k=10))
            assert [*find_words(text, ENGLISH), "мост"] == find_words(f"{text} мост", ENGLISH)
    assert find_words("It's 3.5 m, or 1,200.Then_go", ENGLISH) == ["It's", "3.5", "m", "or", "1,200", "Then", "go"]

"""Splitting a paragraph into sentences, in time linear in its length."""

import re
from collections.abc import Iterator

from summarizer.languages import Language
from summarizer.languages.characters import MARK, is_finished
from summarizer.languages.citations import goes_on_in_a_citation, is_cited_in_brackets

Span = tuple[int, int]

# An end mark with what clings to it: closing quotes and brackets, then footnote markers. ";" is one after Greek.
_END = re.compile(
    rf"""(?P<mark>[.!?…。！？।॥؟۔։።။។;](?:(?<!;)[.!?…。！？]*+|(?<=[\u0370-\u03ff\u1f00-\u1fff];)))
        (?P<close>(?>["'”’»«“)\]」』）*_]|\ [»”](?!\w)|\ ''(?=\s))*+)
        (?>\[[^\[\]\n]{{1,18}}\]|(?!(?<=\d\.)(?<!\d{{4}}\.)ᵃ){MARK}+(?:(?:,[ ]?|[⁻ ]){MARK}+)*  # "1.ᵃ" is "first"
          |(?<=[a-z]{{3}}\.)(?:\d{{1,2}}|[°®>])(?=\s[A-Z][a-z]))*+  # a scan's marks come out as such signs
        (?P<space>\s*+)""",
    re.VERBOSE,
)
_NEXT_WORD = re.compile(r"""["'“‘„‚«»‹(\[¿¡`*_—–-]{0,4}\s?(\w{1,30})(\.?)""")
_OPENERS = "\"'“‘„‚«»‹([¿¡`*_"
_INITIALS = re.compile(r"(?:[^\W\d_]{1,2}\.-?)*[^\W\d_]")
_NUMBERING = re.compile(r"(?i:sec(?:tion)?\.?\s)?\W{0,3}(?:\d{1,3}(?:\.\d{1,3})*|[a-zA-Z]|[IVXivx]{1,5})")
_INITIALS_IN_BRACKETS = re.compile(r'\([“"]?(?:[A-Z]\.)+[A-Z]$')  # as in 'Executive Order (“E.O.”) 12866'
_SPEECH_TAG = re.compile(
    r"(?:[\w.]{1,20}\s){1,3}(?:asked|cried|shouted|exclaimed|demanded|yelled|said|thought|wondered)[.,]"
)
_REFERENCE_NUMBER = re.compile(r"[(\[]?[A-Z/–-]{0,8}[\d§]|[IVX]{2,5}\b|[IVX][.,]|[LRD]\. ?\d")  # the last is French
_GLUED_START = re.compile(r"[^\W\d_]{1,30}[\s,]")
_THAI_PAUSE = re.compile(r"(?<=[\u0e01-\u0e4e])\s++(?=[\u0e01-\u0e2e\u0e40-\u0e44])")
# And, or, which, that, by, for, of, that, namely, such as, but, while, including, because, together with.
_THAI_GOES_ON = (
    "และ", "หรือ", "ซึ่ง", "ที่", "โดย", "เพื่อ", "ของ", "ว่า", "ได้แก่", "เช่น", "แต่", "ในขณะที่", "รวมถึง", "เพราะ", "พร้อม",
)  # fmt: skip
_SHORTEST_THAI, _USUAL_THAI = 35, 130  # characters
_INDIC = re.compile(r"[\u0900-\u0a7f]+")
# "Mfg." and "Dkt." have no vowel.
_ABBREVIATION = re.compile(r"[B-DF-HJ-NP-TV-XZ][b-df-hj-np-tv-xz]{2,4}")
# As in "4,560 t." and "in Appendix A.". At the start of a sentence, "Appendix A." is part of a heading.
_NO_INITIAL = re.compile(
    r"\d [gmt]$|\w\s(?:Annex|Appendix|Attachment|Exhibit|Figure|Schedule|Table|[Hh]epatitis|[Vv]itamin)\s[A-Z]$"
)
_LINKS_OF_A_NAME = ("of", "for", "v")
_IDEOGRAPHIC_MARKS = "。！？"

# The most words a sentence may have, by how much punctuation vouches for it.
_LONGEST_FINISHED, _LONGEST_PUNCTUATED, _LONGEST_BARE = 200, 80, 35
_SHORTEST_PIECE, _LONGEST_PIECE = 14, 30  # words, where a text without end marks must be cut
_LONGEST_WORD, _LONGEST_NUMBERING = 40, 30  # characters
# A word that is this short may be an abbreviation that no list holds, such as "al." or "mfg.".
_VERY_SHORT_WORD, _SHORT_WORD, _LONGEST_ABBREVIATION = 2, 3, 6
_LAST_BEFORE_CJK = "\u2e7f"


def sentence_spans(text: str, language: Language) -> Iterator[Span]:
    """Half-open spans that cover every character of the paragraph but the spaces between sentences."""
    start, stop = len(text) - len(text.lstrip()), len(text.rstrip())
    if not text.isascii() and (language.code == "th" or (_may_hold_thai(text) and _THAI_PAUSE.search(text))):
        yield from _thai_spans(text, start, stop)
        return
    for first, last in _marked_spans(text, start, stop, language):
        if last - first <= 2 * (_LONGEST_FINISHED if text[last - 1] == "." else _LONGEST_BARE):
            yield first, last
        else:
            yield from _pieces(text, first, last, language)


def _marked_spans(text: str, start: int, stop: int, language: Language) -> Iterator[Span]:
    """The spans between the marks that end sentences."""
    uncased = text.islower()
    for end in _END.finditer(text, start, stop):
        mark, after = end.span()
        if after == stop:
            break
        # Most ends are a word, a full stop, a space and a capital, and need none of the rules.
        word = text[mark - _LONGEST_WORD if mark > _LONGEST_WORD else 0 : mark].rpartition(" ")[2]
        if end[0] == ". " and text[after].isupper() and _is_whole_word(word, language):
            yield start, mark + 1
            start = after
        elif _ends_sentence(text, start, end, language, uncased):
            cut = _closing_end(end, language)
            yield start, cut
            start = after if cut == end.start("space") else cut
    if start < stop:
        yield start, stop


def _may_hold_thai(text: str) -> bool:
    """In UTF-8 each of its letters starts with this byte, which is far quicker to look for than a pattern."""
    return b"\xe0" in text.encode(errors="replace")


def _thai_spans(text: str, start: int, stop: int) -> Iterator[Span]:
    """Thai has no end mark. A space parts sentences, but also phrases, names and numbers.

    So a space counts where it parts two long stretches that hold no other, or else once a sentence has grown long.
    """
    for pause in _THAI_PAUSE.finditer(text, start, stop):
        if min(pause.start() - start, stop - pause.end()) < _SHORTEST_THAI or text.startswith(
            _THAI_GOES_ON, pause.end()
        ):
            continue
        around = text[pause.start() - _SHORTEST_THAI : pause.start()] + text[pause.end() : pause.end() + _SHORTEST_THAI]
        if " " not in around or pause.start() - start >= _USUAL_THAI:
            yield start, pause.start()
            start = pause.end()
    yield start, stop


def _closing_end(end: re.Match[str], language: Language) -> int:
    """Chinese opens a quotation with the mark that closes one in German, and with no space before it."""
    if not language.spaced and end["close"].endswith("“"):
        return end.end("close") - 1
    return end.start("space")


def _ends_sentence(text: str, start: int, end: re.Match[str], language: Language, uncased: bool) -> bool:
    mark, closed, following = end["mark"], bool(end["close"]), text[end.end()]
    if end.start() == start or following in ",;:.!?，、&":
        return False
    if mark[-1] in _IDEOGRAPHIC_MARKS or (not language.spaced and mark[-1] in "!?" and following > _LAST_BEFORE_CJK):
        return not (closed and language.code == "ja" and following in "とっのをがは")
    before = text[max(start, end.start() - _LONGEST_WORD) : end.start()]
    word = "" if before[-1].isspace() else before.split()[-1].lstrip(_OPENERS)
    if not end["space"]:
        return _is_glued_end(word, text, end, language)
    if mark == "." and following.isupper() and _is_whole_word(word, language):
        return True  # also after a line's end or before a closing quote
    upcoming = _NEXT_WORD.match(text, end.end())
    next_word = upcoming[1] if upcoming else ""
    if mark != ".":
        if next_word[:1].islower():
            # "Yahoo! is", "really? she thought" and "wait... what" all go on.
            careless = uncased or (word.islower() and not _SPEECH_TAG.match(text, end.end()))
            return careless and not closed and mark[-1] in "!?"
        return not (closed and _SPEECH_TAG.match(text, end.end()))
    if end.start() - start < _LONGEST_NUMBERING and _NUMBERING.fullmatch(text, start, end.start()):
        return False

    word_itself = re.split("[/'’]", word)[-1] if language.elides else word.rpartition("/")[2]
    folded = word_itself.lower()
    is_listed = _is_among(word_itself, language.abbreviations)
    opens_sentence = upcoming is not None and _opens_a_sentence(upcoming, word, language)
    if closed:
        is_defined = _INITIALS_IN_BRACKETS.search(before) is not None
        return not next_word[:1].islower() and (opens_sentence or not (is_listed or is_defined))
    may_be_no_title = len(word) == 1 or (word_itself in ("ms", "MS") and next_word.istitle())  # "20 ms.", "GC/MS."
    if folded in language.titles and not (opens_sentence and may_be_no_title):
        return False
    if _is_numbered(word_itself, text, end.end(), language):
        return False
    if len(word) == 1 and _NO_INITIAL.search(before) and next_word.istitle() and len(next_word) > _VERY_SHORT_WORD:
        return True
    if _INDIC.fullmatch(word) and "।" in text:  # where a stroke ends sentences, a dot only abbreviates
        return False
    if is_cited_in_brackets(before, end):
        return False
    is_ordinal = language.code == "de" and re.fullmatch(r"\d{1,3}|[IVX]{1,4}|[\d.]{3,5}", word)
    if is_listed or is_ordinal or _INITIALS.fullmatch(word) or _ABBREVIATION.fullmatch(word):
        return opens_sentence
    if next_word[:1].islower() and next_word.islower():
        # In careful text a small letter shows that the word before was an unlisted abbreviation.
        is_in_a_name = word.istitle() and word[-1].isalpha() and ("." in word or next_word in _LINKS_OF_A_NAME)
        may_be_whole = (len(word) > _SHORT_WORD or folded in language.stop) and folded not in language.in_citations
        return uncased or (language.code == "en" and may_be_whole and not is_in_a_name)
    return opens_sentence or not (word[:1].isupper() and goes_on_in_a_citation(word, start, end, language))


def _opens_a_sentence(upcoming: re.Match[str], word_before: str, language: Language) -> bool:
    """Whether it is a function word with a capital, and neither an initial nor the "No." of "Pat. No. 12"."""
    word, has_dot = upcoming.groups()
    if not (word[0].isupper() and word.lower() in language.stop):
        return False
    numbers_a_name = word_before[:1].isupper() and _is_numbered(word, upcoming.string, upcoming.end() + 1, language)
    return not (has_dot and (len(word) == 1 or numbers_a_name))


def _is_numbered(word: str, text: str, position: int, language: Language) -> bool:
    """Whether it is like "No." or "art.", with its number at this position."""
    return _is_among(word, language.before_numbers) and _REFERENCE_NUMBER.match(text, position) is not None


def _is_among(word: str, abbreviations: frozenset[str]) -> bool:
    return word in abbreviations or word.lower() in abbreviations


def _is_whole_word(word: str, language: Language) -> bool:
    """Whether it is surely no abbreviation. One that starts with a capital must be long to show that."""
    is_plain = len(word) > _VERY_SHORT_WORD if word.islower() else len(word) > _LONGEST_ABBREVIATION and word.istitle()
    return is_plain and word.isalpha() and word.lower() not in language.shortened


def _is_plain_word(word: str) -> bool:
    return len(word) > _VERY_SHORT_WORD and word.isalpha() and word.islower()


def _is_glued_end(word: str, text: str, end: re.Match[str], language: Language) -> bool:
    """Whether a space is missing, as in "storm.Staff", and this is no address or file name."""
    upcoming = _GLUED_START.match(text, end.end())
    return (
        upcoming is not None
        and upcoming[0].istitle()
        and _is_plain_word(word)
        and not end["close"]
        and word not in language.titles
    )


def _pieces(text: str, start: int, stop: int, language: Language) -> Iterator[Span]:
    """The span itself, or pieces of it where it runs on as a transcript does."""
    sentence = text[start:stop]
    finished = is_finished(sentence)
    punctuated = any(mark in sentence for mark in ",;:，、") or sentence.endswith("--")
    longest = _LONGEST_FINISHED if finished else _LONGEST_PUNCTUATED if punctuated else _LONGEST_BARE
    if len(sentence) > 2 * longest and (not language.spaced or len(sentence.split()) > longest):
        words = list(re.finditer(r"\S+" if language.spaced else r"\S{1,2}", sentence))
        first = 0
        for cut in _cuts([word[0] for word in words], language, forced=not finished):
            yield start + words[first].start(), start + words[cut - 1].end()
            first = cut
        start += words[first].start()
    yield start, stop


def _cuts(words: list[str], language: Language, forced: bool) -> Iterator[int]:
    """Where pieces start: at a pause or a joining word, or at a fixed length if `forced`."""
    first = 0
    for index in range(len(words) - _SHORTEST_PIECE // 2):
        length = index - first
        if length < _SHORTEST_PIECE:
            continue
        pause = words[index - 1][-1] in ",;，、" or words[index].lower() in language.conjunctions
        if pause or (length >= _LONGEST_PIECE and (forced or words[index].lower() in language.stop)):
            yield index
            first = index

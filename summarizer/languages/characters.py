"""Characters: one spelling for those that look alike, and the marks that end a sentence."""

import re
import unicodedata

CJK = "\u3000-\u30ff\u3400-\u9fff\uf900-\ufaff\uff00-\uffef"
CJK_CHARACTER = re.compile(f"[{CJK}]")
RAISED_LETTERS = "ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏᵐⁿᵖʳˢᵗᵘᵛʷˣʸᶻᵀᴹ"  # a raised "o" is the "º" of "Nº", and no mark
MARK = f"[⁰¹²³⁴-⁹{RAISED_LETTERS}]"  # a pattern for one character of a note's mark
_LONGEST_ENDING = 48  # characters: an end mark with its closing quotes and footnote marks
_ENDING = re.compile(rf"""[.!?…。！？।॥؟۔։።။។][\s"'”’“»«)\]」』）*_]*(?:\[[^\[\]]{{1,18}}\]\s?| ?{MARK}|[,⁻])*$""")

_GREEK_QUESTION = re.compile(r"[\u0370-\u03ff\u1f00-\u1fff];")

_SAME_AS = {
    **dict.fromkeys("\r\v\f\x85\u2028\u2029", "\n"),
    **dict.fromkeys("\u00a0\u2002\u2003\u2007\u2009\u200a\u202f", " "),
    **{ligature: unicodedata.normalize("NFKC", ligature) for ligature in "ﬀﬁﬂﬃﬄﬅﬆ"},
}
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")
SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_AS_RAISED = SUPERSCRIPTS | str.maketrans("abcdefghijkmnprstuvwxyzTMo+-−–.", f"{RAISED_LETTERS}º⁺⁻⁻⁻·")
_MARK_OR_POWER = re.compile(r"\s*+(?:[-−–+\d,]|(?<=\d)[./](?=\d)|(?<=,) |(?:[ivx]++|[a-km-pr-z]|TM)(?![a-z]))++\s*")
_UNUSUAL = re.compile(
    "[" + "".join(_SAME_AS) + "\x00-\x08\x0e-\x1f\x7f-\x9f\u00ad\u200b\u2060\ufeff\ufffe\uffff\ud800-\udfff]"
)


def normalize(text: str) -> str:
    """One spelling for text that looks alike: line ends, accents, spaces, ligatures, invisible marks."""
    # By line, as most need nothing, and one doubtful accent would take the whole text down the slow path.
    lines = _COLOUR_CODE.sub("", text).replace("\r\n", "\n").split("\n")
    return "\n".join([line if line.isascii() and line.isprintable() else _normalized(line) for line in lines])


def _normalized(line: str) -> str:
    return unicodedata.normalize("NFC", _UNUSUAL.sub(lambda found: _SAME_AS.get(found[0], ""), line))


def with_halves_joined(text: str) -> str:
    """Some formats spell a character such as an emoji as its two halves in UTF-16. A half alone becomes U+FFFD."""
    return text if text.isascii() else text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def collapse(text: str) -> str:
    """The text on one line, with single spaces."""
    if text.isprintable() and "  " not in text:  # every role of white space but the plain one is unprintable
        return text.strip()
    return " ".join(text.split())


def is_finished(text: str) -> bool:
    """Whether the text ends as a sentence does."""
    if text[-1:].isalnum() and text[-1].isascii():  # as most lines end, and quicker to tell
        return False
    return (
        text.endswith(".")
        or _GREEK_QUESTION.search(text[-2:]) is not None
        or _ENDING.search(text[-_LONGEST_ENDING:]) is not None
    )


def raised(text: str) -> str:
    """A raised mark or power in raised characters, so that 10⁶ does not read as 106. The "st" of 21st stays plain."""
    return text.translate(_AS_RAISED) if _MARK_OR_POWER.fullmatch(text) else text

"""The languages that the product knows, and which of them a text is in."""

import re
import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from summarizer.errors import OptionError


@dataclass(frozen=True, eq=False)
class Language:
    """One entry of languages.toml, which explains the lists. Other languages have them empty."""

    code: str
    name: str
    stemmer: str | None = None
    stop: frozenset[str] = frozenset()
    joiners: frozenset[str] = frozenset()
    leaning: frozenset[str] = frozenset()
    personal: frozenset[str] = frozenset()
    titles: frozenset[str] = frozenset()
    numbered: frozenset[str] = frozenset()
    short: frozenset[str] = frozenset()

    @property
    def spaced(self) -> bool:
        """Whether spaces part its words."""
        return self.code not in ("zh", "ja")


def _load() -> dict[str, Language]:
    tables = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    return {
        code: Language(
            code,
            table.pop("name"),
            table.pop("stemmer", None),
            **{key: frozenset(words.split()) for key, words in table.items()},
        )
        for code, table in tables.items()
    }


SUPPORTED = _load()
ENGLISH = SUPPORTED["en"]
FUNCTION_WORDS = frozenset().union(*(language.stop for language in SUPPORTED.values()))

# Common in English and in no other language, unlike "a", "in" or "to".
_PLAINLY_ENGLISH = frozenset("the and that with this from which have were been they would their it".split())
_LETTERS = re.compile(r"[^\W\d_]+")
_SAMPLE_CHARACTERS = 1500
_FEW_WORDS = 15


def language_named(code: object) -> Language:
    """The language with this ISO 639-1 code; a region, as in "pt-BR", is ignored."""
    found = re.fullmatch(r"([a-z]{2})(?:[-_]\w+)?", str(code).strip().lower())
    if not found:
        raise OptionError(f"Unknown language {code!r}. Give a two-letter code such as {', '.join(SUPPORTED)}.")
    return SUPPORTED.get(found[1]) or Language(found[1], found[1])


def detect_language(text: str) -> Language:
    """The text's language; English where the text is too slight to tell."""
    middle = max(_SAMPLE_CHARACTERS, len(text) // 2)
    sample = f"{text[:_SAMPLE_CHARACTERS]} {text[middle : middle + _SAMPLE_CHARACTERS]}".lower()
    words = _LETTERS.findall(sample)
    letters = "".join(words)
    latin = sum(letter < "\u0250" for letter in letters) >= 0.7 * len(letters)
    # The model takes a second to load, and most texts do not need it.
    if latin and sum(word in _PLAINLY_ENGLISH for word in words) >= 0.06 * len(words):
        return ENGLISH
    ranked = [(code, chance) for code, chance in _identifier().rank(sample) if len(code) == 2]
    best, chance = ranked[0]
    if best not in SUPPORTED and len(set(words)) >= _FEW_WORDS and chance > 0.5:
        return language_named(best)
    likeliest = SUPPORTED[next(code for code, _ in ranked if code in SUPPORTED)]
    if not likeliest.spaced:
        return likeliest if not latin else ENGLISH
    own, english = (sum(word in language.stop for word in words) for language in (likeliest, ENGLISH))
    if own > english + 1 and own >= 0.1 * len(words):
        return likeliest
    if latin:
        return ENGLISH
    return SUPPORTED["ru"] if re.search("[а-я]", letters) else language_named(best)


@cache
def _identifier() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)

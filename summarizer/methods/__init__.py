"""The table of methods. One listed here appears in every page, command and contract test."""

import dataclasses
import re
from collections.abc import Mapping
from typing import Any

from summarizer.errors import OptionError
from summarizer.methods.base import Method
from summarizer.methods.coverage import Coverage
from summarizer.methods.edmundson import Edmundson
from summarizer.methods.evidence import Evidence
from summarizer.methods.floors import Lead, Longest, Random
from summarizer.methods.gist import Gist
from summarizer.methods.kl import KlSum
from summarizer.methods.lexrank import LexRank
from summarizer.methods.lsa import Lsa
from summarizer.methods.lsa_nb import LsaNaiveBayes
from summarizer.methods.luhn import Luhn
from summarizer.methods.mead import Mead
from summarizer.methods.ots import Ots
from summarizer.methods.reduction import Reduction
from summarizer.methods.sumbasic import SumBasic
from summarizer.methods.textrank import TextRank
from summarizer.options import options_of

_TABLE: tuple[type[Method], ...] = (
    Gist,
    Coverage,
    Evidence,
    LsaNaiveBayes,
    Edmundson,
    LexRank,
    TextRank,
    SumBasic,
    Mead,
    Ots,
    Lsa,
    Luhn,
    KlSum,
    Reduction,
    Lead,
    Longest,
    Random,
)
METHODS = {method.name: method for method in _TABLE}
DEFAULT_METHOD = "gist"
OFFERED_FIRST = ("gist", "evidence", "lsa-nb")  # on Summarize; the rest are one click further
COMPARED_BY_DEFAULT = ("gist", "coverage", "evidence", "lsa-nb", "edmundson", "lexrank", "textrank", "sumbasic")


def make_method(method: str | Method, /, **options: Any) -> Method:
    """A method from its name, from a spec such as "evidence:reduction=spread", or from another."""
    return method_from(METHODS, method, options)


def method_from(table: Mapping[str, type[Method]], method: str | Method, options: dict[str, Any]) -> Method:
    """As `make_method`, but choosing from any table of methods."""
    if not isinstance(method, Method):
        name, *settings = re.split(r":(?=\s*[\w-]+\s*=)", str(method))
        kind = table.get(name.strip().lower().replace("_", "-"))
        if kind is None:
            hint = " Write options as NAME:OPTION=VALUE." if ":" in name else ""
            raise OptionError(f"Unknown method {name!r}. Choose one of {', '.join(table)}.{hint}")
        pairs = (setting.split("=", 1) for setting in settings)
        options = {key.strip().lower().replace("-", "_"): value for key, value in pairs} | options
        method = kind()
    known = options_of(method)
    for name in options:
        if name not in known:
            remedy = f"Its options are {', '.join(known)}." if known else "It takes none."
            raise OptionError(f"{method.name} has no option {name!r}. {remedy}")
    return dataclasses.replace(method, **options)

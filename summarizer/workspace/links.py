"""The settings that a link carries. A user's text, word lists and focus never enter one."""

from collections.abc import Mapping
from dataclasses import replace

from summarizer.errors import OptionError, SummarizerError
from summarizer.evaluation.contenders import comparable
from summarizer.evaluation.protocols import Protocol
from summarizer.evaluation.rouge import SCORER
from summarizer.languages import language_named
from summarizer.methods import METHODS, make_method
from summarizer.options import as_typed, options_of
from summarizer.summary import Length
from summarizer.summary.length import LENGTHS
from summarizer.workspace.samples import DEFAULT_SAMPLE
from summarizer.workspace.work import Work


def to_query(work: Work) -> dict[str, str]:
    """The settings that differ from the defaults, as a query."""
    defaults = Work()
    query = {"sample": work.sample, "method": work.method, "language": work.language}
    if work.length.unit:
        query[work.length.unit] = str(work.length.amount)
    if work.include_all:
        query["include"] = "all"
    if work.tuned:
        query["tuned"] = "yes"
    if work.protocol != defaults.protocol:
        query["protocol"] = work.protocol
    if work.scorer != defaults.scorer:
        query["scorer"] = work.scorer
    if work.compared != defaults.compared:
        query["compare"] = ",".join(work.compared)
    for method, options in work.options.items():
        for name, declared in options_of(METHODS[method]).items():
            if not declared.is_free_text and options.get(name, declared.default) != declared.default:
                query[f"{method}.{name}"] = as_typed(options[name])
    return {key: value for key, value in query.items() if value}


def from_query(query: Mapping[str, str]) -> tuple[Work, list[str]]:
    """The view that a link describes, and what in it had to be ignored."""
    work, problems = Work().with_sample(DEFAULT_SAMPLE), []
    for key, value in sorted(query.items(), key=lambda pair: (pair[0] != "sample", pair[0] == "tuned")):
        try:
            work = _applied(work, key, value)
        except SummarizerError as error:
            problems.append(f"Part of the link was ignored. {error}")
    return work, problems


def _applied(work: Work, key: str, value: str) -> Work:
    method, dot, name = key.partition(".")
    if dot and method in METHODS:
        return work if name == "focus" else work.with_option(method, name, value)
    if key in LENGTHS:
        return replace(work, length=Length.of(**{key: value}))
    match key:
        case "sample":
            return work.with_sample(value)
        case "method":
            return replace(work, method=make_method(value).name)
        case "language":
            return replace(work, language=language_named(value).code)
        case "include":
            return replace(work, include_all=value == "all")
        case "tuned":
            return replace(
                work, tuned=frozenset(name for name, kind in METHODS.items() if kind.tuned_option and value == "yes")
            )
        case "scorer":
            return replace(work, scorer=SCORER.check("scorer", value))
        case "protocol":
            return replace(work, protocol=Protocol(value).name)
        case "compare":
            if unknown := set(value.split(",")) - set(comparable()):
                raise OptionError(f"Unknown method {min(unknown)!r}.")
            return replace(work, compared=tuple(dict.fromkeys(value.split(","))))
    return work

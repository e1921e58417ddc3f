"""A user's work: the document and everything that they have chosen about it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from summarizer.document import Document
from summarizer.errors import OptionError
from summarizer.evaluation.comparison import Contenders, Reference, named
from summarizer.evaluation.corpus.item import Item
from summarizer.evaluation.oracle import ORACLE
from summarizer.evaluation.protocols import DEFAULT_PROTOCOL, Protocol
from summarizer.methods import COMPARED_BY_DEFAULT, DEFAULT_METHOD, make_method
from summarizer.methods.base import Method
from summarizer.methods.lsa_nb import LsaNaiveBayes
from summarizer.readers.pages import PageRange, on_pages
from summarizer.samples import samples
from summarizer.summary import Length
from summarizer.text.blocks import Source

Wordings = tuple[str, ...]


@dataclass(frozen=True)
class Work:
    """Never changed in place, so undo is a list of earlier ones.

    Pins and rankings name sentences by their wording. When the pages, the language or the text change,
    they follow their sentences, and can never land on other ones.
    """

    sources: tuple[Source, ...] = ()
    sample: str | None = None
    pages: str = ""
    language: str | None = None
    include_all: bool = False
    references: Mapping[str, str] = field(default_factory=dict)
    assessors: Mapping[str, Wordings] = field(default_factory=dict)
    pinned: Wordings = ()
    excluded: Wordings = ()
    method: str = DEFAULT_METHOD
    options: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)  # by method
    tuned: bool = False  # the threshold of lsa-nb was fitted to the references
    focus: str = ""
    length: Length = field(default_factory=Length)
    compared: tuple[str, ...] = COMPARED_BY_DEFAULT
    protocol: str = DEFAULT_PROTOCOL

    def with_sources(self, sources: Iterable[Source]) -> "Work":
        """Another document. The settings stay; references, the focus and a tuned threshold were about the old one."""
        work = self._untuned()
        return replace(work, sources=tuple(sources), sample=None, pages="", language=None, references={}, focus="")

    def with_more_sources(self, sources: Iterable[Source]) -> "Work":
        return replace(self, sources=(*self.sources, *sources), sample=None, pages="")

    def without_source(self, number: int) -> "Work":
        return replace(self, sources=self.sources[:number] + self.sources[number + 1 :], pages="")

    def with_item(self, item: Item, sample: str | None = None) -> "Work":
        references = {reference.name: reference.text for reference in named(item.reference_texts())}
        sources = [replace(source, name=f"{sample}.txt") if sample else source for source in item.sources()]
        return replace(self.with_sources(sources), references=references, sample=sample)

    def with_sample(self, name: str) -> "Work":
        if name not in samples():
            raise OptionError(f"There is no sample {name!r}. Choose one from the list.")
        return self.with_item(samples()[name], name)

    def with_option(self, method: str, name: str, value: object) -> "Work":
        checked = make_method(method, **{name: value}).options[name]
        options = {**self.options, method: {**self.options.get(method, {}), name: checked}}
        return replace(self, options=options, tuned=self.tuned and (method, name) != ("lsa-nb", "threshold"))

    def with_tuned_threshold(self, threshold: float) -> "Work":
        return replace(self.with_option("lsa-nb", "threshold", threshold), tuned=True)

    def _untuned(self) -> "Work":
        return self.with_option("lsa-nb", "threshold", LsaNaiveBayes().threshold) if self.tuned else self

    def with_reference(self, name: str, text: str) -> "Work":
        given = [Reference(*pair) for pair in (*self.references.items(), (name, text))]
        return replace(self, references={reference.name: reference.text for reference in named(given)})

    def without_reference(self, name: str) -> "Work":
        return replace(self, references={key: text for key, text in self.references.items() if key != name})

    def toggle_pin(self, wording: str) -> "Work":
        return replace(self, pinned=_toggled(self.pinned, wording), excluded=_without(self.excluded, wording))

    def toggle_exclusion(self, wording: str) -> "Work":
        return replace(self, excluded=_toggled(self.excluded, wording), pinned=_without(self.pinned, wording))

    def with_pins(self, wordings: Iterable[str]) -> "Work":
        pinned = tuple(dict.fromkeys((*self.pinned, *wordings)))
        return replace(self, pinned=pinned, excluded=tuple(w for w in self.excluded if w not in pinned))

    def without_edits(self) -> "Work":
        return replace(self, pinned=(), excluded=())

    def toggle_ranked(self, assessor: str, wording: str) -> "Work":
        return replace(
            self, assessors={**self.assessors, assessor: _toggled(self.assessors.get(assessor, ()), wording)}
        )

    def without_assessor(self, name: str) -> "Work":
        return replace(self, assessors={key: ranked for key, ranked in self.assessors.items() if key != name})

    @property
    def reading(self) -> tuple[object, ...]:
        """Everything that `read` depends on."""
        return self.sources, self.pages, self.language, self.include_all

    def read(self) -> Document:
        wanted = PageRange.parse(self.pages)
        return Document.from_sources(
            on_pages(replace(source, language=self.language or source.language, include_all=self.include_all), wanted)
            for source in self.sources
        )

    def configured(self, name: str) -> Method:
        """A method with the user's options, but without the focus, which belongs to the brief alone."""
        return make_method(name, **self.options.get(name, {}))

    @property
    def takes_focus(self) -> bool:
        return "focus" in self.configured(self.method).options

    @property
    def brief_method(self) -> Method:
        return make_method(self.configured(self.method), **({"focus": self.focus} if self.takes_focus else {}))

    @property
    def contenders(self) -> Contenders:
        """The methods to compare. A tuned threshold has seen the references, so the default stands in for it."""
        if not self.compared:
            raise OptionError("No method is chosen. Click one or more above.")
        fair = self._untuned()
        return {name: None if name == ORACLE else fair.configured(name) for name in self.compared}

    def protocol_for(self, document: Document) -> Protocol:
        """The chosen protocol, at the user's own length if they set one."""
        fixed = self.protocol == DEFAULT_PROTOCOL and self.length.unit is not None
        return Protocol(self.protocol, self.length.budget(document) if fixed else None)

    def all_references(self, document: Document) -> tuple[Reference, ...]:
        """The written references, then each assessor's ranking."""
        rankings = {name: document.find(ranked) for name, ranked in self.assessors.items()}
        return named(
            [
                *(Reference(name, text) for name, text in self.references.items()),
                *(Reference.from_ranking(name, document, ranked) for name, ranked in rankings.items() if ranked),
            ]
        )

    def marks_elsewhere(self, document: Document) -> int:
        """How many pinned, removed or ranked sentences this document lacks."""
        marked = {*self.pinned, *self.excluded, *(w for ranked in self.assessors.values() for w in ranked)}
        return sum(not document.find([wording]) for wording in marked)

    def without_marks_elsewhere(self, document: Document) -> "Work":
        def here(wordings: Wordings) -> Wordings:
            return tuple(wording for wording in wordings if document.find([wording]))

        assessors = {name: here(ranked) for name, ranked in self.assessors.items() if here(ranked)}
        return replace(self, pinned=here(self.pinned), excluded=here(self.excluded), assessors=assessors)


def _without(wordings: Wordings, wording: str) -> Wordings:
    return tuple(other for other in wordings if other.casefold() != wording.casefold())


def _toggled(wordings: Wordings, wording: str) -> Wordings:
    rest = _without(wordings, wording)
    return rest if len(rest) < len(wordings) else (*wordings, wording)

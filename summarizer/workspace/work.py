"""A user's work: the document and everything that they have chosen about it."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import reduce
from typing import Any

from summarizer.document import Document, Source
from summarizer.document.page_range import PageRange
from summarizer.errors import InputError, LimitError, OptionError
from summarizer.evaluation.comparison import Reference, named, unused_name
from summarizer.evaluation.contenders import Contenders, comparable
from summarizer.evaluation.corpus.item import Item
from summarizer.evaluation.outside import system_name
from summarizer.evaluation.protocols import DEFAULT_PROTOCOL, Protocol
from summarizer.evaluation.rouge import OWN_SCORER
from summarizer.methods import COMPARED_BY_DEFAULT, DEFAULT_METHOD, METHODS, make_method
from summarizer.methods.base import Method
from summarizer.options import options_of
from summarizer.readers import read_again
from summarizer.readers.files import MEGABYTE
from summarizer.summary import Length
from summarizer.version import VERSION
from summarizer.workspace.marks import Mark, Marks, locate, marked, without
from summarizer.workspace.samples import samples

MAX_OPEN_BYTES = 250 * MEGABYTE  # so that the saved work, which holds the files, can be uploaded again
_SETTINGS = ("include_all", "method", "options", "length", "compared", "protocol", "scorer", "meaning", "similarity")


@dataclass(frozen=True)
class SavedBrief:
    """The sentences that were selected. They stand for as long as the choices that led to them do."""

    sentences: Marks
    signature: str
    choices: tuple[object, ...]  # `Work.brief_choices` at the time


@dataclass(frozen=True)
class Work:
    """It is never changed in place, so that undo is a list of earlier ones."""

    # About one document.
    sources: tuple[Source, ...] = ()
    sample: str | None = None
    language: str | None = None
    references: Mapping[str, str] = field(default_factory=dict)
    assessors: Mapping[str, Marks] = field(default_factory=dict)
    pinned: Marks = ()
    excluded: Marks = ()
    focus: str = ""
    focus_by_meaning: bool = False  # it came from a question that was matched so
    question: str = ""
    checked: str = ""  # a summary from elsewhere, on the Check page
    outside: Mapping[str, str] = field(default_factory=dict)  # summaries from elsewhere to compare, by name
    tuned: frozenset[str] = frozenset()  # the methods whose `tuned_option` was fitted to the references
    read_by: str = VERSION  # the release that read the sources
    saved_brief: SavedBrief | None = field(default=None, compare=False)
    # Settings, which carry over to the next document.
    include_all: bool = False
    method: str = DEFAULT_METHOD
    options: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)  # by method
    length: Length = field(default_factory=Length)
    compared: tuple[str, ...] = COMPARED_BY_DEFAULT
    protocol: str = DEFAULT_PROTOCOL
    scorer: str = OWN_SCORER
    meaning: bool = True  # whether questions and checks may use the language model
    similarity: bool = False  # whether comparisons add similarity by meaning

    @property
    def keys(self) -> tuple[str, ...]:
        """What tells its document from any other."""
        return tuple(source.reading.key for source in self.sources)

    def with_sources(self, sources: Iterable[Source]) -> "Work":
        """A clean start on another document, with the same settings. The open sources again keep their edits."""
        fresh, count = self._started_on(sources), len(self.sources)
        if not count or fresh.keys[:count] != self.keys or self.sample:
            return fresh
        return self.with_more_sources(more) if (more := fresh.sources[count:]) else self

    def _started_on(self, sources: Iterable[Source]) -> "Work":
        return Work(_distinct(sources), **self._settings)

    @property
    def _settings(self) -> dict[str, Any]:
        untuned = self.untuned()
        return {name: getattr(untuned, name) for name in _SETTINGS}

    def as_in(self, row: "Work") -> "Work":
        """With the settings, the pages and the further marks that its one source has among others."""
        source = replace(self.sources[0], pages=row.sources[0].pages)
        own = {*self.pinned, *self.excluded}
        pinned, excluded = (tuple(mark for mark in marks if mark not in own) for marks in (row.pinned, row.excluded))
        marked = replace(self, sources=(source,), pinned=self.pinned + pinned, excluded=self.excluded + excluded)
        return replace(marked, tuned=frozenset(), **row._settings)

    def with_more_sources(self, sources: Iterable[Source]) -> "Work":
        """Further sources of the same document. A fictional sample gives way to them."""
        if self.sample:
            return self.with_sources(sources)
        return replace(self, sources=_distinct([*self.sources, *sources]))

    def without_source(self, key: str) -> "Work":
        """Without one of several sources and its marks. The references go with the first source."""
        if len(self.sources) == 1 or key not in self.keys:
            return self
        number = self.keys.index(key)
        rest = self if number else replace(self.untuned(), references={}, outside={})
        rest = replace(rest, sources=self.sources[:number] + self.sources[number + 1 :])
        return rest._with_each_mark(lambda mark: mark if mark.source in rest.keys else None)

    def with_only_source(self, key: str) -> "Work":
        """With one of several sources, and the marks in it."""
        return reduce(Work.without_source, (other for other in self.keys if other != key), self)

    def with_pages(self, key: str, pages: str) -> "Work":
        """With these pages of one source in view. Pages that hold no prose are refused."""
        source = self.sources[self.keys.index(key)]
        view = replace(source, pages=PageRange.parse(pages))
        if view.pages and not self.include_all and not replace(self, sources=(view,)).read().has_prose:
            raise InputError(
                f"{source.name}: There is no prose on {view.pages.label}, only text that is set aside, such as a "
                "bibliography or tables. Choose other pages, or switch on “Rank everything”."
            )
        return replace(self, sources=tuple(view if one is source else one for one in self.sources))

    def with_block_restored(self, source: int, block: int) -> "Work":
        """With one set-aside block of one source ranked after all."""
        changed = replace(self.sources[source], restored=self.sources[source].restored | {block})
        return replace(self, sources=(*self.sources[:source], changed, *self.sources[source + 1 :]))

    def with_item(self, item: Item) -> "Work":
        """A document of a corpus, named by its id, with its references."""
        references = {reference.name: reference.text for reference in named(item.reference_texts())}
        sources = (replace(source, name=source.name or item.id) for source in item.sources())
        return replace(self._started_on(sources), references=references, outside=item.output_texts())

    def with_sample(self, name: str) -> "Work":
        """One of the samples, with its references."""
        if name not in samples():
            raise OptionError(f"There is no sample {name!r}. Choose one from the list.")
        work = self.with_item(samples()[name])
        return replace(work, sources=tuple(replace(one, name=f"{name}.txt") for one in work.sources), sample=name)

    @property
    def is_untouched_sample(self) -> bool:
        """Whether it holds nothing of the user's own, so that a link alone can bring it back."""
        if not self.sample or self.pinned or self.excluded or self.assessors or self.focus or self.sources[0].restored:
            return False
        if self.question or self.checked or self.outside:
            return False
        has_word_lists = any(
            one.is_free_text and self.configured(method).options[name] != one.default
            for method in self.options
            for name, one in options_of(METHODS[method]).items()
        )
        return not has_word_lists and list(self.references.values()) == samples()[self.sample].reference_texts()

    def read_anew(self) -> "Work":
        """With its files read by this release. Marks follow their words; those whose words are gone are dropped."""
        sources = {source.reading.key: read_again(source, self.language) for source in self.sources}
        work = replace(self, sources=tuple(sources.values()), read_by=VERSION, saved_brief=None)
        return work._with_each_mark(lambda mark: locate(mark.text, sources[mark.source], mark.start))

    def with_option(self, method: str, name: str, value: object) -> "Work":
        """With one option of one method set by hand."""
        checked = make_method(method, **{name: value}).options[name]
        options = {**self.options, method: {**self.options.get(method, {}), name: checked}}
        return replace(
            self, options=options, tuned=self.tuned - {method} if name == METHODS[method].tuned_option else self.tuned
        )

    def with_tuned(self, method: str, value: object) -> "Work":
        """With the value that tuning on the references found for a method's `tuned_option`."""
        return replace(self.with_option(method, METHODS[method].tuned_option or "", value), tuned=self.tuned | {method})

    def untuned(self) -> "Work":
        """With the default in place of every value that has seen the references."""
        work = self
        for method in self.tuned:
            name = METHODS[method].tuned_option or ""
            work = work.with_option(method, name, make_method(method).options[name])
        return work

    def with_reference(self, name: str, text: str) -> "Work":
        """With one more reference summary, under a name that no other has."""
        (reference,) = named([Reference(unused_name(name, self.references), text)])
        return replace(self, references={**self.references, reference.name: reference.text})

    def without_reference(self, name: str) -> "Work":
        """Without the reference of this name."""
        return replace(self, references={key: text for key, text in self.references.items() if key != name})

    def with_outside(self, name: str, text: str) -> "Work":
        """With one more summary from elsewhere to compare, under a name that no other row has."""
        name = unused_name(
            system_name(name),
            {*self.outside, *comparable(), *(one.label for one in comparable().values())},
        )
        if not text.strip():
            raise InputError("The summary holds no text. Paste one, and then add it.")
        return replace(self, outside={**self.outside, name: text})

    def without_outside(self, name: str) -> "Work":
        """Without the outside summary of this name."""
        return replace(self, outside={key: text for key, text in self.outside.items() if key != name})

    def with_pin(self, mark: Mark) -> "Work":
        """With this sentence always in the brief."""
        return replace(self, pinned=(*without(self.pinned, mark), mark), excluded=without(self.excluded, mark))

    def with_removal(self, mark: Mark) -> "Work":
        """With this sentence never in the brief."""
        return replace(self, excluded=(*without(self.excluded, mark), mark), pinned=without(self.pinned, mark))

    def without_edit(self, mark: Mark) -> "Work":
        """With this sentence neither pinned nor removed."""
        return replace(self, pinned=without(self.pinned, mark), excluded=without(self.excluded, mark))

    def without_edits(self) -> "Work":
        """With no pin and no removal."""
        return replace(self, pinned=(), excluded=())

    def toggle_ranked(self, assessor: str, mark: Mark) -> "Work":
        """With this sentence at the end of an assessor's ranking, or out of it if it was in."""
        ranked = self.assessors.get(assessor, ())
        rest = without(ranked, mark)
        assessors = {**self.assessors, assessor: rest if rest != ranked else (*ranked, mark)}
        return replace(self, assessors={name: marks for name, marks in assessors.items() if marks})

    def without_assessor(self, name: str) -> "Work":
        """Without this assessor's ranking."""
        return replace(self, assessors={key: ranked for key, ranked in self.assessors.items() if key != name})

    @property
    def reading(self) -> tuple[object, ...]:
        """Everything that `read` depends on."""
        return self.sources, self.language, self.include_all

    def read(self) -> Document:
        """The document that is in view."""
        return Document.from_sources(
            replace(source, language=self.language or source.language, include_all=self.include_all)
            for source in self.sources
        )

    def configured(self, name: str) -> Method:
        """A method with the user's options, but without the focus, which belongs to the brief alone."""
        return comparable()[name](**self.options.get(name, {}))

    @property
    def brief_method(self) -> Method:
        """The method that ranks for the brief."""
        method = self.configured(self.method)
        if self.focus and self.focus_by_meaning and "meaning" in method.options:
            method = make_method(method, meaning=True)
        return make_method(method, focus=self.focus) if method.takes_focus() else method

    @property
    def brief_choices(self) -> tuple[object, ...]:
        """Everything that the brief depends on."""
        return self.reading, self.brief_method, self.length, self.pinned, self.excluded

    @property
    def contenders(self) -> Contenders:
        """The methods to compare. A tuned value has seen the references, so the default stands in for it."""
        if not self.compared:
            raise OptionError("No method is chosen. Click one or more above.")
        fair = self.untuned()
        return {name: fair.configured(name) for name in self.compared}

    def protocol_for(self, document: Document) -> Protocol:
        """The chosen protocol, at the user's own length if they set one."""
        fixed = Protocol(self.protocol).takes_length and self.length.unit is not None
        return Protocol(self.protocol, self.length.budget(document) if fixed else None, self.scorer, self.similarity)

    def all_references(self, document: Document) -> tuple[Reference, ...]:
        """The written references, then each assessor's ranking."""
        rankings = {name: marked(marks, document) for name, marks in self.assessors.items()}
        return named(
            [
                *(Reference(name, text) for name, text in self.references.items()),
                *(Reference.from_ranking(name, document, ranked) for name, ranked in rankings.items() if ranked),
            ]
        )

    @property
    def marks(self) -> set[Mark]:
        """Every pinned, removed or ranked sentence."""
        return {*self.pinned, *self.excluded, *(mark for ranked in self.assessors.values() for mark in ranked)}

    def marks_out_of_view(self, document: Document) -> int:
        """How many marks lie on other pages, or in text that is set aside."""
        return sum(not mark.sentences(document) for mark in self.marks)

    def _with_each_mark(self, moved: Callable[[Mark], Mark | None]) -> "Work":
        def each(marks: Marks) -> Marks:
            return tuple(filter(None, map(moved, marks)))

        assessors = {name: kept for name, marks in self.assessors.items() if (kept := each(marks))}
        return replace(self, pinned=each(self.pinned), excluded=each(self.excluded), assessors=assessors)


def _distinct(sources: Iterable[Source]) -> tuple[Source, ...]:
    found: dict[str, Source] = {}
    for source in sources:
        found.setdefault(source.reading.key, source)
    if sum(len(source.data or b"") for source in found.values()) > MAX_OPEN_BYTES:
        raise LimitError(f"The files are larger than {MAX_OPEN_BYTES // MEGABYTE} MB together. Open fewer at a time.")
    return tuple(found.values())

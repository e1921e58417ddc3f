"""A summary, with its signature and its plain forms."""

from dataclasses import asdict, dataclass, replace
from typing import TYPE_CHECKING, Any

from summarizer.document import Document
from summarizer.document.spans import Sentence
from summarizer.methods.base import Method, Ranking
from summarizer.summary.length import Length
from summarizer.version import FORMAT_VERSION, VERSION

if TYPE_CHECKING:
    import pandas as pd


@dataclass(frozen=True, eq=False)
class Summary:
    """The sentences that were selected from a document, with the ranking that chose them."""

    document: Document
    method: Method
    ranking: Ranking[Any]
    length: Length
    selected: tuple[int, ...]  # sentence indices, in document order
    pinned: tuple[int, ...]
    excluded: tuple[int, ...]
    notices: tuple[str, ...]
    saved_signature: str | None = None  # of a brief that is shown as it was saved
    headings: bool = False  # whether exports put its sentences under their sections' headings

    def __repr__(self) -> str:
        return f"Summary({self.signature!r}, selected={self.selected})"

    def __str__(self) -> str:
        return self.text

    @property
    def text(self) -> str:
        """The selected sentences in document order, one a line."""
        return "\n".join(self.document.lines[index] for index in self.selected)

    @property
    def sentences(self) -> list[Sentence]:
        """The selected sentences, in document order."""
        return [self.document.sentences[index] for index in self.selected]

    @property
    def words(self) -> int:
        """Its length."""
        return int(self.document.lengths[list(self.selected)].sum())

    def under_headings(self) -> "Summary":
        """The same summary, which the text, Markdown, Word and HTML exports give under its section headings."""
        return replace(self, headings=True)

    def passed_over(self, index: int) -> bool:
        """Whether a sentence was left out although one that ranks lower was taken."""
        ranks = self.ranking.ranks
        taken = (other for other in self.selected if other not in self.pinned)
        return index not in self.selected and any(ranks[other] > ranks[index] for other in taken)

    @property
    def heading(self) -> str:
        """What it is a summary of, with the pages if those are not all."""
        return f"Summary of {self.document.name}{self.document.scope}"

    @property
    def caption(self) -> str:
        """Its size beside the document's."""
        document = self.document
        return f"{len(self.selected):,} of {len(document):,} sentences · {self.words:,} of {document.words:,} words"

    @property
    def signature(self) -> str:
        """Everything but the document that is needed to make this summary again."""
        if self.saved_signature:
            return self.saved_signature
        parts = [self.method.signature, self.length.signature(self.document)]
        for name, indices in (("pin", self.pinned), ("exclude", self.excluded)):
            if indices:
                parts.append(f"{name}:{','.join(map(str, indices))}")
        if self.document.part:
            parts.append(self.document.part)
        if self.document.page_ranges:
            ranges = (self.document.page_ranges.get(source.name or "", "all") for source in self.document.sources)
            parts.append(f"pages:{';'.join(map(str, ranges))}")
        if any(source.restored for source in self.document.sources):
            blocks = (",".join(map(str, sorted(source.restored))) for source in self.document.sources)
            parts.append(f"restore:{';'.join(blocks)}")
        if any(source.include_all for source in self.document.sources):
            parts.append("include:all")
        return sign(*parts, language=self.document.language)

    def to_frame(self) -> "pd.DataFrame":
        """One row for every sentence of the document, with its score, its rank and whether it is `selected`."""
        import pandas as pd

        return pd.json_normalize(self._sentence_rows(), sep="_")

    def _sentence_rows(self) -> list[dict[str, Any]]:
        ranking, selected = self.ranking, set(self.selected)
        return [
            {
                **sentence.to_dict(),
                "score": score,
                "rank": rank,
                "selected": sentence.index in selected,
                **self.method.sentence_fields(ranking, sentence.index),
            }
            for sentence, score, rank in zip(
                self.document.sentences, ranking.scores.tolist(), ranking.ranks.tolist(), strict=True
            )
        ]

    def to_dict(self) -> dict[str, Any]:
        """Everything, as docs/formats.md describes the JSON export."""
        document = self.document
        return {
            "format_version": FORMAT_VERSION,
            "signature": self.signature,
            "method": self.method.name,
            "options": self.method.options,
            "language": document.language,
            "title": document.title,
            "text": document.text,
            "summary": self.text,
            "notices": list(self.notices),
            "sentences": self._sentence_rows(),
            "skipped": [asdict(span) for span in document.skipped],
            "pages": {name: str(pages) for name, pages in document.page_ranges.items()},
        }


def sign(*parts: str, language: str) -> str:
    """A signature of these parts, the language and the release."""
    return "|".join([*parts, f"lang:{language}", f"version:{VERSION}"])

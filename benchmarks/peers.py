"""Speed and strength beside sumy and lede, and the closed form beside enumeration. Needs the benchmark group."""

import gc
import re
import time
from collections.abc import Callable
from statistics import fmean, median, quantiles
from typing import Any

import numpy as np

import summarizer
from benchmarks.common import as_text, in_fresh_process, parser_for, print_table, prose, rows_of
from summarizer.evaluation.protocols import Protocol
from summarizer.evaluation.rouge import Tokenized, score
from summarizer.languages import ENGLISH
from summarizer.languages.sentences import sentence_spans
from summarizer.methods.edmundson import Edmundson
from summarizer.methods.evidence.frame import Frame
from summarizer.options import options_of
from tests.methods.enumeration import enumerated_opinions

BASELINES = ("edmundson", "lexrank", "textrank", "sumbasic")
SUMY = "sumy's four"
REPEATS = 21
_WARM_UP = "Rain filled the river. The river flooded the town. The town built a wall. The wall held the river back."


class SumyTokenizer:
    """Stands in for sumy's own, which needs a download."""

    language = "english"

    def to_sentences(self, paragraph: str) -> list[str]:
        return [paragraph[start:end] for start, end in sentence_spans(paragraph, ENGLISH)]

    def to_words(self, sentence: str) -> list[str]:
        return re.findall(r"[^\W\d_]+(?:['-][^\W\d_]+)*", sentence)


def sumy_method(name: str) -> Any:
    """With its stemmer and stop words, and for Edmundson our cue words."""
    from sumy.nlp.stemmers import Stemmer
    from sumy.summarizers import edmundson, lex_rank, sum_basic, text_rank
    from sumy.utils import get_stop_words

    kinds = (
        edmundson.EdmundsonSummarizer,
        lex_rank.LexRankSummarizer,
        text_rank.TextRankSummarizer,
        sum_basic.SumBasicSummarizer,
    )
    method = kinds[BASELINES.index(name)](Stemmer("english"))
    method.stop_words = method.null_words = get_stop_words("english")
    cues = options_of(Edmundson)
    method.bonus_words, method.stigma_words = (str(cues[kind].default).split() for kind in ("bonus", "stigma"))
    return method


def _sumy_four(text: str) -> None:
    from sumy.parsers.plaintext import PlaintextParser

    document = PlaintextParser.from_string(text, SumyTokenizer()).document
    for name in BASELINES:
        sumy_method(name)(document, 7)


def _our_four(text: str) -> None:
    document = summarizer.Document.from_text(text)
    for name in BASELINES:
        summarizer.summarize(document, name, sentences=7)


def _lede(text: str) -> None:
    import lede

    lede.summarize(text, max_length=900)


JOBS: dict[str, Callable[[str], object]] = {
    SUMY: _sumy_four,
    "our four": _our_four,
    "lede": _lede,
    "evidence": lambda text: summarizer.summarize(text, "evidence"),
    "coverage": lambda text: summarizer.summarize(text, "coverage"),
    "gist": lambda text: summarizer.summarize(text, "gist"),
}


def seconds(job: str, text: str) -> float:
    JOBS[job](_WARM_UP)  # pays for the imports
    gc.collect()
    start = time.perf_counter()
    JOBS[job](text)
    return time.perf_counter() - start


def _ratio(rounds: list[dict[str, float]], job: str, other: str, digits: int) -> str:
    """Taken round by round: a shared machine changes speed, and two medians may come from different spells."""
    low, middle, high = quantiles(one[job] / one[other] for one in rounds if job in one)
    return f"{middle:.{digits}f} ({low:.{digits}f} to {high:.{digits}f})"


def print_speed(text: str) -> None:
    # The jobs take turns, so that a slow spell of the machine falls on all. sumy takes every third turn.
    rounds = [
        {job: in_fresh_process(seconds, job, text) for job in JOBS if job != SUMY or turn % 3 == 0}
        for turn in range(REPEATS)
    ]
    against = {"our four": f"{_ratio(rounds, SUMY, 'our four', 0)} times as fast as sumy's"}
    against |= {job: f"{_ratio(rounds, job, 'lede', 2)} of lede's time" for job in ("evidence", "coverage", "gist")}
    times = {job: median(one[job] for one in rounds if job in one) for job in JOBS}
    rows = [
        {"Job": job, "Time": f"{1000 * times[job]:,.0f} ms", "Against its peer": against.get(job, "")} for job in JOBS
    ]
    print_table("From raw text to summary on 1,000 sentences; medians of fresh processes, with quartiles", rows)


def sumy_order(name: str, document: summarizer.Document) -> np.ndarray:
    """sumy's ranking of our own sentences, with the same title, headings and paragraphs."""
    from sumy.models.dom import ObjectDocumentModel, Paragraph, Sentence

    tokenizer = SumyTokenizer()
    ranked: list[int] = []
    sentences = [Sentence(line, tokenizer) for line in document.lines]
    paragraphs, headings = [], [Sentence(document.title or "", tokenizer, is_heading=True)]
    for paragraph in document.paragraphs:
        if paragraph.sentences:
            paragraphs.append(Paragraph([*headings, *(sentences[index] for index in paragraph.sentences)]))
            headings = []
        elif paragraph.block.role == "heading":
            headings.append(Sentence(paragraph.block.text, tokenizer, is_heading=True))

    def keep_order(infos: list[Any]) -> list[Any]:
        ranked.extend(info.order for info in infos)
        return infos

    sumy_method(name)(ObjectDocumentModel(paragraphs), keep_order)
    return np.array(ranked)


def print_strength(rows: list[dict[str, Any]]) -> None:
    ours, protocol, table = summarizer.evaluate(rows, BASELINES).means("rouge1"), Protocol(), []
    for name in BASELINES:
        theirs = []
        for row in rows:
            document = summarizer.Document.from_text(row["text"], row["title"])
            extract = protocol.cut(document, sumy_order(name, document), protocol.budget(document, row["references"]))
            references = [protocol.prepare(text, document) for text in row["references"]]
            theirs.append(score(Tokenized(extract.text, ENGLISH), references)["rouge1"].f1)
        gain = ours[name]["f1"] - fmean(theirs)
        table.append({"Method": name, "sumy's": f"{100 * fmean(theirs):.1f}", "Ours": f"{100 * gain:+.1f}"})
    print_table("ROUGE-1 F1 on gum at equal length", table)


def print_rouge(sentences: list[str]) -> None:
    texts, rounds = ["\n".join(sentences[:600]), "\n".join(sentences[600:1200])], []
    for _ in range(REPEATS):
        start = time.perf_counter()
        for text in texts:
            summarizer.Document.from_text(text)
        read = time.perf_counter()
        summarizer.rouge(texts[0], texts[1])
        rounds.append({"read": read - start, "rouge": time.perf_counter() - read})
    row = {name: f"{1000 * median(one[name] for one in rounds):.0f} ms" for name in ("read", "rouge")}
    print_table("ROUGE on two texts of 600 lines", [row | {"Ratio": _ratio(rounds, "rouge", "read", 1)}])


def print_closed_form(text: str) -> None:
    document, rows = summarizer.Document.from_text(text), []
    for size in (10, 25, 50, 100, 150, 200):
        kept = summarizer.summarize(document, "evidence", size=size).ranking.explanation.kept
        counts = document.terms.counts[:, kept]
        start = time.perf_counter()
        frame = Frame(counts)
        frame.opinions(np.arange(len(document)))
        middle = time.perf_counter()
        listed = "not run"
        if frame.total < 300_000:
            enumerated_opinions(counts.toarray().astype(int).tolist())
            listed = f"{1000 * (time.perf_counter() - middle):,.0f} ms"
        rows.append(
            {
                "Kept words": size,
                "Events": f"{frame.total:,}",
                "Closed form": f"{1000 * (middle - start):.0f} ms",
                "Enumeration": listed,
            }
        )
    print_table(f"Every opinion of a {len(document)}-sentence article", rows)


def main() -> None:
    corpora = parser_for(__doc__).parse_args().corpora
    gum = rows_of(corpora, "gum")
    print_speed(as_text(prose(corpora, 1000)))
    print_rouge(prose(corpora, 1200))
    print_strength(gum)
    print_closed_form(gum[0]["text"])


if __name__ == "__main__":
    main()

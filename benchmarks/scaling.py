"""Time and memory at ten times the usual size, for each format and for outline, ask and check; and a large digest."""

import io
import tempfile
import textwrap
import time
from collections.abc import Callable
from email.message import EmailMessage
from html import escape
from pathlib import Path

import msgforge
import pptx

import summarizer
from benchmarks.common import as_text, in_fresh_process, parser_for, peak_megabytes, print_table, prose, rows_of
from summarizer.explore.original import original_page
from tests import builders
from tests.readers.test_books import epub, odt

SIZES = (1000, 10_000)


def as_pdf(sentences: list[str]) -> bytes:
    lines = textwrap.wrap(" ".join(sentences), 100)
    return builders.pdf(*(builders.column(lines[start : start + 48]) for start in range(0, len(lines), 48)))


def _slides(sentences: list[str]) -> bytes:
    deck, content = pptx.Presentation(), io.BytesIO()
    for start in range(0, len(sentences), 10):
        deck.slides.add_slide(deck.slide_layouts[1]).placeholders[1].text = "\n".join(sentences[start : start + 10])
    deck.save(content)
    return content.getvalue()


def _mail(sentences: list[str]) -> bytes:
    message = EmailMessage()
    message["Subject"] = "Notes"
    message.set_content(as_text(sentences))
    return bytes(message)


def _captions(sentences: list[str]) -> bytes:
    times = (f"{n // 3600:02}:{n // 60 % 60:02}:{n % 60:02},000" for n in range(len(sentences)))
    return "".join(f"1\n{at} --> {at}\n{line}\n\n" for at, line in zip(times, sentences, strict=True)).encode()


FILES: dict[str, Callable[[list[str]], bytes]] = {
    "pdf": as_pdf,
    "pptx": _slides,
    "odt": lambda sentences: odt("".join(f"<text:p>{escape(line)}</text:p>" for line in sentences)),
    "epub": lambda sentences: epub(last="</p><p>".join(map(escape, sentences))),
    "eml": _mail,
    "msg": lambda sentences: msgforge.Message(subject="Notes", text_body=as_text(sentences)).as_bytes(),
    "srt": _captions,
}
STEPS: dict[str, Callable[[summarizer.Document], object]] = {
    "outline": summarizer.outline,
    "ask, by words": lambda document: summarizer.ask(document, "Who pays for the work?", meaning=False),
    "ask, the first by meaning": lambda document: summarizer.ask(document, "Who pays for the work?"),
    "check 20 sentences, by words": lambda document: summarizer.check(
        document, "\n\n".join(f"In 1987, {line}" for line in document.lines[:20]), meaning=False
    ),
}


def cost(job: str, small: Path, path: Path) -> tuple[float, float]:
    """Seconds, and megabytes over those of a tiny file. A step's time is without the reading."""
    step = STEPS.get(job, lambda document: None)
    step(summarizer.read(small))
    before, start = peak_megabytes(), time.perf_counter()
    document = summarizer.read(path)
    start = time.perf_counter() if job in STEPS else start
    step(document)
    return time.perf_counter() - start, peak_megabytes() - before


def print_growth(corpora: Path, folder: Path) -> None:
    sentences, rows = prose(corpora, max(SIZES)), []
    for job in (*FILES, *STEPS):
        make = FILES.get(job, lambda some: as_text(some).encode())
        small, *paths = (folder / f"{size}.{job if job in FILES else 'txt'}" for size in (30, *SIZES))
        for path in (small, *paths):
            path.write_bytes(make(sentences[: int(path.stem)]))
        costs = [in_fresh_process(cost, job, small, path) for path in paths]
        cells = {
            f"{size:,} sentences": f"{one[0]:.2f} s, {one[1]:.0f} MB" for size, one in zip(SIZES, costs, strict=True)
        }
        rows.append(
            {
                "Job": f"read .{job}" if job in FILES else job,
                **cells,
                "Time grows": f"{costs[1][0] / costs[0][0]:.1f} times",
            }
        )
    print_table("Memory is what the document adds", rows)


def digest_cost(folder: Path) -> tuple[float, float]:
    start = time.perf_counter()
    summarizer.export(summarizer.digest(folder), "md")
    return time.perf_counter() - start, peak_megabytes()


def print_digest(corpora: Path, folder: Path) -> None:
    texts, rows = [row["text"] for row in rows_of(corpora, "billsum")], []
    for count in (70, 700):
        for number in range(count):
            (folder / f"{number}.txt").write_text(texts[number % 70], encoding="utf-8")
        seconds, megabytes = in_fresh_process(digest_cost, folder)
        rows.append({"Files": count, "Time": f"{seconds:.1f} s", "Peak memory": f"{megabytes:.0f} MB"})
    print_table("A digest of bills, in one process", rows)


def print_first_page(corpora: Path) -> None:
    document = builders.opened(as_pdf(prose(corpora, 24_000)), "long.pdf")
    start = time.perf_counter()
    original_page(document, 250)
    row = {"Pages": document.sources[0].page_count, "The first page shown": f"{time.perf_counter() - start:.2f} s"}
    print_table("An original page", [row])


def main() -> None:
    corpora = parser_for(__doc__).parse_args().corpora
    for report in (print_growth, print_digest):
        with tempfile.TemporaryDirectory() as folder:
            report(corpora, Path(folder))
    print_first_page(corpora)


if __name__ == "__main__":
    main()

"""Whether the text that PDFium finds inside a sentence's boxes is that sentence, and little else."""

import argparse
import os
import unicodedata
from collections import Counter
from pathlib import Path

import pypdfium2 as pdfium

import summarizer
from benchmarks.common import print_table
from summarizer.document import Sentence

LEAST_FOUND, MOST_EXTRA = 0.98, 0.05  # shares of the sentence's letters and digits


def letters(text: str) -> Counter[str]:
    return Counter(filter(str.isalnum, unicodedata.normalize("NFKD", text).casefold()))


def boxed_text(sentence: Sentence, pages: list[tuple[pdfium.PdfTextPage, float, float]]) -> str:
    parts = []
    for box in sentence.boxes:
        page, left, top = pages[box.page - 1]
        parts.append(page.get_text_bounded(left + box.left, top - box.bottom, left + box.right, top - box.top))
    return " ".join(parts)


def outcomes(path: Path) -> list[bool]:
    """For each sentence, whether its boxes are right."""
    sentences = summarizer.read(path).sentences
    with pdfium.PdfDocument(path) as pdf:
        pages = [(page.get_textpage(), page.get_bbox()[0], page.get_bbox()[3]) for page in pdf]
        pairs = [(letters(sentence.text), letters(boxed_text(sentence, pages))) for sentence in sentences]
    return [
        (wanted & found).total() >= LEAST_FOUND * wanted.total()
        and (found - wanted).total() <= MOST_EXTRA * wanted.total()
        for wanted, found in pairs
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("documents", type=Path, help="a folder of PDFs")
    os.environ["PATH"] = ""  # hides Tesseract, as a scanned page has no text to compare with
    by_file = {}
    for path in sorted(parser.parse_args().documents.glob("*.pdf")):
        try:
            by_file[path.name] = outcomes(path)
        except summarizer.SummarizerError as error:
            print(f"Left out: {error}")
    worst = sorted(by_file, key=lambda name: sum(by_file[name]) / len(by_file[name]))[:3]
    groups = {f"All {len(by_file)} PDFs": [one for each in by_file.values() for one in each]}
    groups |= {name: by_file[name] for name in worst}
    rows = [
        {"File": name, "Sentences": len(all_), "Right": f"{sum(all_) / len(all_):.1%}"} for name, all_ in groups.items()
    ]
    print_table("Sentences whose boxes are right, and the three worst files", rows)


if __name__ == "__main__":
    main()

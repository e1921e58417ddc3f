"""XQuAD's articles, printed as PDFs by Chromium and by LibreOffice: how many sentences come back exactly as typed."""

import re
import subprocess
from collections import Counter
from html import escape
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

import summarizer
from benchmarks.common import parser_for, print_table, rows_of
from tests.browser import driver
from tests.programs import font, program

FONTS = {"hi": "Lohit Devanagari", "th": "Loma", "zh": "Noto Sans CJK SC"}
PROGRAMS = "Chromium", "LibreOffice"
_UNPRINTED = re.compile("[\u200e\u200f\u202a-\u202e]")  # marks of direction


def markup(text: str, language: str) -> str:
    direction, family = "rtl" if language == "ar" else "ltr", font(FONTS.get(language, "DejaVu Sans"))
    body = "".join(f'<p dir="{direction}">{escape(line)}</p>' for line in text.splitlines() if line.strip())
    return f'<html><meta charset="utf-8"><style>p {{font-family: "{family}"}}</style><body lang="{language}">{body}'


def print_all(pages: list[Path], folder: Path) -> None:
    with sync_playwright() as playwright:
        tab = driver.launch(playwright).new_page()
        for page in pages:
            tab.goto(page.as_uri())
            margin = dict.fromkeys(("left", "right", "top", "bottom"), "2cm")
            tab.pdf(path=folder / "Chromium" / f"{page.stem}.pdf", margin=margin)
    office = [program("soffice", "libreoffice"), f"-env:UserInstallation={(folder / 'office').as_uri()}", "--headless"]
    for start in range(0, len(pages), 100):  # it stops silently in a longer list
        flags = ["--infilter=HTML (StarWriter)", "--convert-to", "pdf", "--outdir", str(folder / "LibreOffice")]
        subprocess.run([*office, *flags, *pages[start : start + 100]], check=True, capture_output=True)


def main() -> None:
    rows = rows_of(parser_for(__doc__).parse_args().corpora, "xquad")
    typed, exact = Counter[str](), Counter[tuple[str, str]]()
    with TemporaryDirectory() as name:
        pages = [Path(name, f"{number}.html") for number in range(len(rows))]
        for page, row in zip(pages, rows, strict=True):
            page.write_text(markup(row["text"], row["language"]), encoding="utf-8")
        print_all(pages, Path(name))
        for page, row in zip(pages, rows, strict=True):
            sentences = summarizer.Document.from_text(_UNPRINTED.sub("", row["text"])).lines
            typed[row["language"]] += len(sentences)
            for printer in PROGRAMS:
                read = set(summarizer.read(Path(name, printer, f"{page.stem}.pdf")).lines)
                exact[printer, row["language"]] += sum(map(read.__contains__, sentences))
    table = [
        {"Printed by": printer} | {code: f"{exact[printer, code] / typed[code]:.0%}" for code in sorted(typed)}
        for printer in PROGRAMS
    ]
    print_table("Sentences that are read exactly as typed", table)


if __name__ == "__main__":
    main()

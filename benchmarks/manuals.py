"""Debian's manuals as PDFs, against the web pages that are made from the same sources: sentences and their sections."""

import argparse
import gzip
import re
import subprocess
import unicodedata
from collections import Counter
from collections.abc import Iterator
from difflib import SequenceMatcher
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import lxml.html

import summarizer
from benchmarks.common import print_table

PACKAGES = (
    "bzip2-doc dbconfig-common debian-edu-doc-en debian-faq debian-history debian-policy debian-reference-en "
    "debmake-doc developers-reference gnu-standards gnucash-docs installation-guide-amd64 maint-guide "
    "r-doc-html r-doc-pdf"
)
# Each PDF under usr/share, with its web pages beside it.
MANUALS = {
    "Used to adjust the rules": {
        "R/doc/manual/R-intro.pdf": "R-intro.html",
        "R/doc/manual/R-admin.pdf": "R-admin.html",
        "doc/bzip2/manual.pdf": "manual.html",
        "doc/debian/FAQ/debian-faq.en.pdf": "*.en.html",
        "doc/debian-policy/policy.pdf": "policy.html/*.html",
        "doc/debian-policy/fhs/fhs-3.0.pdf": "fhs-3.0.html",
        "doc/gnucash-docs/gnucash-guide-en.pdf": "gnucash-guide-en/*.html",
        "doc/gnucash-docs/gnucash-help-de.pdf": "gnucash-help-de/*.html",
        "doc/installation-guide-amd64/en/install.en.pdf": "*.html",
        "doc/maint-guide/maint-guide.en.pdf": "html/*.html",
    },
    "Held out": {
        "R/doc/manual/R-data.pdf": "R-data.html",
        "R/doc/manual/R-exts.pdf": "R-exts.html",
        "debian-reference/debian-reference.en.pdf": "*.en.html",
        "developers-reference/developers-reference.pdf": "*.html",
        "doc/dbconfig-common/dbconfig-common.pdf": "dbconfig-common.html/*.html",
        "doc/debian-edu-doc-en/debian-edu-bookworm-manual.pdf": "debian-edu-bookworm-manual.html",
        "doc/debian-history/docs/project-history.en.pdf": "*.en.html",
        "doc/debmake-doc/debmake-doc.en.pdf": "html/*.en.html",
        "doc/gnu-standards/maintain.pdf": "maintain.html",
        "doc/gnucash-docs/gnucash-guide-it.pdf": "gnucash-guide-it/*.html",
    },
}
# These are sought among the tags and the classes around an element.
_NO_TEXT = re.compile(r"footnote|\btable\b|toc|nav|header|legalnotice|sidebar|copyright|\btitle\b")
_NO_SECTION = re.compile(r"\btable\b|footnote|sidebar|\b(?:note|tip|warning|important|caution)\b")
_UTF_8 = lxml.html.HTMLParser(encoding="utf-8")
_LINK = "¤"  # marks one, as the PDF words it otherwise
_PLAIN_END = re.compile(r"(?<=[a-z]{3}[.?!]) (?=[A-Z][a-z])")
_PLAIN_SENTENCE = re.compile(rf"(?!.*(?:{_LINK}|[.?!]\W* ))(?=(?:\S+ ){{7}})[A-Z].*[a-z]\.")
_CHAPTER = re.compile(r"^(?:Chapter|Appendix|Kapitel|Capitolo|Part)\s+\w+\.?")


class Written(NamedTuple):
    sentence: str
    heading: str


def letters(text: str) -> str:
    return "".join(filter(str.isalpha, unicodedata.normalize("NFKD", text).casefold()))


def plain_sentences(page: Path) -> Iterator[Written]:
    """Those of eight words or more, with no link and no doubt about their ends. None of our readers is used."""
    heading = ""
    root = lxml.html.fromstring(page.read_bytes(), parser=_UTF_8)
    for element in root.iter("p", "h1", "h2", "h3", "h4", "h5", "h6"):
        around = " ".join(f"{one.tag} {one.get('class', '')}" for one in (element, *element.iterancestors()))
        if element.tag != "p":
            heading = heading if _NO_SECTION.search(around) else " ".join(element.text_content().split())
        elif not (_NO_TEXT.search(around) or element.xpath(".//pre|.//div")):
            for link in element.findall(".//a[@href]"):
                link.text = _LINK
            pieces = _PLAIN_END.split(" ".join(element.text_content().split()))
            yield from (Written(piece, heading) for piece in pieces if _PLAIN_SENTENCE.fullmatch(piece))


def is_the_same_heading(written: str, read: str) -> bool:
    """Apart from its number, and a word such as "Chapter"."""
    wanted, found = letters(_CHAPTER.sub("", written)), letters(read)
    is_its_end = found.endswith(wanted) and len(found) - len(wanted) <= 9
    return is_its_end or SequenceMatcher(None, wanted, found).ratio() >= 0.85


def tally(pdf: Path, pages: list[Path]) -> Counter[str]:
    read = {letters(sentence.text): sentence for sentence in summarizer.read(pdf).sentences}
    written = [one for page in pages for one in plain_sentences(page)]
    times = Counter(letters(one.sentence) for one in written)
    counts: Counter[str] = Counter()
    for sentence, heading in (one for one in written if times[letters(one.sentence)] == 1):
        counts["sentences"] += 1
        if found := read.get(letters(sentence)):
            counts["whole"] += 1
            counts["under a heading"] += bool(heading)
            counts["section"] += bool(heading) and is_the_same_heading(heading, found.section or "")
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("packages", type=Path, help=f"a folder with Debian 12's `apt-get download {PACKAGES}`")
    packages, rows = parser.parse_args().packages, []
    with TemporaryDirectory() as folder:
        for name in PACKAGES.split():
            subprocess.run(["dpkg", "--extract", *packages.glob(f"{name}_*.deb"), folder], check=True)
        for group, manuals in MANUALS.items():
            counts: Counter[str] = Counter()
            for name, pages in manuals.items():
                if not (pdf := Path(folder, "usr/share", name)).exists():
                    pdf.write_bytes(gzip.decompress(pdf.with_suffix(".pdf.gz").read_bytes()))
                counts += tally(pdf, sorted(pdf.parent.glob(pages)))
            whole, section = counts["whole"] / counts["sentences"], counts["section"] / counts["under a heading"]
            row = {"Manuals": group, "Sentences": f"{counts['sentences']:,}"}
            rows.append(row | {"Whole": f"{whole:.1%}", "Section right": f"{section:.1%}"})
    print_table("Ten manuals in each row", rows)


if __name__ == "__main__":
    main()

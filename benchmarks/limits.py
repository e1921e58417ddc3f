"""How quickly, and in how much memory, the command line's readers refuse a bad file."""

import io
import tempfile
import time
import zipfile
from pathlib import Path

import summarizer
from benchmarks.common import in_fresh_process, peak_megabytes, print_table
from tests import builders

_LINE = "The harbour board met on Monday to discuss the state of the channel and the pier, which has silted up"


def _word_file(paragraphs: int, text: str) -> bytes:
    plain = zipfile.ZipFile(io.BytesIO(builders.docx(("MARK", None))))
    parts = {name: plain.read(name) for name in plain.namelist()}
    body = "</w:t></w:r></w:p><w:p><w:r><w:t>".join([text] * paragraphs)
    return builders.zipped(parts | {"word/document.xml": parts["word/document.xml"].replace(b"MARK", body.encode())})


def bad_files() -> dict[str, bytes]:
    page, paragraph = builders.column([_LINE] * 52), f"{_LINE}. " * 10
    return {
        "over-50-MB.txt": b"word " * 11_000_000,
        "49-MB.txt": "café ".encode("cp1252") * 10_200_000,
        "49-MB.html": f"<p>{paragraph}</p>".encode() * 49_000,
        "49-MB.rtf": b"{\\rtf1 " + f"{paragraph}\\par ".encode() * 49_000 + b"}",
        "6-million-characters.md": f"{paragraph}\n\n".encode() * 6000,
        "6-million-characters.docx": _word_file(6000, paragraph),
        "6-million-characters.pdf": builders.pdf(*[page] * 1200),
        "60000-sentences.txt": b"The boat left. " * 60_000,
        "60000-one-word-lines.txt": b"Go!\n" * 60_000,
        "60000-sentences.html": b"<p>The boat left.</p>" * 60_000,
        "60000-sentences.rtf": b"{\\rtf1 " + b"The boat left.\\par " * 60_000 + b"}",
        "60000-sentences.docx": _word_file(60_000, "The boat left."),
        "2-million-lines.txt": b"a\n" * 2_000_000,
        "2001-pages.pdf": builders.pdf(*[page[:1]] * 2001),
        "unpacks-to-900-MB.docx": builders.zipped({"word/media/a.png": bytes(900 * 2**20)}),
        "30-MB-of-XML.docx": builders.zipped({"word/document.xml": b" " * 30 * 2**20}),
        "unpacks-to-900-MB.pptx": builders.zipped({"ppt/media/a.png": bytes(900 * 2**20)}),
        "30-MB-of-XML.odt": builders.zipped({"content.xml": b" " * 30 * 2**20}),
        "30-MB-of-XML.epub": builders.zipped({"META-INF/container.xml": b"", "a.xhtml": b" " * 30 * 2**20}),
        "6-million-characters.eml": b"Subject: Silt\n\n" + f"{paragraph}\n\n".encode() * 6000,
        "60000-cues.srt": b"1\n00:00:01,000 --> 00:00:02,000\nThe boat left.\n\n" * 60_000,
        "empty.txt": b"",
        "cut-off.pdf": builders.pdf(page)[:500],
        "password.pdf": builders.pdf(page, encrypt="secret"),
        "scan.pdf": builders.pdf(*["image"] * 300),
        "really-a-pdf.docx": builders.pdf(page),
    }


def refusal(path: Path) -> dict[str, str]:
    start = time.perf_counter()
    try:
        summarizer.read(path)
        message = "NOT REFUSED"
    except summarizer.SummarizerError as error:
        message = str(error).partition(": ")[2].partition(". ")[0]
    cost = {"Time": f"{time.perf_counter() - start:.1f} s", "Peak memory": f"{peak_megabytes():.0f} MB"}
    return {"File": path.name, **cost, "Message": message}


def main() -> None:
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        for name, data in bad_files().items():
            Path(folder, name).write_bytes(data)
            rows.append(in_fresh_process(refusal, Path(folder, name)))
    print_table("Refusals, each in a fresh process, imports included", rows)


if __name__ == "__main__":
    main()

"""From a path to bytes and from bytes to text, within the limit on a file's size."""

import codecs
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from summarizer.errors import InputError, LimitError, naming

MEGABYTE = 2**20
MAX_FILE_BYTES = 50 * MEGABYTE


def check_size(size: int, limit: int = MAX_FILE_BYTES) -> None:
    """Refuse a file that is past the limit."""
    if size > limit:
        raise LimitError(f"The file is larger than {limit // MEGABYTE} MB. Split it into smaller files.")


def load_bytes(path: str | os.PathLike[str], limit: int = MAX_FILE_BYTES) -> bytes:
    """The content of a file that is within the limit."""
    with naming(str(path)):
        try:
            check_size(size := Path(path).stat().st_size, limit)
            with Path(path).open("rb") as file:
                data = file.read() if size else file.read(limit + 1)  # a pipe has no size to check first
        except OSError as error:
            raise InputError(f"{error.strerror}. Check that the path leads to a file you may read.") from error
        check_size(len(data), limit)
        return data


@contextmanager
def whole_file(kind: str, suffix: str) -> Iterator[None]:
    """Turn any failure to read a file of this kind into an error with its remedy."""
    try:
        yield
    except InputError:
        raise
    except Exception as error:  # zip, zlib and the XML parser each raise their own kinds
        raise InputError(
            f"This is not a whole {kind} file: it is cut off, damaged or of another format. Save it again as {suffix}."
        ) from error


def decode(data: bytes, declared: str | None = None) -> str:
    """The text in these bytes, whatever its encoding. One that the file declares is preferred where it fits."""
    import chardet

    if declared and not data.isascii():
        with suppress(UnicodeError):  # saving a page again leaves its declaration, and nothing is UTF-8 by chance
            return data.decode("utf-8-sig")
    if declared:
        with suppress(UnicodeError, LookupError):
            # Pages that declare Latin-1 or ASCII mean Windows' superset, or were saved again in another encoding.
            if codecs.lookup(declared).name not in ("iso8859-1", "cp1252", "ascii", "utf-16"):
                return data.decode(declared)
    encoding = chardet.detect(
        data, max_bytes=MAX_FILE_BYTES, encoding_era=chardet.EncodingEra.MODERN_WEB, prefer_superset=True
    )["encoding"]
    try:
        return data.decode(encoding or "undefined")
    except (UnicodeError, LookupError) as error:
        raise InputError(
            "This is not text in an encoding that could be recognised. Save it as UTF-8 with a BOM, or paste the text."
        ) from error


def notices_of(unread: Mapping[str, object]) -> tuple[str, ...]:
    """One for each kind of content that a file has and its reader leaves out. The keys read like "Comments were"."""
    return tuple(f"{what} not read." for what, found in unread.items() if found)

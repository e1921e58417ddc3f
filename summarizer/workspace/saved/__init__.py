"""Work as one versioned JSON file. docs/formats.md has the schema."""

import json
from pathlib import PurePath

from summarizer.errors import InputError, LimitError, SummarizerError, naming
from summarizer.readers.files import MEGABYTE, check_size, decode
from summarizer.workspace.brief import brief_of, with_brief
from summarizer.workspace.saved import version_1, version_2
from summarizer.workspace.saved.record import Damaged, Opened, Record
from summarizer.workspace.work import Work

FORMAT = "summarizer-lab-work"
WORK_VERSION = 2
MAX_WORK_BYTES = 500 * MEGABYTE
_LOADERS = {1: version_1.load, 2: version_2.load}
_OPENING = 200  # bytes, within which a saved file names its format


def save(work: Work) -> bytes:
    """The work with its original files and the sentences of its brief."""
    if not (work.saved_brief and work.saved_brief.choices == work.brief_choices):
        work = with_brief(work, brief_of(work))
    readings = [version_2.dump_reading(source, work) for source in work.sources]
    return json.dumps({"format": FORMAT, "format_version": WORK_VERSION, **version_2.dump(work, readings)}).encode()


def is_saved_work(data: bytes, name: str) -> bool:
    """Whether a file should be given to `load`, and not to a reader."""
    return PurePath(name).suffix.lower() == ".json" or (data.startswith(b"{") and FORMAT.encode() in data[:_OPENING])


def load(data: bytes, name: str) -> Opened:
    """The whole work, checked through, and notices of what this release had to leave out."""
    with naming(name):
        check_size(len(data), MAX_WORK_BYTES)
        return from_json(_parsed(decode(data) if data else ""))


def from_json(saved: object) -> Opened:
    """As `load`, from parsed JSON."""
    if not isinstance(saved, dict) or saved.get("format") != FORMAT:
        raise InputError("This is not saved work. Choose a file that “Save work” made, or a document to summarize.")
    try:
        record = Record(saved)
        version = record.get("format_version", int)
        if version < min(_LOADERS):
            raise Damaged(f"there is no format version {version}")
        if version in _LOADERS:
            opened = _LOADERS[version](record)
            opened.work.all_references(opened.work.read())
            return opened
    except LimitError:
        raise
    except (Damaged, SummarizerError) as error:
        raise InputError(f"The saved work is damaged: {str(error).rstrip('.')}. Open another copy of it.") from error
    raise InputError("A newer Summarizer Lab saved this work. Upgrade to open it.")


def _parsed(text: str) -> object:
    try:
        return json.loads(text)
    except RecursionError:
        return None
    except ValueError as error:
        if not text.strip():
            raise InputError("The file is empty. Save or download it again.") from error
        if FORMAT not in text[:_OPENING]:
            return None
        if isinstance(error, json.JSONDecodeError) and (
            error.pos >= len(text.rstrip()) or not text.rstrip().endswith("}")
        ):
            raise InputError("The saved work is cut off. Save or download it again.") from error
        raise InputError(f"The saved work is damaged: it is not valid JSON ({error}). Open another copy.") from error

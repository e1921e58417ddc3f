"""Writing a file so that a failure leaves the earlier one whole."""

import os
import shutil
from pathlib import Path


def write_whole(path: Path, content: bytes) -> None:
    """Write beside the file, and then take its place. A device or a pipe is written to as it is."""
    if path.exists() and not path.is_file():
        path.write_bytes(content)
        return
    target = path.resolve()
    draft = target.with_name(f".{os.urandom(8).hex()}.tmp")
    try:
        draft.write_bytes(content)
        if target.exists():
            target.open("ab").close()  # replacing would pass over the file's own write protection
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)

"""Per-document results on disk, written as they come, so that a killed run can go on."""

import hashlib
import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from summarizer.errors import InputError
from summarizer.evaluation.scoring import Result, Settings
from summarizer.version import FORMAT_VERSION


class Journal:
    """One JSON Lines file for each set of settings, so that runs with other settings never meet."""

    def __init__(self, folder: Path, settings: Settings) -> None:
        self._signatures = settings.signatures
        digest = hashlib.sha256(json.dumps(self._signatures, sort_keys=True).encode()).hexdigest()[:12]
        self.path = folder / f"results-{digest}.jsonl"

    def resume(self, fingerprints: set[str]) -> dict[str, Result]:
        """The stored results of these documents. Those of others stay in the file; a half-written line does not."""
        with self._errors():
            self.path.parent.mkdir(parents=True, exist_ok=True)
            stored = {}
            for line in self.path.read_bytes().splitlines() if self.path.exists() else []:
                with suppress(ValueError, KeyError, TypeError, AttributeError):
                    result = Result.from_dict(json.loads(line))
                    stored[result.fingerprint] = result
            fresh = self.path.with_suffix(".tmp")
            fresh.write_text("".join(map(self._line, stored.values())), encoding="ascii")
            fresh.replace(self.path)
        return {fingerprint: result for fingerprint, result in stored.items() if fingerprint in fingerprints}

    def add(self, result: Result) -> None:
        with self._errors(), self.path.open("a", encoding="ascii") as file:
            file.write(self._line(result))

    def _line(self, result: Result) -> str:
        return json.dumps({"format_version": FORMAT_VERSION, **result.to_dict(), "signatures": self._signatures}) + "\n"

    @contextmanager
    def _errors(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise InputError(f"Cannot write to {self.path.parent}: {error.strerror}. Choose another folder.") from error

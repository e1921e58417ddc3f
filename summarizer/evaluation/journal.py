"""Per-document results on disk, written as they come, so that a killed run can go on."""

import hashlib
import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from summarizer.errors import InputError, naming
from summarizer.evaluation.contenders import comparable
from summarizer.evaluation.report import Evaluation
from summarizer.evaluation.scoring import Result, Settings
from summarizer.writing import write_whole

RESULTS_VERSION = 1


class Journal:
    """One JSON Lines file for each set of settings, so that runs with other settings never meet."""

    def __init__(self, folder: Path, settings: Settings) -> None:
        self._signatures = settings.signatures
        digest = hashlib.sha256(json.dumps(self._signatures, sort_keys=True).encode()).hexdigest()[:12]
        self.path = folder / f"results-{digest}.jsonl"

    def resume(self, fingerprints: set[str]) -> dict[str, Result]:
        """The stored results of these documents. The scores of others stay in the file; a damaged line does not."""
        with self._errors():
            self.path.parent.mkdir(parents=True, exist_ok=True)
            lines = _lines(self.path) if self.path.exists() else iter(())
            stored = {result.fingerprint: result for result, signatures in lines if signatures == self._signatures}
            wanted = {fingerprint: result for fingerprint, result in stored.items() if fingerprint in fingerprints}
            others = [result for result in stored.values() if not (result.fingerprint in wanted or result.error)]
            # A document's last line counts, so that must be this run's.
            write_whole(self.path, "".join(map(self._line, [*others, *wanted.values()])).encode("ascii"))
        return wanted

    def add(self, result: Result) -> None:
        """Append one result."""
        with self._errors(), self.path.open("a", encoding="ascii") as file:
            file.write(self._line(result))

    def _line(self, result: Result) -> str:
        return (
            json.dumps({"format_version": RESULTS_VERSION, **result.to_dict(), "signatures": self._signatures}) + "\n"
        )

    @contextmanager
    def _errors(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise InputError(f"Cannot write to {self.path.parent}: {error.strerror}. Choose another folder.") from error


def read_results(path: str | os.PathLike[str], seed: int = 0) -> Evaluation:
    """The evaluation that a `results-*.jsonl` file holds, whichever release wrote it. A document's last line counts."""
    with naming(str(path)):
        try:
            lines = list(_lines(Path(path)))
        except OSError as error:
            raise InputError(f"{error.strerror}. Check that the path leads to a file you may read.") from error
        if not lines:
            raise InputError("It holds no results. Choose a file that `evaluate --out` wrote.")
    signatures = lines[-1][1]
    kinds = {key: comparable().get(signature.partition("|")[0]) for key, signature in signatures.items()}
    results = {result.id: result for result, its_signatures in lines if its_signatures == signatures}
    return Evaluation.of(
        list(results.values()), signatures, seed, (key for key, kind in kinds.items() if kind and kind.is_ceiling)
    )


def _lines(path: Path) -> Iterator[tuple[Result, dict[str, str]]]:
    """Each sound line's result and signatures."""
    for line in path.read_bytes().splitlines():
        try:
            row = json.loads(line)
            result = Result.from_dict(row) if row["format_version"] == RESULTS_VERSION else None
        except (ValueError, KeyError, TypeError, AttributeError, OverflowError):
            continue
        if result is None:
            raise InputError(
                f"{path} has the format version {row['format_version']}, and this release knows only "
                f"{RESULTS_VERSION}. Upgrade Summarizer Lab, or give --out another folder."
            )
        yield result, row["signatures"]

"""Sentence embeddings. This is the only file that knows the model."""

import os
import threading
import time
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache, partial
from pathlib import Path
from weakref import WeakKeyDictionary

import numpy as np

from summarizer.document import Document
from summarizer.errors import SummarizerError
from summarizer.languages import ENGLISH, Language
from summarizer.progress import Bar

MODEL = "Xenova/all-MiniLM-L6-v2"
DOWNLOAD = f"a language model of 23 MB ({MODEL}) from huggingface.co"
FOLDER_VARIABLE = "SUMMARIZER_MODEL"
DIMENSIONS = 384
_REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"  # the shipped weights were fitted to this one's vectors
_FILES = ("tokenizer.json", "onnx/model_quantized.onnx")
_MOST_TOKENS = 128  # the model was trained on no more
_BATCH = 32
_SECONDS_TO_ANSWER = 5
_SECONDS_BETWEEN_TRIES = 60

_loading = threading.Lock()
_failures: list[float] = []  # when a download last failed, so that not every question waits for another
# An entry goes when its document does, so no visitor's text outlives their visit here.
_vectors: WeakKeyDictionary[Document, np.ndarray] = WeakKeyDictionary()


class MeaningUnavailable(SummarizerError):
    """The model cannot be used. The message is a notice: callers go on by words."""

    def __init__(self, cause: str, remedy: str = "") -> None:
        super().__init__(f"{cause}, so sentences were matched by their words and not by meaning. {remedy}".rstrip())
        self.cause, self.remedy = cause, remedy


def knows(language: Language) -> bool:
    """Whether the model was trained on this language."""
    return language.code == ENGLISH.code


def is_at_hand() -> bool:
    """Whether matching by meaning would fetch nothing."""
    return bool(os.environ.get(FOLDER_VARIABLE)) or _cached_files() is not None


def sentence_vectors(document: Document) -> np.ndarray:
    """(sentences, DIMENSIONS) computed once for each document."""
    if (known := _vectors.get(document)) is None:
        known = _vectors[document] = embed(document.lines, document.rules)
    return known


def embed(texts: Sequence[str], language: Language) -> np.ndarray:
    """(texts, DIMENSIONS) with rows of unit length. The first call may fetch the model."""
    if not knows(language):
        raise MeaningUnavailable(f"The language model knows English and not {language.name}")
    with _loading:
        model = _model(os.environ.get(FOLDER_VARIABLE, ""))
    return model.embed(texts)


def unload_if_unused() -> None:
    """Free the model once no document that it has read is left. Loading it again takes a fraction of a second."""
    if not _vectors:
        _model.cache_clear()


class _Model:
    def __init__(self, tokenizer: str, network: str) -> None:
        import onnxruntime
        from tokenizers import Tokenizer

        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")  # idle threads would slow the rest
        self._tokenizer = Tokenizer.from_file(tokenizer).compile()
        self._network = onnxruntime.InferenceSession(network, options, providers=["CPUExecutionProvider"])

    def embed(self, texts: Sequence[str]) -> np.ndarray:
        readable = [text.encode(errors="replace").decode() for text in texts]
        tokens = [one.ids for one in self._tokenizer.encode_batch(readable, padding=None, truncation=None)]
        tokens = [[*ids[:-1][: _MOST_TOKENS - 1], ids[-1]] for ids in tokens]
        by_length = defaultdict(list)  # a batch of one length needs no padding
        for number, ids in enumerate(tokens):
            by_length[len(ids)].append(number)
        vectors = np.zeros((len(texts), DIMENSIONS), np.float32)
        with Bar(desc="Reading for meaning", total=sum(map(len, tokens)), unit="token") as bar:
            for numbers in by_length.values():
                for start in range(0, len(numbers), _BATCH):
                    batch = numbers[start : start + _BATCH]
                    rows = np.array([tokens[number] for number in batch], np.int64)
                    inputs = {"input_ids": rows, "attention_mask": np.ones_like(rows), "token_type_ids": rows * 0}
                    vectors[batch] = self._network.run(None, inputs)[0].mean(axis=1)
                    bar.update(rows.size)
        return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


@lru_cache(maxsize=1)
def _model(folder: str) -> _Model:
    files = (
        [str(Path(folder).expanduser() / name) for name in _FILES] if folder else _cached_files() or _fetched_files()
    )
    try:
        return _Model(*files)
    except Exception as error:  # neither library has a base class for its errors
        place = f"the folder that {FOLDER_VARIABLE} names" if folder else str(Path(files[0]).parent)
        remedy = f"It must hold {' and '.join(_FILES)} of {MODEL}." if folder else "Delete it to fetch the model anew."
        raise MeaningUnavailable(f"The language model in {place} cannot be read", remedy) from error


def _cached_files() -> list[str] | None:
    from huggingface_hub import try_to_load_from_cache

    found = [try_to_load_from_cache(MODEL, name, revision=_REVISION) for name in _FILES]
    return list(map(str, found)) if all(isinstance(path, str) for path in found) else None


def _fetched_files() -> list[str]:
    from huggingface_hub import get_hf_file_metadata, hf_hub_download, hf_hub_url

    remedy = f"Connect to the internet once, or set {FOLDER_VARIABLE} to a folder that holds {MODEL}."
    failure = MeaningUnavailable("The language model could not be fetched", remedy)
    if _failures and time.monotonic() < _failures[-1] + _SECONDS_BETWEEN_TRIES:
        raise failure
    try:
        # A download retries for 20 s where there is no network. This request fails at once.
        get_hf_file_metadata(hf_hub_url(MODEL, _FILES[0], revision=_REVISION), token=False, timeout=_SECONDS_TO_ANSWER)
        fetch = partial(hf_hub_download, MODEL, revision=_REVISION, token=False, tqdm_class=_Download)
        return [fetch(name) for name in _FILES]
    except Exception as error:  # the hub's client raises its own errors, its HTTP library's and the system's
        _failures[:] = [time.monotonic()]
        raise failure from error


class _Download(Bar):
    def __init__(self, *, total: float | None = None, **_: object) -> None:
        super().__init__(desc="Fetching the language model", total=total, unit="B")

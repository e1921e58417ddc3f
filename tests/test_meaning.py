import gc
import os
import shutil
import subprocess
import sys
import weakref
from pathlib import Path

import numpy as np
import pytest

import summarizer
from summarizer import Document, meaning
from summarizer.languages import ENGLISH
from summarizer.progress import reporting_to

TEXT = "The cat slept on the mat. Interest rates rose again."


def test_a_paraphrase_is_closer_than_another_subject(model):
    vectors = meaning.embed(["The cat slept.", "A kitten was dozing.", "Interest rates rose.", "word " * 900], ENGLISH)
    np.testing.assert_allclose(np.linalg.norm(vectors, axis=1), 1, rtol=1e-5)
    assert vectors[0] @ vectors[1] > 0.4 > 0.2 > vectors[0] @ vectors[2]


def test_a_document_is_embedded_once_and_with_progress(model):
    document, heard = Document.from_text(TEXT), []
    with reporting_to(lambda label, share: heard.append(share)):
        first = meaning.sentence_vectors(document)
        count = len(heard)
        assert meaning.sentence_vectors(document) is first
    assert (heard[-1], len(heard)) == (1, count)


def test_the_model_is_freed_after_the_last_document_that_it_read(model, monkeypatch):
    monkeypatch.setattr(meaning, "_vectors", weakref.WeakKeyDictionary())
    document = Document.from_text(TEXT)
    vectors = meaning.sentence_vectors(document)
    loaded = weakref.ref(meaning._model(os.environ.get(meaning.FOLDER_VARIABLE, "")))
    meaning.unload_if_unused()
    assert loaded() is not None
    del document
    gc.collect()
    meaning.unload_if_unused()
    assert loaded() is None
    np.testing.assert_array_equal(meaning.sentence_vectors(Document.from_text(TEXT)), vectors)


def test_a_folder_of_the_users_own(model, tmp_path, monkeypatch):
    shutil.copytree(Path(meaning._cached_files()[0]).parent, tmp_path / "copy")
    monkeypatch.setenv(meaning.FOLDER_VARIABLE, str(tmp_path / "copy"))
    assert summarizer.ask(TEXT, "Which animal rested?", 1).by_meaning
    (tmp_path / "copy/tokenizer.json").rename(tmp_path / "tokenizer.json")
    monkeypatch.setenv(meaning.FOLDER_VARIABLE, str(tmp_path))
    assert "must hold tokenizer.json and onnx/model_quantized.onnx" in summarizer.ask(TEXT, "Who slept?").notices[0]


def test_where_the_hub_fails_the_command_goes_on_by_words(website, tmp_path, sample_path):
    settings = os.environ | {"HF_ENDPOINT": website, "HF_HOME": str(tmp_path), "HF_HUB_CACHE": str(tmp_path)}
    command = [sys.executable, "-m", "summarizer", "ask", "How many birds?", sample_path]
    done = subprocess.run(command, env=settings, capture_output=True, encoding="utf-8", check=True)
    assert done.stdout.startswith("The mudflats")
    assert done.stderr.startswith("notice: The language model could not be fetched")
    assert done.stderr.count("\n") == 1


def test_another_language_goes_on_by_words():
    answer = summarizer.ask(
        "Die Katze schläft auf der Matte. Die Zinsen sind wieder gestiegen.", "Was macht die Katze?", 1
    )
    assert answer.indices == (0,)
    assert "knows English and not German" in answer.notices[0]


@pytest.mark.parametrize("module", ["onnxruntime", "huggingface_hub", "tokenizers"])
def test_the_default_summary_loads_nothing_of_the_model(module):
    script = f"import sys, summarizer; summarizer.summarize({TEXT!r}); sys.exit({module!r} in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0

"""Undo, the recent list and autosave, without a browser."""

import errno
import os
import time
from dataclasses import replace
from functools import partial
from pathlib import Path

import pytest

from summarizer.dashboard.storage_settings import storage_for
from summarizer.document import Source
from summarizer.errors import SummarizerError
from summarizer.workspace import autosave
from summarizer.workspace import session as session_module
from summarizer.workspace.autosave import Storage
from summarizer.workspace.samples import samples
from summarizer.workspace.saved import save
from summarizer.workspace.session import Session
from tests.readers.test_pdf import GAZETTE, SENTENCES
from tests.workspace.examples import full_work, lines, mark

DAY = 86400


@pytest.fixture
def storage(tmp_path):
    return Storage(tmp_path / "storage", DAY)


def pin(session, index):
    session.edit(lambda work: work.with_pin(mark(work, index)))


def pinned(session):
    return lines(session.work, session.work.pinned)


def with_gazette(shelf):
    session = Session(shelf, {})
    session.open_files([(GAZETTE, "gazette.pdf")], adding=False)
    pin(session, 1)
    return session


@pytest.mark.parametrize("stored", [True, False])
def test_a_file_that_is_opened_again_points_to_its_earlier_edits(storage, stored):
    session = with_gazette(storage.shelf("a") if stored else None)
    for _ in range(2):
        session.open_files([(b"The council met. It voted.", "other.txt")], adding=False)
    assert not session.notices
    session.open_files([(GAZETTE, "gazette.pdf")], adding=False)
    assert not pinned(session)
    assert ["earlier edits" in notice for notice in session.notices] == [True]


def stored_bytes(storage):
    return b"".join(path.read_bytes() for path in storage.folder.rglob("*") if path.is_file())


def test_work_comes_back_to_its_own_browser_alone(storage):
    link = with_gazette(storage.shelf("anna")).query
    for query in (link, {}):
        assert pinned(Session(storage.shelf("anna"), query)) == [SENTENCES[1]]
        other = Session(storage.shelf("boris"), query)
        assert (other.work.is_untouched_sample, other.recent, len(other.notices)) == (True, [], len(query) > 0)
    assert Session(
        storage.shelf("boris"), {"work": f"../{storage.shelf('anna').folder.name}/{link['work']}"}
    ).work.sample


def test_two_tabs_do_not_overwrite_each_other_and_a_reload_adds_no_entry(storage):
    shelf = storage.shelf("anna")
    first = with_gazette(shelf)
    second = Session(shelf, first.query)
    pin(second, 2)
    assert len(second.recent) == 1
    assert pinned(Session(shelf, first.query)) == [SENTENCES[1]]
    pin(first, 3)
    assert [pinned(Session(shelf, tab.query)) for tab in (first, second)] == [SENTENCES[1::2], SENTENCES[1:3]]
    assert len(first.recent) == 2


@pytest.mark.parametrize("stored", [True, False])
def test_no_undo_or_sample_discards_a_document(storage, stored):
    session = with_gazette(storage.shelf("anna") if stored else None)
    session.open_sources([Source.of_text("Rain fell.")], adding=True)
    for _ in range(3):
        session.undo()
    assert (len(session.document.sources), pinned(session)) == (2, [])
    session.redo()
    for name in [*samples()] * 5:
        session.edit(lambda work, name=name: work.with_sample(name))
        pin(session, 0)
    session.reopen(next(entry.id for entry in session.recent if entry.name.startswith("gazette")))
    assert (len(session.document.sources), pinned(session), session.has_unsaved_work) == (2, [SENTENCES[1]], not stored)


def test_undo_says_when_it_takes_back_what_another_page_shows():
    session = with_gazette(None)
    session.edit(lambda work: replace(work, references={"Mine": "The channel is to be dredged."}))
    session.undo()
    session.undo()
    assert session.notices == ["Undo took back a change to the references on Compare. Redo makes it again."]


def test_the_way_back_leads_past_samples(storage):
    session = with_gazette(storage.shelf("anna"))
    for name in samples():
        session.edit(lambda work, name=name: work.with_sample(name))
    session.reopen(session.previous)
    assert pinned(session) == [SENTENCES[1]]


def test_good_files_open_and_each_bad_one_is_named():
    session = Session(None, {})
    session.open_files(
        [(b"x", "old.doc"), (GAZETTE, "gazette"), (b"{", "w.json"), (b"Rain fell.", "a.txt")], adding=False
    )
    assert [source.name for source in session.document.sources] == ["gazette", "a.txt"]
    assert [error.partition(":")[0] for error in session.errors] == ["old.doc", "w.json"]
    session.open_files([(save(full_work()), "w.json")], adding=False)
    assert (pinned(session), len(session.recent)) == ([SENTENCES[2]], 2)


def test_forgetting_deletes_the_text_with_all_its_earlier_states(storage):
    shelf = storage.shelf("anna")
    session = Session(shelf, with_gazette(shelf).query)
    pin(session, 2)
    session.open_sources([Source.of_text("Rain fell.")], adding=False)
    session.forget(session.previous)
    assert (b"harbour" in stored_bytes(storage), b"Rain fell" in stored_bytes(storage)) == (False, True)
    session.forget()
    assert (stored_bytes(storage), session.recent, session.work.is_untouched_sample) == (b"", [], True)


def test_switched_off_nothing_is_stored_even_after_a_reload(storage):
    shelf = storage.shelf("anna")
    session = with_gazette(shelf)
    session.switch_autosave(False)
    assert (stored_bytes(storage), session.has_unsaved_work, pinned(session)) == (b"", True, [SENTENCES[1]])
    assert (with_gazette(shelf).has_unsaved_work, stored_bytes(storage)) == (True, b"")
    session.switch_autosave(True)
    assert (session.has_unsaved_work, pinned(Session(shelf, session.query))) == (False, [SENTENCES[1]])


def test_work_does_not_outlive_its_time(storage):
    link = with_gazette(storage.shelf("anna")).query
    storage.sweep()
    assert stored_bytes(storage)
    for path in storage.folder.rglob("*"):
        os.utime(path, (time.time() - 2 * DAY,) * 2)
    assert Session(storage.shelf("anna"), link).work.sample
    storage.sweep()
    assert list(storage.folder.iterdir()) == []


def test_storage_is_bounded(storage, monkeypatch):
    monkeypatch.setattr(autosave, "MOST_LISTED", 3)
    session = Session(storage.shelf("anna"), {})
    for number in range(5):
        session.open_sources([Source.of_text(f"Note {number} is here.")], adding=False)
        time.sleep(0.01)
    assert [entry.name for entry in session.recent] == [f"Note {number} is here." for number in (4, 3, 2)]
    assert b"Note 1" not in stored_bytes(storage)
    monkeypatch.setattr(autosave, "MAX_STORAGE_BYTES", 0)
    session.open_sources([Source.of_text("One too many.")], adding=False)
    assert (session.has_unsaved_work, "could not save itself" in session.notices[0]) == (True, True)


def test_an_edit_that_fails_changes_nothing():
    session = with_gazette(None)
    before = session.work, session.document, len(session.past)
    with pytest.raises(ValueError, match="Unknown language"):
        session.edit(lambda work: replace(work, language="nope"))
    assert (session.work, session.document, len(session.past)) == before


@pytest.mark.parametrize("stored", [True, False])
def test_a_full_list_keeps_its_documents_when_a_sample_is_edited(storage, monkeypatch, stored):
    monkeypatch.setattr(autosave, "MOST_LISTED", 1)
    monkeypatch.setattr(session_module, "MOST_IN_MEMORY", 1)
    session = with_gazette(storage.shelf("anna") if stored else None)
    session.edit(lambda work: work.with_sample("story-the-last-ferry"))
    pin(session, 0)
    assert "gazette.pdf" in [entry.name for entry in session.recent]


def test_a_tab_keeps_its_work_when_another_deletes_the_stored_copy(storage):
    first = with_gazette(storage.shelf("anna"))
    second = Session(storage.shelf("anna"), {})
    second.switch_autosave(False)
    assert pinned(Session(storage.shelf("anna"), first.query)) == [SENTENCES[1]]
    second.forget()
    assert first.has_unsaved_work
    first.edit(lambda work: work.with_sample("story-the-last-ferry"))
    first.reopen(first.previous)
    assert (pinned(first), stored_bytes(storage)) == ([SENTENCES[1]], b"")


def test_another_tabs_switch_stores_no_confidential_document(storage):
    Session(storage.shelf("anna"), {}).switch_autosave(False)
    confidential = with_gazette(storage.shelf("anna"))
    Session(storage.shelf("anna"), {}).switch_autosave(True)
    pin(confidential, 2)
    assert (stored_bytes(storage), confidential.autosaves) == (b"", False)


def test_a_server_that_stores_nothing_leaves_earlier_work_alone(monkeypatch, tmp_path):
    monkeypatch.setenv("SUMMARIZER_STORAGE", str(tmp_path))
    link = with_gazette(Storage(*storage_for("127.0.0.1")).shelf("anna")).query
    monkeypatch.setenv("SUMMARIZER_KEEP_HOURS", "0")
    (storage := Storage(*storage_for("127.0.0.1"))).sweep()
    session = Session(storage.shelf("anna"), link)
    assert (pinned(session), session.autosaves) == ([SENTENCES[1]], False)


def test_a_shared_server_keeps_visitors_work_apart_and_for_a_day(monkeypatch, tmp_path):
    monkeypatch.setenv("SUMMARIZER_STORAGE", str(tmp_path))
    assert storage_for("0.0.0.0") == (tmp_path / "visitors", DAY, True)


@pytest.mark.parametrize("stored", [True, False])
def test_one_of_several_sources_opens_with_their_settings_and_its_own_edits(storage, stored):
    session = with_gazette(storage.shelf("a browser") if stored else None)
    session.edit(lambda work: work.with_pages(work.keys[0], "1"))
    for files in ([(b"Another text.", "b.txt")], [(GAZETTE, "gazette.pdf")]):  # which starts afresh, without the pin
        session.open_files(files, adding=False)
    session.open_files([(b"A note.", "note.txt"), (GAZETTE, "gazette.pdf")], adding=False)
    session.edit(lambda work: replace(work, method="lexrank"))
    pin(session, 1)
    session.open_alone(session.work.keys[1])
    assert (session.work.method, session.work.sources[0].pages) == ("lexrank", None)
    assert pinned(session) == [SENTENCES[1], SENTENCES[0]]


def test_the_open_file_with_another_keeps_its_edits(storage):
    session = with_gazette(storage.shelf("anna"))
    session.open_files([(GAZETTE, "gazette.pdf"), (b"Rain fell. Cats slept.", "rain.txt")], adding=False)
    assert (len(session.work.sources), pinned(Session(session.shelf, {}))) == (2, [SENTENCES[1]])


def test_opening_its_file_again_mends_a_damaged_copy(storage):
    link = with_gazette(shelf := storage.shelf("anna")).query
    os.truncate(next(shelf.folder.glob("*.reading")), 100)
    session = Session(shelf, link)
    assert "damaged" in session.errors[0]
    session.open_files([(GAZETTE, "gazette.pdf")], adding=False)
    assert pinned(Session(shelf, link)) == [SENTENCES[1]]


def test_an_address_says_when_its_work_has_gone_on(storage):
    bookmark = with_gazette(shelf := storage.shelf("anna")).query
    later = Session(shelf, bookmark)
    pin(later, 2)
    assert [len(Session(shelf, link).notices) for link in (later.query, bookmark)] == [0, 1]


def test_switching_off_after_a_reload_deletes_what_this_tab_has_stored(storage):
    session = Session(shelf := storage.shelf("anna"), with_gazette(shelf).query)
    pin(session, 2)
    session.switch_autosave(False)
    assert [entry.detail for entry in shelf.recent()] == ["pinned: 1"]


def test_a_folder_that_cannot_be_changed_gives_an_error_and_keeps_the_work(storage, monkeypatch):
    def refuse(*_, **__):
        raise PermissionError(errno.EACCES, "Permission denied")

    session = with_gazette(storage.shelf("anna"))
    for change in ("touch", "unlink"):
        monkeypatch.setattr(Path, change, refuse)
    for action in (partial(session.switch_autosave, False), session.forget):
        with pytest.raises(SummarizerError, match=r"Permission denied.*writable"):
            action()
    assert "gazette.pdf" in [entry.name for entry in session.recent]

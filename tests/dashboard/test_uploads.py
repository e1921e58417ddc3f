from streamlit.runtime.memory_uploaded_file_manager import MemoryUploadedFileManager

from tests.dashboard.test_pages import checked, started


def test_an_upload_is_freed_once_it_is_read(monkeypatch):
    held, remove_file = [], MemoryUploadedFileManager.remove_file

    def counted(manager, session_id, file_id):
        before = len(manager.file_storage[session_id])
        remove_file(manager, session_id, file_id)
        held.append((before, len(manager.file_storage[session_id])))

    monkeypatch.setattr(MemoryUploadedFileManager, "remove_file", counted)
    app = started()
    assert "Rain fell all day." in checked(app.file_uploader[0].upload("a.txt", b"Rain fell all day.").run())
    assert held == [(1, 0)]


def test_a_file_that_is_reported_after_it_was_freed_is_passed_over(monkeypatch):
    app = started()
    monkeypatch.setattr(MemoryUploadedFileManager, "get_files", lambda *_, **__: [])
    assert "Rain fell all day." not in checked(app.file_uploader[0].upload("a.txt", b"Rain fell all day.").run())

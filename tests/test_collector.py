import gc

import pytest

from summarizer import SummarizerError
from summarizer.collector import seldom_collected
from summarizer.readers import read_source


@pytest.fixture
def threshold():
    before = gc.get_threshold()
    yield gc.set_threshold
    gc.set_threshold(*before)


@pytest.mark.parametrize("own", [0, 500, 90_000])
def test_a_program_keeps_its_own_setting_after_a_file_is_read_or_refused(threshold, own):
    threshold(own)
    read_source(b"The pier is safe.", "pier.txt")
    with pytest.raises(SummarizerError):
        read_source(b"%PDF-1.4 cut off", "pier.pdf")
    assert gc.get_threshold()[0] == own


def test_jobs_that_overlap_leave_the_setting_as_it_was(threshold):
    threshold(500)
    first, second = seldom_collected(), seldom_collected()
    first.__enter__()
    second.__enter__()
    assert gc.get_threshold()[0] > 500
    first.__exit__(None, None, None)
    second.__exit__(None, None, None)
    assert gc.get_threshold()[0] == 500


def test_a_setting_that_is_made_during_a_job_stays(threshold):
    threshold(500)
    with seldom_collected():
        threshold(900)
    assert gc.get_threshold()[0] == 900

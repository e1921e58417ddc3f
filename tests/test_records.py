import pickle
from dataclasses import FrozenInstanceError

import pytest

from summarizer.records import quick_maker
from summarizer.structure.blocks import Block, Role


def test_a_quickly_made_value_is_the_same_as_any_other():
    made, usual = (make("Rain fell.", Role.HEADING, level=2) for make in (quick_maker(Block), Block))
    assert type(made) is Block
    assert (made, hash(made), pickle.loads(pickle.dumps(made))) == (usual, hash(usual), usual)
    with pytest.raises(FrozenInstanceError):
        made.text = "Snow fell."

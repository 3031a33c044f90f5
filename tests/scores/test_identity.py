import pytest

from ratscrew.rules.inputs import Flip, Show, Slap
from ratscrew.rules.record import Record
from ratscrew.scores.identity import PlayHash


@pytest.mark.parametrize(
    ("inputs", "digest"), [(0, "71857576257465c7"), (1, "e6ce7f10e124fbd2"), (3, "a5b05fdb34c0f761")]
)
def test_a_plays_hash_is_the_one_that_is_stored_in_old_scores(inputs, digest):
    record = Record(None, [Flip(1000, 0), Show(1016), Slap(400_000, 1)])
    assert PlayHash.of(record, inputs) == PlayHash(inputs, digest)

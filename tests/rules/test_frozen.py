import copy
import dataclasses
import inspect
import pickle

import pytest

from big2.rules.frozen import frozen


@frozen
class Trick:
    leader: int
    passes: int = 0


def test_a_frozen_class_is_an_ordinary_frozen_dataclass():
    trick = Trick(2)
    assert trick == Trick(leader=2, passes=0) == pickle.loads(pickle.dumps(trick))
    assert {trick, copy.deepcopy(trick), dataclasses.replace(trick, passes=1)} == {
        Trick(2),
        Trick(2, 1),
    }
    assert str(inspect.signature(Trick)) == "(leader: int, passes: int = 0)"
    with pytest.raises(dataclasses.FrozenInstanceError):
        trick.leader = 3
    with pytest.raises(TypeError, match=r"Trick.__init__.*'leader'"):
        Trick()

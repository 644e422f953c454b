import copy
import dataclasses
import inspect
import pickle

import pytest

from big2.rules.frozen import frozen, with_quick_init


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


def test_a_class_with_a_dictionary_keeps_its_keywords_and_defaults():
    @with_quick_init
    @dataclasses.dataclass(frozen=True)
    class Deal:
        number: int = dataclasses.field(default=1, kw_only=True)
        leader: int

    assert str(inspect.signature(Deal)) == "(leader: int, *, number: int = 1)"
    assert vars(Deal(3)) == {"number": 1, "leader": 3}


def test_a_class_that_needs_the_usual_constructor_is_refused():
    with pytest.raises(TypeError, match="usual constructor"):

        @frozen
        class Pile:
            cards: list = dataclasses.field(default_factory=list)

import pickle
from dataclasses import dataclass, field

from bookgen.workers.pickling import Columns, pickled


@dataclass(frozen=True, slots=True, kw_only=True)
class Base:
    size: int = 9


@dataclass(frozen=True, slots=True)
class Slotted(Base):
    inner: object
    derived: str = field(default="a", init=False)


@dataclass(frozen=True)
class Loose:
    name: str = ""


def test_dataclasses_arrive_whole_with_or_without_slots():
    loose = Loose("b")
    vars(loose)["cached"] = 1
    sent = [Slotted((Base(size=4), loose), size=16), Slotted]
    arrived = pickle.loads(pickled(sent))
    assert arrived == sent
    assert arrived[0].inner[1].cached == 1


def test_columns_arrive_as_the_list_that_they_were():
    alike = [Slotted(number, size=number + 4) for number in range(3)]
    for sent in (alike, [*alike, Base()], [Base(size=4)], [Loose("b")], [1, 2], []):
        assert pickle.loads(pickled(Columns(sent))) == sent

from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.belongings import Goods, Item
from rules.prizes import LessThanHalf, NotInFund, TooFewKeepsakes, split_as_chosen, split_fund


def fund(money, *values):
    return Goods(money, tuple(Item(at, "Thing", value=value) for at, value in enumerate(values)))


@pytest.mark.parametrize(
    ("whole", "winner", "burgomaster"),
    [
        (fund(21), 11, 10),
        (fund(10, 100), 100, 10),
        (fund(0, 3, 3, 2, 2, 2), 6, 6),
        (fund(10**9, 7), 500_000_004, 500_000_003),
        (fund(0, *range(1000, 1128)), 68_064, 68_064),
    ],
)
def test_the_halves(whole, winner, burgomaster):
    split = split_fund(whole)
    assert (split.winner.value, split.burgomaster.value) == (winner, burgomaster)


def test_items_of_no_value_go_alternately_winner_first():
    assert [item.id for item in split_fund(fund(0, 0, 0, 0)).winner.items] == [0, 2]


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.integers(0, 30), st.lists(st.integers(0, 40), max_size=7))
def test_no_split_is_nearer_to_half(money, values):
    whole = fund(money, *values)
    heaps = {sum(heap) for size in range(len(values) + 1) for heap in combinations(values, size)}
    shares = {heap + coins for heap in heaps for coins in range(money + 1)}
    split = split_fund(whole)
    assert split.winner.value == min(share for share in shares if 2 * share >= whole.value)
    both = split.winner + split.burgomaster
    assert (both.money, sorted(both.items, key=lambda item: item.id)) == (money, list(whole.items))
    assert min(split.winner.money, split.burgomaster.money) >= 0


def test_coins_make_up_the_burgomasters_choice():
    assert split_as_chosen(fund(20, 10, 4), [1]).winner == Goods(13, (Item(1, "Thing", value=4),))


@pytest.mark.parametrize(("chosen", "refusal"), [([1, 2], LessThanHalf), ([0], TooFewKeepsakes), ([0, 9], NotInFund)])
def test_the_burgomaster_cannot_lessen_the_winners_half(chosen, refusal):
    with pytest.raises(refusal):
        split_as_chosen(fund(1, 10, 4, 0), chosen)

"""Book 3: halving a prize fund without cutting an item."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from math import gcd

from rules.belongings import Goods, Item
from rules.refusal import Refusal

MOST_IN_ITEMS = 25_000_000
"""The items of one fund, together. Halving them exactly takes time in proportion to their value."""


class NotInFund(Refusal):
    pass


class LessThanHalf(Refusal):
    offered: int
    due: int


class TooFewKeepsakes(Refusal):
    """Items of no value are halved by their number."""

    offered: int
    due: int


@dataclass(frozen=True)
class Split:
    winner: Goods
    burgomaster: Goods


def split_fund(fund: Goods) -> Split:
    """The split nearest to half in which the winner gets at least half.

    Coins can only close a gap between the two heaps of items, so the most even heaps are always a best choice.
    """
    valued = [item for item in fund.items if item.value]
    keepsakes = [item for item in fund.items if not item.value]
    return split_as_chosen(fund, {item.id for item in _larger_half(valued) + keepsakes[::2]})


def split_as_chosen(fund: Goods, winners_items: Collection[int]) -> Split:
    """The winner gets these items, and as many coins as bring the share up to half."""
    won = tuple(item for item in fund.items if item.id in winners_items)
    kept = tuple(item for item in fund.items if item.id not in winners_items)
    if len(won) != len(set(winners_items)):
        raise NotInFund
    due = _half(fund.value)
    prize = Goods(min(max(due - Goods(items=won).value, 0), fund.money), won)
    if prize.value < due:
        raise LessThanHalf(prize.value, due)
    keepsakes, keepsakes_due = sum(not item.value for item in won), _half(sum(not item.value for item in fund.items))
    if keepsakes < keepsakes_due:
        raise TooFewKeepsakes(keepsakes, keepsakes_due)
    return Split(prize, Goods(fund.money - prize.money, kept))


def _half(whole: int) -> int:
    return (whole + 1) // 2


def _larger_half(items: Sequence[Item]) -> list[Item]:
    unit = gcd(*(item.value for item in items))
    weights = [item.value // unit for item in items]
    half = _half(sum(weights))
    target = half + _lowest_bit(_sums(weights) >> half)
    return [item for item, taken in zip(items, _pick(weights, target), strict=True) if taken]


def _sums(weights: Sequence[int]) -> int:
    """Bit n is set if some of the weights add up to n."""
    sums = 1
    for weight in sorted(weights):
        sums |= sums << weight
    return sums


def _pick(weights: Sequence[int], target: int) -> list[bool]:
    """Which weights add up to the target. Halving the list spares keeping a table of sums for each weight."""
    if len(weights) <= 1:
        return [target > 0] * len(weights)
    left, right = weights[: len(weights) // 2], weights[len(weights) // 2 :]
    # The right can make `target - n` exactly when it can leave out `sum(right) - target + n`.
    shift = sum(right) - target
    completed = _sums(right) >> shift if shift >= 0 else _sums(right) << -shift
    from_left = _lowest_bit(_sums(left) & completed)
    return _pick(left, from_left) + _pick(right, target - from_left)


def _lowest_bit(bits: int) -> int:
    return (bits & -bits).bit_length() - 1

"""A GM's own rolls, typed as faces and dealt to the dice that they stand for."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from rules.dice import Die, Purpose
from rules.notation import parse
from rules.refusal import Refusal


class ImpossibleFace(Refusal):
    face: int
    sides: int
    purpose: Purpose


class _NoMoreFaces(Exception):
    pass


class _Dealer:
    def __init__(self, faces: Sequence[int]) -> None:
        self.faces = faces
        self.dealt: list[Die] = []

    def roll(self, sides: int, purpose: Purpose, owner: int | None = None) -> int:
        if len(self.dealt) == len(self.faces):
            raise _NoMoreFaces
        face = self.faces[len(self.dealt)]
        if not 1 <= face <= sides:
            raise ImpossibleFace(face, sides, purpose)
        self.dealt.append(Die(sides, face, purpose, entered=True))
        return face


def deal(faces: Sequence[int], order: Iterable[tuple[Purpose, str]]) -> list[Die]:
    """Give the faces to the expressions in `order`, whether or not the rules will come to draw them all.

    Faces past the last expression stand for no die: they have no sides, and so stay unused.
    """
    dealer = _Dealer(faces)
    with suppress(_NoMoreFaces):
        for purpose, expression in order:
            parse(expression).roll(dealer, purpose)
    return dealer.dealt + [Die(0, face, Purpose.FREE, entered=True) for face in faces[len(dealer.dealt) :]]

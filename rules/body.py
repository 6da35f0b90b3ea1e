"""Where a blow lands and what it leaves."""

from dataclasses import dataclass
from enum import StrEnum, auto


class Zone(StrEnum):
    HEAD = auto()
    TORSO = auto()
    ARMS = auto()
    LEGS = auto()


class Damage(StrEnum):
    """A row of the damage table. What a critical one does depends on the zone."""

    SCRATCH = auto()
    LIGHT = auto()
    HEAVY = auto()
    CRITICAL = auto()


class Severity(StrEnum):
    SCRATCH = auto()
    LIGHT = auto()
    HEAVY = auto()
    PARALYSED = auto()
    KNOCKOUT = auto()
    MORTAL = auto()


CRITICAL_BY_ZONE = {
    Zone.HEAD: Severity.MORTAL,
    Zone.TORSO: Severity.KNOCKOUT,
    Zone.ARMS: Severity.PARALYSED,
    Zone.LEGS: Severity.PARALYSED,
}


@dataclass(frozen=True)
class Wound:
    zone: Zone
    severity: Severity

    @property
    def penalty(self) -> int:
        return {Severity.SCRATCH: 0, Severity.LIGHT: -1}.get(self.severity, -2)


def wound_for(zone: Zone, damage: Damage) -> Wound:
    return Wound(zone, CRITICAL_BY_ZONE[zone] if damage is Damage.CRITICAL else Severity(damage))

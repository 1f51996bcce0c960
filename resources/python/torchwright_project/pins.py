"""Holds the versions that projects ask for against each other, and against what is installed."""

from __future__ import annotations

import contextlib
from typing import Any, NamedTuple

from torchwright_wheels.needs import installed_copies, installed_needs_on, missing_requirements
from torchwright_wheels.own_pip import parse_requirement
from torchwright_wheels.stand_ins import ANY_VERSION

APPLICATION, PROJECT, INSTALLED_PACKAGE = range(3)


class Ask(NamedTuple):
    who: str
    need: Any
    rank: int = PROJECT
    is_to_be_met: bool = True  # Otherwise it only guards what is there: a neighbour's, or a constraint.

    def bounds(self) -> str:
        return str(self.need.specifier)

    def accepts(self, version: str) -> bool:
        with contextlib.suppress(ValueError):
            return bool(version and self.need.specifier.contains(version, prereleases=True))
        return not self.bounds()


def named_versions(asks: list[Ask]) -> list[str]:
    """If any version meets all the bounds, one of these does."""
    named = [bound.version.rstrip(".*") for ask in asks for bound in ask.need.specifier]
    return [ANY_VERSION, "0", *named, *(version + ".0.0.1" for version in named)]


def can_agree(asks: list[Ask]) -> bool:
    return any(all(ask.accepts(version) for ask in asks) for version in named_versions(asks))


def asks_of_installed(name: str) -> list[Ask]:
    return [Ask(package, need, INSTALLED_PACKAGE, is_to_be_met=False) for package, need in installed_needs_on(name)]


def settle(asks: list[Ask], installed: str) -> tuple[list[Ask], list[dict[str, str]]]:
    """The asks that are followed, and a clash for each other one. The application comes first, then what works now."""
    followed: list[Ask] = []
    clashes = []
    for ask in sorted(asks, key=lambda ask: (ask.rank != APPLICATION, not ask.accepts(installed), ask.rank)):
        if can_agree([*followed, ask]):
            followed.append(ask)
        elif followed and (ask.is_to_be_met or ask.accepts(installed)):
            other = next((one for one in followed if not can_agree([one, ask])), followed[-1])
            clashes.append({"who": ask.who, "bounds": ask.bounds(), "other": other.who, "otherBounds": other.bounds()})
    return followed, clashes


def guard(name: str, asks: list[Ask]) -> str:
    """The bounds within which it may come or move as another package's dependency."""
    copy = installed_copies().get(name)
    followed = settle(asks, copy.version() if copy else "")[0]
    return ",".join(sorted({str(bound) for ask in followed for bound in ask.need.specifier}))


def judge(name: str, asks: list[Ask]) -> dict[str, Any]:
    copy = installed_copies().get(name)
    installed = (copy.version() or ANY_VERSION) if copy else ""
    wanted = [ask for ask in asks if ask.is_to_be_met]
    extras = ",".join(sorted({extra for ask in wanted for extra in ask.need.extras}))
    is_met = all(ask.accepts(installed) for ask in wanted) and bool(installed)
    others = [ask for ask in asks if not ask.is_to_be_met] + ([] if is_met else asks_of_installed(name))
    # A wish that is not met today, and that nobody asked us to meet, holds nothing back.
    others = [ask for ask in others if ask.accepts(installed) or (not installed and ask.rank != INSTALLED_PACKAGE)]
    followed, clashes = (wanted, []) if is_met else settle(wanted + others, installed)
    unmet = [ask for ask in followed if not ask.accepts(installed)] if installed else followed
    bounds = ",".join(sorted({str(bound) for ask in followed for bound in ask.need.specifier}))
    at_least_as_new = Ask("", parse_requirement(f"{name}>={installed.partition('+')[0] or 0}"))
    lacking = missing_requirements("", f"Requires-Dist: {name}[{extras}]\n") if installed and extras else []
    return {
        "name": name,
        "installed": installed,
        "askedBy": list(dict.fromkeys(ask.who for ask in wanted)),
        "requirement": name + (f"[{extras}]" if extras else "") + bounds if unmet or not installed else "",
        "bounds": ",".join(dict.fromkeys(filter(None, (ask.bounds() for ask in wanted)))),
        "isApplications": any(ask.rank == APPLICATION for ask in unmet),
        "goesBack": bool(installed and unmet) and not can_agree([*followed, at_least_as_new]),
        "lackingExtras": lacking,
        "clashes": clashes,
    }

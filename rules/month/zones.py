"""The clocks that a place or an abbreviation could mean."""

import re
from collections import defaultdict
from datetime import UTC, datetime, timedelta
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo, available_timezones

from rules.names import fold

OFFSET = re.compile(r"[+−-]\s*\d")

# What people call each zone. A word that stands beside several zones could mean any of them.
# Whoever says EST means New York's clock, summer time and all.
_ALSO_CALLED = {
    "UTC": "utc z",
    "Europe/London": "uk gb bst britain british greatbritain unitedkingdom england scotland wales",
    "Europe/Dublin": "ireland irish ist",
    "Europe/Paris": "cet cest centraleuropean continental",
    "Europe/Madrid": "cordoba",
    "Europe/Lisbon": "wet west westerneuropean",
    "Europe/Athens": "eet eest easterneuropean",
    "America/New_York": "et est edt eastern east georgia kentucky michigan",
    "America/Indiana/Indianapolis": "indiana",
    "America/Chicago": "ct cst cdt central center indiana kentucky michigan northdakota",
    "America/Denver": "mt mst mdt mountain northdakota",
    "America/Phoenix": "mt mst mountain",
    "America/Los_Angeles": "pt pst pdt pacific west",
    "America/Vancouver": "victoria",
    "America/Halifax": "ast adt atlantic",
    "America/Puerto_Rico": "ast atlantic sanjuan",
    "America/Mexico_City": "cst central center",
    "America/Sao_Paulo": "east",
    "America/Santiago": "continental",
    "America/Argentina/Buenos_Aires": "cordoba sanjuan",
    "Australia/Sydney": "aet aest aedt australianeastern east",
    "Australia/Melbourne": "victoria",
    "Australia/Brisbane": "aet aest australianeastern",
    "Australia/Adelaide": "acst acdt central",
    "Australia/Darwin": "acst",
    "Australia/Perth": "awst west",
    "Pacific/Auckland": "nzt nzst nzdt",
    "Africa/Cairo": "eet easterneuropean",
    "Asia/Kolkata": "ist",
    "Asia/Jerusalem": "ist",
    "Asia/Riyadh": "ast",
    "Asia/Shanghai": "cst",
    "Asia/Tbilisi": "georgia",
}
# These are part of a zone's name, as in Australia/North, and are no place by themselves.
_NO_PLACE = {"north", "south", "general", "etc"}
# A year so far ahead that each zone follows the last rule that it has announced.
_SETTLED_YEAR = datetime(2037, 1, 1, 12, tzinfo=UTC)


@cache
def zone_names() -> list[str]:
    """List the zones, but for offsets, whose signs IANA turns about: GMT+1 is behind Greenwich."""
    names = available_timezones() - {"localtime", "Factory"}
    return sorted(name for name in names if not OFFSET.search(name))


def clocks_called(typed: str) -> list[str]:
    """List a zone for each clock that the whole text could mean, the best known first."""
    wanted = fold(re.sub(r"(?i)( (standard|summer|daylight))? time$", "", typed.strip()))
    zones = [zone for zone, names in _ALSO_CALLED.items() if wanted in names.split()]
    if not zones and wanted not in _NO_PLACE:
        zones = sorted(_places().get(wanted, ()), key=_obscurity)
    by_clock: dict[tuple[timedelta | None, ...], str] = {}
    for zone in zones:
        by_clock.setdefault(_offsets(zone), zone)
    return list(by_clock.values())


@cache
def _places() -> dict[str, set[str]]:
    """Index the zones by whole name, city, region and country, all folded."""
    places = defaultdict(set)
    for zone in zone_names():
        for name in (zone, zone.rpartition("/")[0], *zone.split("/")):
            places[fold(name)].add(zone)
    countries = {row[0]: row[1] for row in _table("iso3166.tab")}
    for zone, code in _country_codes().items():
        country, _, part = countries[code].partition(" (")  # as in "Korea (South)"
        places[fold(country)].add(zone)
        places[fold(part + country)].add(zone)
    for name in ("us", "usa"):
        places[name] = places["unitedstates"]
    del places[""]
    return dict(places)


@cache
def _country_codes() -> dict[str, str]:
    """Give the country of each zone that is known by its present name."""
    known = set(zone_names())
    return {row[2]: row[0] for row in _table("zone.tab") if row[2] in known}


def _table(name: str) -> list[list[str]]:
    text = files("tzdata.zoneinfo").joinpath(name).read_text(encoding="utf-8")
    return [line.split("\t") for line in text.splitlines() if not line.startswith("#")]


def _obscurity(zone: str) -> tuple[int, bool, int, str]:
    well_known = list(_ALSO_CALLED)
    rank = well_known.index(zone) if zone in well_known else len(well_known)
    return rank, zone not in _country_codes(), len(zone), zone


@cache
def _offsets(zone: str) -> tuple[timedelta | None, ...]:
    """Sample a year of the zone's offsets. Zones that agree in all of them keep one clock."""
    clock = ZoneInfo(zone)
    days = (_SETTLED_YEAR + timedelta(days=number) for number in range(365))
    return tuple(day.astimezone(clock).utcoffset() for day in days)

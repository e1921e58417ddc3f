"""Units of mass, length, area, volume and power, by their English names."""

import re
from dataclasses import replace

from summarizer.explore.check.mentions.kinds import Figure

_SPELLINGS = (
    "microgram μg µg mcg, milligram mg, gram g, kilogram kilo kg, tonne ton, ounce oz, "
    "millimetre millimeter mm, centimetre centimeter cm, metre meter, kilometre kilometer km, inch inches, "
    "foot feet ft, mile, hectare ha, acre, millilitre milliliter ml mL, litre liter, gallon, barrel, "
    "kilowatt kW, megawatt MW, gigawatt GW"
)
_UNITS = {spelling: unit.split()[0] for unit in _SPELLINGS.split(", ") for spelling in unit.split()}
_UNIT = re.compile(rf"[ -]?(?:metric )?({'|'.join(_UNITS)})s?\b")


def with_measure(figure: Figure, text: str) -> Figure:
    """With the unit that follows it, if one does."""
    if figure.unit or not (found := _UNIT.match(text, figure.end)):
        return figure
    return replace(figure, text=text[figure.start : found.end()], end=found.end(), measure=_UNITS[found[1]])

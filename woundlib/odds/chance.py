"""Exact chances, and how they read."""

from woundlib.core.compat import Values

_RAREST_NAMED = 1_000_000
_FLOAT_BITS = 64
_SMALLEST_FLOAT_BITS = 960


def gcd(first: int, second: int) -> int:
    """Euclid's algorithm, since MicroPython's `math` has none."""
    while second:
        first, second = second, first % second
    return first


class Chance:
    """`ways` out of `total`. `str(chance)` is `12.5%`, or for a small one `1 in 600`."""

    def __init__(self, ways: int, total: int) -> None:
        self.ways = ways
        self.total = total

    def fraction(self) -> tuple[int, int]:
        """The numerator and denominator, in lowest terms."""
        common = gcd(self.total, self.ways)
        return self.ways // common, self.total // common

    def certain(self) -> bool:
        """Whether nothing else can happen."""
        return self.ways == self.total

    def scaled(self, whole: int) -> int:
        """Its share of `whole`, to the nearest integer."""
        return (2 * self.ways * whole + self.total) // (2 * self.total)

    def to_json(self) -> Values:
        """The chance as plain JSON. The fraction is text, as few readers keep long integers."""
        ways, total = self.fraction()
        return {"fraction": f"{ways}/{total}", "probability": float(self), "text": str(self)}

    def __bool__(self) -> bool:
        return self.ways > 0

    def __float__(self) -> float:
        # MicroPython turns both sides into floats before dividing, and long ones overflow.
        bits = _FLOAT_BITS
        while bits < _SMALLEST_FLOAT_BITS and self.ways << (bits - _FLOAT_BITS) < self.total:
            bits += _FLOAT_BITS
        return float((self.ways << bits) // self.total) / float(1 << bits)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Chance) and self.ways * other.total == other.ways * self.total

    def __hash__(self) -> int:
        return hash(self.fraction())

    def __repr__(self) -> str:
        ways, total = self.fraction()
        return f"Chance({ways}, {total})"

    def __str__(self) -> str:
        if self.ways and self.ways * 100 < self.total:
            if self.ways * _RAREST_NAMED < self.total:
                return "under 1 in a million"
            return f"1 in {Chance(self.total, self.ways).scaled(1):,}"
        tenths = self.scaled(1000)
        if tenths == 1000 and not self.certain():
            return "over 99.9%"
        return f"{tenths // 10}.{tenths % 10}%" if tenths % 10 else f"{tenths // 10}%"

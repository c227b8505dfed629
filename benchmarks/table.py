"""Figures beside their targets."""

import operator
from typing import NamedTuple

_LINE = "{:46} {:>8}  {:22} {:>8} {:>6}  {:>8}  {}"
_COMPARISONS = {"<=": operator.le, ">=": operator.ge, "<": operator.lt, ">": operator.gt}
HEADING = _LINE.format("", "spamd", "against", "", "ratio", "target", "")


class Line(NamedTuple):
    what: str
    ours: float
    against: str
    theirs: float
    target: str = ""  # for the ratio, as in "<= 0.2"

    @property
    def missed(self):
        if not self.target:
            return False
        sign, bound = self.target.split()
        return not _COMPARISONS[sign](self.ours / self.theirs, float(bound))

    def __str__(self):
        result = "MISSED" if self.missed else "met" if self.target else ""
        ours, theirs = (f"{value:.{0 if value >= 100 else 2}f}" for value in (self.ours, self.theirs))
        ratio = f"{self.ours / self.theirs:.3f}"
        return _LINE.format(self.what, ours, self.against, theirs, ratio, self.target, result).rstrip()

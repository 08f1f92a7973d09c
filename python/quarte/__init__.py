"""Count, find, check and draw knight's and fairy-leaper tours.

There is one function for each command. Its first argument is the board or the text, and the options are keywords.

>>> import quarte
>>> quarte.count("6x6", closed=True)
9862
"""

from ._answers import Answer, Histogram, Tour
from ._board import Board
from ._commands import FUNCTIONS, ask
from ._core import VERSION as __version__
from ._errors import BadInput, Error, Undecided
from ._progress import Progress

globals().update(FUNCTIONS)

# `list` is left out, so that importing everything does not hide Python's own.
__all__ = ["Answer", "BadInput", "Board", "Error", "Histogram", "Progress", "Tour", "Undecided", "__version__", "ask"]
__all__ += [name for name in FUNCTIONS if name != "list"]

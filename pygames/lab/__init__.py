"""The lab, where bots play many games to show what a rule does (docs/lab.md).

A ``study`` says what to play. A ``run`` hands its deals to ``play_games`` and adds up ``totals``.
These become ``figures``, then ``differences``, and then an ``answer`` in plain words.
The ``sentences`` under each chart of the details give the statistics.
"""

#: The kind of saved item that holds a study and its results.
RUN = "run"
#: The kind of saved item that holds a search for a level draft, and its results.
TUNING = "tuning"

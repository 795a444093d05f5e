"""Playtests: a designer's draft goes out to friends, and their games come back (docs/playtests.md).

A ``request`` goes out in a link. A ``reply`` brings back games with their ``feedback``. The lab
keeps each as a ``received_game``, sorts them into ``samples``, and compares those with the bots.
"""

#: The kind of saved item that holds a playtest which this device has been asked to play.
PLAYTEST = "playtest"
#: The kind of saved item that holds what this device's player said of one game, by the game's id.
FEEDBACK = "feedback"
#: The kind of saved item that holds a game which the lab has taken in.
RECEIVED = "playtest_game"
KINDS = (PLAYTEST, FEEDBACK, RECEIVED)

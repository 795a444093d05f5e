"""Cards of no game, for the tests of picture files."""

from pygames.kit.html import fragment
from pygames.kit.lettering import CONDENSED, Pen
from pygames.kit.printed_cards import CardFormat, CardSet, Face, PrintedCard, background

POKER = CardFormat(63, 88)


def face(name, small_print="#000"):
    words = Pen(CONDENSED, 6, "#000").line(name, 30, 40)
    return Face(name, fragment(background(POKER, "#fed"), words), small_print)


BACK = face("back", small_print="")


def card(name, copies=1, back=BACK, kind="Clues"):
    return PrintedCard(name, kind, face(name), back, copies)


def card_set(*cards, name="Sample", size=POKER):
    return CardSet(name, "By somebody. For private play.", size, cards)

"""The board as a bidder reads it: the attacks, what their prizes are worth, and who can do what."""

import re

from pygames.core.messages import Translator
from pygames.core.record import Seat
from pygames.kit.table import Scene
from pygames.terror.manifest import MANIFEST
from tests.fakes import Dom
from tests.terror.tables import Table
from tests.terror.ui.story import before, buttons, tap, words


def drawn(table, role):
    seats = tuple(map(Seat, table.roles))
    scene = Scene(table.view(role), Translator("en"), seats, decider=table.roles.index(role))
    return " ".join(" ".join(Dom(MANIFEST.table().draw(scene)).words).split())


def test_each_incident_is_an_attack_with_a_name_a_place_and_a_picture_of_its_own():
    player = before("1 first")
    assert re.findall(r'"t-attack-name"><b>(.*?)<', player.html) == [
        "Bombing at the harbour",
        "Hijacking at the station",
        "Assassination on the bridge",
        "Gunfight at the tower",
        "Threat at the airport",
    ]
    assert len(set(re.findall(r'<svg class="t-attack-picture".*?</svg>', player.html))) == 5
    assert "Siege at the airport" in words(before("1 second"))


def test_a_prize_says_what_it_is_worth_to_this_player():
    table = Table(season=2)
    table["scotch"].coop = ("B2", "B3")
    table["scotch"].stand = ("G2",)
    table.play("deal R6 B4 G6 Y4 P4 / W2 R2 Y3 Y2 P2")
    scotch, wolf = drawn(table, "scotch"), drawn(table, "wolf")
    assert "Bombing 6 1st worth 2 + 3 he will escape" in scotch
    assert "Hijacking 4 1st worth 4 + 3 completes a set" in scotch
    assert (
        "Bioterror on the bridge You have cover 6 Bioterror 6 1st worth 6 you can arrest" in scotch
    )
    assert scotch.count("You have cover") == 1
    assert "Bioterror 6 1st worth 2 he will escape" in wolf
    assert "You have cover" not in wolf
    assert "a set" not in wolf


def test_the_second_placement_shows_the_total_and_each_rivals_range():
    player = before("1 second")
    assert 'aria-label="Hibachi, 6, power 6 to 11"' in player.html
    assert 'aria-label="Scotch, Hero Time, power 0 to 5, with Hero Time"' in player.html
    assert "6–11" in words(player)
    tap(player, "slot 3", "card 3")
    assert buttons(player, "slot")["slot 3"].endswith("Total 10")
    assert "one of 0, 2, 3, 4, 5" in tap(player, "explain bid 1 1")


def test_a_prize_that_a_dead_heat_left_is_no_longer_said_to_be_worth_anything():
    table = Table()
    table["lloyd"].unset = ("R2", "W3")
    table.bid(scotch="3 3", wolf="3 3", lloyd="0 1").play("lloyd challenge red", "roll 1")
    page = drawn(table, "lloyd")
    assert "nobody took it" in page
    assert "worth" not in page

"""Reactions and nudges."""

import re

import pytest

from pygames.party.protocol import Nudge, React
from pygames.party.talk import NUDGE_PAUSE_SECONDS, REACTION_PAUSE_SECONDS, SETTLING_SECONDS
from pygames.shell.screens.party.nudges import OFFER_AFTER_SECONDS
from pygames.terror.rules.position import Phase
from tests.party.phones import Evening

#: Ann sits down first, and so is Wolf.
TAUNT = "Ann  Come on, try and catch me!"
NUDGED = "Ann is waiting for your move."


@pytest.fixture
def game():
    evening = Evening("Ann", "Ben").start()
    evening.network.run(SETTLING_SECONDS)
    return evening


def send(phone, message):
    """Send what no button of this phone would."""
    phone.app.handle_event(lambda: phone.app._screen.send(message))
    phone.network.run(0.1)


def react(phone, reaction):
    phone.tap("reactions", wait=False)
    phone.tap(f"react {reaction}", wait=False)
    phone.network.run(0.1)


def main_part(phone):
    return re.search("<main.*</main>", phone.html)[0]


def test_all_see_who_reacted_in_that_detectives_voice_and_in_their_own_language(game):
    ann, ben = game.guests
    watcher = game.arrive()
    ben.app.on_setting("language", "ja")
    react(ann, "taunt")
    assert [TAUNT in phone.text for phone in (game.host, ann, watcher)] == [True] * 3
    assert "Ann  かかって来いよ！" in ben.text
    assert "Ann: “Come on, try and catch me!”" in game.host.device.announced
    game.network.run(4)
    assert TAUNT not in game.host.text


def test_a_bubble_leaves_the_decision_and_the_screens_version_alone(game):
    ann, ben = game.guests
    ben.tap("card 4")
    before = main_part(ben), ben.device.page.version
    react(ann, "taunt")
    assert TAUNT in ben.text
    assert (main_part(ben), ben.device.page.version) == before


def test_reactions_that_come_together_are_shown_in_turn(game):
    ann, ben = game.guests
    react(game.host, "thanks")
    react(ann, "taunt")
    assert "I owe you a drink." in ben.text
    game.network.until(lambda: TAUNT in ben.text, 4)
    assert "I owe you a drink." not in ben.text


def test_the_host_drops_free_text_and_a_watchers_reaction(game):
    watcher = game.arrive()
    game.network.run(SETTLING_SECONDS)
    hosting = game.host.app._screen._hosting
    told = []
    hosting.viewers["host"].tell = told.append
    send(game.guests[0], React("buy my book"))
    send(watcher, React("taunt"))
    assert told == []
    watcher.tap("reactions", wait=False)
    assert "react taunt" not in watcher.actions()


@pytest.mark.parametrize("seat", [0, 1])
def test_the_host_limits_each_persons_rate_and_the_buttons_show_it(game, seat):
    sender = game.players[seat]
    ben = game.guests[1]
    react(sender, "taunt")
    send(sender, React("groan"))
    sender.tap("reactions", wait=False)
    assert "react taunt" not in sender.actions()
    assert "Wait a few seconds" in sender.text
    game.network.run(REACTION_PAUSE_SECONDS)
    assert "party-bubble" not in ben.html
    sender.tap("react groan", wait=False)
    game.network.run(0.1)
    assert "party-bubble" in ben.html


def test_muting_outlasts_a_reload_and_silences_the_screen_reader_and_the_sound(game):
    ann, ben = game.guests
    ben.tap("reactions")
    ben.tap("setting reactions false")
    ben.open()
    game.network.run(5)
    before = list(ben.device.announced), list(ben.device.sounds)
    react(ann, "taunt")
    assert TAUNT in game.host.text
    assert TAUNT not in ben.text
    assert (ben.device.announced, ben.device.sounds) == before


@pytest.mark.parametrize("cut_off", [0, 1, 2], ids=["host", "sender", "receiver"])
def test_no_stale_reaction_comes_with_a_reconnection(game, cut_off):
    ann, ben = game.guests
    connector = game.players[cut_off].device.connectors[-1]
    connector.has_network = False
    react(ann, "taunt")
    game.network.run(20)
    connector.has_network = True
    game.network.run(15)
    assert "Away" not in game.host.text
    assert not [said for said in ben.device.announced if "catch me" in said]


def test_players_can_react_at_the_ending(game):
    game.play()
    react(game.guests[0], "good_game")
    assert "Now that was a good hunt!" in game.host.text


def test_at_every_kind_of_decision_a_watcher_sees_who_is_waited_for_and_can_nudge_them():
    unseen = {Phase.FIRST, Phase.SECOND, Phase.CHALLENGE, Phase.TAKE, Phase.DISCARD, Phase.STYLE}
    game = Evening("Ann", "Ben", quick=False).start()
    watcher = game.arrive()
    names = ["Scotch", "Ann", "Ben"]

    def state():
        return game.host.app._screen._hosting.authority.match.state

    while unseen:
        game.play(until=lambda: state().phase in unseen or state().over)
        if state().over:
            game.play()
            game.start()
            continue
        unseen.remove(state().phase)
        game.network.until(lambda: "nudge" in watcher.actions(), 200)
        game.network.run(60)
        awaited = [names[seat] for seat in state().deciders()]
        assert f"Waiting for {', '.join(awaited)}." in watcher.text
        watcher.tap("nudge", wait=False)
        game.network.run(0.1)
        nudged = ["Somebody who is watching is waiting" in phone.text for phone in game.players]
        assert nudged == [name in awaited for name in names]


def test_a_nudge_is_offered_after_a_while_and_is_seen_heard_and_felt(game):
    ann, ben = game.guests
    ann.decide()
    game.network.run(OFFER_AFTER_SECONDS - 1)
    game.host.decide()
    assert "nudge" not in ann.actions()
    game.network.run(2)
    ann.tap("nudge", wait=False)
    game.network.run(0.1)
    assert NUDGED in ben.text
    assert ben.device.sounds[-1] == "knock"
    assert ben.device.vibrations[-1] == "knock"
    assert NUDGED not in game.host.text


def test_a_target_is_nudged_at_a_limited_rate_whoever_asks(game):
    ann, ben = game.guests
    ann.decide()
    game.host.decide()
    game.network.run(OFFER_AFTER_SECONDS + 1)
    ann.tap("nudge", wait=False)
    game.network.run(1)
    assert "nudge" not in game.host.actions()
    send(game.host, Nudge((2,)))
    assert ben.device.sounds.count("knock") == 1
    game.network.run(NUDGE_PAUSE_SECONDS)
    game.host.tap("nudge", wait=False)
    game.network.run(0.1)
    assert ben.device.sounds.count("knock") == 2


def test_only_somebody_who_is_waited_for_can_be_nudged(game):
    ann, ben = game.guests
    ben.decide()
    game.network.run(1)
    send(ann, Nudge((1, 2, 7, -1)))
    assert ["knock" in phone.device.sounds for phone in game.players] == [False] * 3


def test_the_sender_learns_that_a_nudge_did_not_arrive(game):
    ann, ben = game.guests
    ann.decide()
    ben.close()
    game.network.run(OFFER_AFTER_SECONDS + 1)
    ann.tap("nudge", wait=False)
    game.network.run(0.1)
    assert "The nudge did not reach Ben" in ann.text


def test_a_nudge_reaches_somebody_who_reads_the_rules(game):
    ann, ben = game.guests
    ben.go("/terror/rules")
    send(ann, Nudge((2,)))
    assert NUDGED in ben.text


def test_a_nudge_stays_on_a_hidden_page(game):
    ann, ben = game.guests
    ben.app.signal("hidden")
    game.network.run(1)
    send(ann, Nudge((2,)))
    game.network.run(60)
    assert NUDGED in ben.text

"""The showdown, its overlays, its voices and its pace."""

import re
from collections import Counter
from dataclasses import replace
from functools import cache
from random import Random

import pytest

from harness.positions import eventful_game, position, squad
from pygames.core.game import TABLE
from pygames.core.messages import LANGUAGES, Translator
from pygames.core.record import Record
from pygames.kit.table import Scene
from pygames.match.headless import play_out
from pygames.match.match import frames_of
from pygames.match.session import SessionState
from pygames.terror.game import GAME
from pygames.terror.manifest import MANIFEST
from pygames.terror.rules import events
from pygames.terror.rules.position import Phase
from pygames.terror.ui.power_track import participants
from tests.any_rules import any_rules
from tests.fakes import FakeStorage, Player
from tests.shell.games import open_table
from tests.terror.ui.story import before, words

TABLE_OF_24 = MANIFEST.table()


@cache
def game(seed):
    rng = Random(seed)
    rules = any_rules(GAME, 3 + seed % 3, rng)
    start = Record("terror", rules, GAME.seats(3 + seed % 3, seed), deal=seed, bot_seed=seed)
    return play_out(start, ["easy"] * len(start.seats))[0]


def told(record, language="en", audience=TABLE):
    """Each animation step of a game, with its scene."""
    for event, view in frames_of(record, audience):
        scene = Scene(view, Translator(language), record.seats, event=event, voices=True)
        for step_index, step in enumerate(TABLE_OF_24.animation_steps(scene)):
            yield replace(scene, step_index=step_index), step


@pytest.mark.parametrize("seed", range(12))
def test_the_track_agrees_with_what_the_engine_tells(seed):
    passed, barred = set(), ()
    for scene, _ in told(game(seed)):
        if scene.view.phase in (Phase.FIRST, Phase.SECOND, Phase.OVER, Phase.DEAL):
            continue
        track = participants(scene)
        match scene.event:
            case events.IncidentOpened(_, barred):
                passed = set()
                assert sorted(each.turn for each in track.values()) == list(range(len(track)))
            case events.Declared(seat, "pass"):
                passed.add(seat)
            case events.Won(seat, place):
                assert (track[seat].place, track[seat].tied) == (place, False)
            case events.DeadHeat(seats, place):
                assert {(track[seat].place, track[seat].tied) for seat in seats} == {(place, True)}
        statuses = dict.fromkeys(passed, "passed") | dict.fromkeys(barred, "barred")
        assert {seat: each.status for seat, each in track.items() if each.status} == statuses


def test_the_showdown_names_its_prizes_and_says_all_that_a_tower_shows():
    text = words(before("2.2 scotch"))
    assert "Incident 2" in text
    assert "1st Bombing 3" in text
    assert "2nd Hijacking 3" in text
    assert "Scotch, 0 + 3, power 3, 2nd, cover 2, damage 0 of 2" in text
    assert "Hibachi, 6 + 5, power 11, 1st, No dice, cover 0, damage 0 of 2, Casualty" in text
    assert "Hibachi, absent" in words(before("2.5"))


def test_a_prize_flies_from_its_place_to_its_owner():
    scene = next(s for s, _ in told(game(0)) if isinstance(s.event, events.Won))
    lanes = TABLE_OF_24.draw(scene).split('<button class="t-lane')
    assert ['data-fly="prize-0"' in lane for lane in lanes].index(True) == 1 + scene.event.seat


def test_each_overlay_has_a_picture_and_a_sound_of_its_own():
    sounds = {}
    for scene, step in told(eventful_game()):
        if found := re.search(r'class="t-overlay ([\w-]+)', TABLE_OF_24.draw(scene)):
            sounds[found[1]] = step.cue
    wanted = "lone-hero clash dead-heat casualty martyr escape arrest season style"
    assert sounds.keys() == set(wanted.split())
    assert len(set(sounds.values())) == len(sounds)


@pytest.mark.parametrize("language", LANGUAGES)
def test_voices_are_short_and_seldom_repeated(language):
    spoken = repeated = 0
    for seed in range(20):
        start = Record("terror", {}, GAME.seats(3 + seed % 3, seed), deal=seed, bot_seed=seed)
        steps = told(play_out(start, ["normal"] * len(start.seats))[0], language)
        lines = Counter(s.t(step.line.values["line"]) for s, step in steps if step.line)
        assert len(lines) > 8
        assert max(map(len, lines)) <= {"en": 45, "ja": 20}[language]
        spoken += lines.total()
        repeated += lines.total() - len(lines)
    assert repeated / spoken < 0.03


def test_everybody_hears_the_same_lines():
    def lines(audience):
        return [step.line for _, step in told(game(2), audience=audience) if step.line]

    assert lines(0) == lines(1) == lines(TABLE) != []


@pytest.mark.parametrize("voices", ["true", "false"])
def test_voices_have_a_switch(voices):
    player, bubbles = before("1.4 fall"), 0
    for action in ("menu", f"setting voices {voices}", "close_sheet"):
        player.tap(action)
    player.tap("confirm option 0", wait=False)
    while player.state == "busy":
        bubbles += "t-speech" in player.html
        player.device.tick()
    heard = "Hibachi: “Find me a room with a view.”" in player.device.announced
    assert heard == bool(bubbles) == (voices == "true")


def test_an_incident_without_a_throw_or_an_overlay_is_planned_to_take_under_five_seconds():
    plain, times = (events.IncidentOpened, events.Declared, events.Won, events.Unclaimed), []
    for seed in range(30):
        incident = None
        for scene, step in told(game(seed)):
            if step.starts_sequence:
                times += [incident] if incident else []
                incident = 0
            is_plain = (
                isinstance(scene.event, plain) and not scene.step_index and step.cue != "dice"
            )
            incident = incident + step.milliseconds if is_plain and incident is not None else None
    assert len(times) > 10
    assert max(times) <= 4700


def solo_challenge():
    start = Record("terror", seats=squad(4, level="easy"))
    return position(
        start,
        lambda s: s.phase is Phase.CHALLENGE and (s.waiting[0], s.season, s.incident) == (0, 1, 2),
    )


def test_a_tap_moves_any_animation_step_on():
    patient, hasty = open_table(solo_challenge()), open_table(solo_challenge())
    for player in (patient, hasty):
        player.tap("confirm option both", wait=player is patient)
    hasty.device.now += 0.3
    start, taps = hasty.device.now, 0
    while "skip" in hasty.actions():
        page = hasty.html
        hasty.tap("skip", wait=False)
        taps += 1
        while hasty.html == page and hasty.app._screen.session.state is not SessionState.ANIMATING:
            hasty.device.tick()  # A bot thinks.
        assert hasty.html != page
    assert taps > 4
    assert hasty.device.now - start < 0.1
    assert hasty.device.announced == patient.device.announced


@pytest.mark.parametrize(("speed", "still"), [("fast", False), ("normal", True)])
def test_speed_and_reduced_motion_lose_no_animation_step(speed, still):
    def captions(speed, still):
        player, seen = open_table(solo_challenge()), []
        player.device.still = still
        player.app.on_setting("speed", speed)
        player.tap("confirm option both", wait=False)
        while player.state == "busy":
            seen.append(re.search(r"t-prompt[^>]*>([^<]*)", player.html)[1])
            player.device.tick()
        return list(dict.fromkeys(seen))

    assert captions(speed, still) == captions("normal", False)
    assert len(captions(speed, still)) > 5


def test_a_reload_at_any_step_resumes_at_the_start_of_that_incident_with_the_same_dice():
    record = position(
        Record("terror", seats=squad(4, level="easy")),
        lambda s: s.phase is Phase.SECOND and s.waiting == (0, 1, 2, 3),
    )
    player, rng, reloads = open_table(record), Random(0), 0
    player.device.announced.clear()
    while "Incident 4:" not in " ".join(player.device.announced):
        if player.state == "ready":
            player.tap_any_play_button(rng, wait=False)
        else:
            player.device.tick()
        heard = player.device.announced
        if opened := [at for at, line in enumerate(heard) if line.startswith("Incident ")]:
            again = Player("/terror", storage=FakeStorage(player.device.storage.data))
            assert again.device.announced[: len(heard) - opened[-1]] == heard[opened[-1] :]
            reloads += 1
    assert reloads > 20
    assert any("die" in line for line in heard)


def test_an_undo_and_a_resignation_play_no_show_again():
    for taps in (("undo", "answer 0"), ("menu", "ask resign", "answer 0")):
        player = open_table(solo_challenge())
        player.tap("confirm option both")
        player.device.announced.clear()
        for action in taps:
            player.tap(action)
        assert player.device.announced == player.reloaded().device.announced == []

"""Swapping backups is harmless, however two devices have been used."""

from dataclasses import replace
from functools import cache
from random import Random

import pytest

from pygames.core.days import streak
from pygames.core.record import Record
from pygames.kit.names import unnumbered
from pygames.kit.rule_sets import RULE_SET
from pygames.lab.play_games import play_batch
from pygames.lab.run import Run
from pygames.lab.saved_studies import SavedStudies
from pygames.lab.study import Study, Variant
from pygames.noir.casebook.book import book
from pygames.noir.decks import winnable
from pygames.noir.puzzles.progress import keep_solved
from pygames.shell.storage.backup import write_backup
from pygames.shell.storage.game_storage import PerGameStorage
from pygames.shell.storage.same_game import fingerprint
from pygames.shell.storage.saved_items import kinds
from pygames.shell.storage.statistics import StatsGroup
from tests.fakes import FakeDevice, FakeStorage, Player
from tests.shell.storage.games import Tab, deck
from tests.sizes import size

DAYS = ("2027-01-13", "2027-01-14", "2027-01-15")
NORMAL = StatsGroup("noir", "normal")


@cache
def won(what):
    """A won game of a day's case, of a case of the casebook, or of a numbered deal."""
    if what in DAYS:
        return winnable.solution(Record("noir", deal=winnable.daily(what), notes={"daily": what}))
    if what in ("1", "2"):
        return book()[what].solution()
    return winnable.solution(Record("noir", deal=winnable.deals("normal")[what].number))


def game(what, game_id, moves=None, **changes):
    record = replace(won(what), id=game_id, bot_seed=1, **changes)
    return replace(record, moves=record.moves[:moves])


def given_up(what, game_id):
    return game(what, game_id, 12, resigned=True)


@cache
def study_at(seed, stage):
    """Stopped, finished, stopped on the way to more games, and finished again."""
    run = Run(Study("terror", (Variant(),), (("random",) * 3,), 2, seed))
    for done in range(stage):
        if done == 2:
            run.extend(4)
        batch = run.next_batch(1)
        run.add_result(batch, play_batch(run.study, batch))
    return run


def studies(tab):
    return SavedStudies(PerGameStorage(tab, "terror"))


def stars(tab):
    return tab.history.totals().lists["case_stars"]


def play(tab, *records):
    for record in records:
        tab.device.now += 60
        tab.play(record)


def swap(one, other):
    backups = write_backup(one), write_backup(other)
    one.restore(backups[1])
    other.restore(backups[0])


def copy_of(tab):
    device = FakeDevice(FakeStorage(tab.disk.data))
    device.now = tab.device.now
    return Tab(device)


def what_is_there(tab):
    """All that a player has, apart from a name's number, and which game is on the table."""
    items = [item for kind in kinds() for item in tab.saved_items.all(kind) if kind != "run"]
    totals, in_progress = tab.history.totals(), PerGameStorage(tab, "noir").in_progress()
    # Nothing tells an earlier position of a deleted game from one that went another way. So a
    # device keeps the one that it has, and takes none from a backup.
    deleted = {entry.result.id for entry in tab.history.all() if entry.record is None}
    return {
        "items": sorted((item.kind, unnumbered(item.name), repr(item.value)) for item in items),
        "studies": sorted(repr(kept[:-1]) for kept in studies(tab).summaries().values()),
        "endings": sorted(
            (entry.result.ending, entry.result.counted) for entry in tab.history.all()
        ),
        "in progress": sorted(fingerprint(r) for r in in_progress if r.id not in deleted),
        "statistics": totals.level_stats,
        "progress": totals.lists,
    }


def earned(tab):
    wins = [day for day, outcome in tab.dailies().items() if outcome == "won"]
    best = {group: stats.best_streak for group, stats in tab.statistics().items()}
    return stars(tab), streak(wins, DAYS[-1]), best


def use(tab, other, rng):
    """Do one thing that a player does."""
    tab.device.now = other.device.now = max(tab.device.now, other.device.now) + 60
    what, new_id = rng.choice([*DAYS, "1", "2", 3, 4, 5, 6]), f"{rng.getrandbits(52):013x}"
    begun, storage = tab.in_progress("noir"), PerGameStorage(tab, "noir")
    match rng.randrange(11):
        case 0 | 1:
            tab.play(game(what, new_id))
        case 2:
            tab.play(given_up(what, new_id))
        case 3:
            tab.play(game(what, new_id, 12))
        case 4 | 5 if begun:
            whole = next(w for w in map(won, (*DAYS, "1", "2", 3, 4, 5, 6)) if w.deal == begun.deal)
            tab.play(rng.choice([replace(begun, moves=whole.moves), replace(begun, resigned=True)]))
        case 6:
            rules = {"rules": {"assist_value": rng.choice([0, 1, 3])}, "note": ""}
            if rules not in PerGameStorage(tab, "terror").items(RULE_SET).values():
                PerGameStorage(tab, "terror").keep(RULE_SET, "Draft 15", rules)
            keep_solved(storage, rng.randrange(1, 3), flawless=rng.random() < 0.5)
        case 7:
            loaded = deck("deck.csv", rng.choice(["A sailor", "A lodger"]))
            if loaded.rows not in storage.items("deck").values():
                tab.keep_deck("noir", loaded)
        case 8:
            run = study_at(rng.randrange(2), rng.randint(1, 4))
            name = studies(tab).find(run.study, or_longer=True)
            if name is None or studies(tab).open(name).games_done < run.games_done:
                studies(tab).save(name or "A question", run)
        case 9:
            tab.restore(write_backup(other))
        case 10 if ids := tab.history.ids():
            tab.delete_finished(rng.choice(ids))


@pytest.mark.parametrize("seed", range(size(usual=12, full=25)))
def test_merging_is_harmless_after_any_use_of_two_devices(seed):
    rng, devices = Random(seed), [Tab(), Tab()]
    for _ in range(30):
        use(*rng.sample(devices, 2), rng)
    merged = []
    for device, other in (devices, devices[::-1]):
        both, backup = copy_of(device), write_backup(other)
        both.restore(backup)
        merged.append(both)
        both.statistics()
        stored = dict(both.disk.data)
        again = both.restore(backup)
        assert (again.games, again.items) == (0, 0)
        assert both.disk.data == stored
        for before in (device, other):
            old_stars, old_days, old_best = earned(before)
            new_stars, new_days, new_best = earned(both)
            assert new_stars >= old_stars
            assert new_days >= old_days
            assert all(new_best[group] >= best for group, best in old_best.items())
    whole = what_is_there(merged[0])
    assert what_is_there(merged[1]) == whole
    swap(*merged)
    assert [what_is_there(both) for both in merged] == [whole, whole]


def test_swap_after_swap_adds_no_copy_of_a_draft_or_a_study():
    devices = []
    for value in ("1", "3"):
        player = Player("/terror/draft")
        player.app.tap(f"set assist_value {value}", player.device.page.version)
        player.tap("save")
        devices.append(Tab(player.device))
        studies(devices[-1]).save(f"Asked in language {value}", study_at.__wrapped__(0, 2))
    for _ in range(3):
        swap(*devices)
    for tab in devices:
        assert sorted(PerGameStorage(tab, "terror").items(RULE_SET)) == ["Draft 15", "Draft 15 (2)"]
        assert len(studies(tab).summaries()) == 1


@pytest.mark.parametrize(("earlier", "later"), [(1, 2), (2, 3), (3, 4), (1, 4)])
def test_a_study_is_kept_at_its_later_stage_under_the_name_that_it_has_here(earlier, later):
    behind, ahead = Tab(), Tab()
    studies(behind).save("Mine", study_at(0, earlier))
    studies(ahead).save("Renamed", study_at(0, later))
    swap(behind, ahead)
    for tab, name in ((behind, "Mine"), (ahead, "Renamed")):
        assert {n: kept.games_done for n, kept in studies(tab).summaries().items()} == {name: later}


def test_a_case_that_was_resigned_here_and_won_there_earns_its_stars_on_both():
    one, other = Tab(), Tab()
    play(one, game("1", "first"), game("2", "second", 12))
    other.restore(write_backup(one))
    play(other, given_up("2", "second"))
    play(one, game("2", "second"))
    other.restore(write_backup(one))
    assert len(stars(other)) == 6
    assert other.statistics() == one.statistics()


def test_a_game_that_is_won_after_its_resignation_was_restored_counts_as_won():
    one, other = Tab(), Tab()
    play(one, game("1", "first", 14))
    play(other, given_up("1", "first"))
    one.restore(write_backup(other))
    play(one, game("1", "first"))
    assert one.statistics()[StatsGroup("noir", "casebook")][:2] == (1, 1)


@pytest.mark.parametrize("there", [game, given_up])
def test_a_daily_case_that_was_played_on_two_devices_counts_once(there):
    one, other = Tab(), Tab()
    play(one, game(DAYS[0], "here"))
    play(other, there(DAYS[0], "there"))
    swap(one, other)
    for tab in (one, other):
        assert tab.statistics()[NORMAL][:2] == (1, 1)
        assert Player("/history", storage=tab.disk).text.count("not counted") == 1


def test_a_loss_from_elsewhere_does_not_break_a_streak_that_was_made_here():
    one, other = Tab(), Tab()
    other.device.now += 90
    play(one, game(3, "a"), game(4, "b"), game(5, "c"))
    play(other, given_up(6, "d"))
    swap(one, other)
    for tab in (one, other):
        assert tab.statistics()[NORMAL][:4] == (4, 3, 3, 3)

"""Two tabs on one storage, as a state machine. Their reads and writes interleave.

A person acts in one tab at a time. After any of that tab's writes, the other may
do what a tab does unasked: draw Home or History, or follow its table.
"""

from dataclasses import replace
from functools import cache

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from pygames.core.record import Record
from pygames.match.headless import replay
from pygames.noir.decks import daily, winnable
from pygames.shell.app import App
from pygames.shell.storage.backup import write_backup
from pygames.shell.storage.statistics import StatsGroup
from tests.fakes import FakeDevice, FakeStorage
from tests.shell.storage.games import Tab, finished

DEALS = range(1, 5)
TABS = st.sampled_from([0, 1])
GAMES = st.sampled_from(DEALS)
LENGTHS = st.sampled_from([10, 16, 24, None])
#: After which of the acting tab's writes the other tab wakes, and whether what that one then writes
#: lands only after all the rest.
WAKINGS = st.tuples(st.sets(st.integers(0, 7)), st.booleans())


@cache
def whole(deal):
    """Odd deals are won, and even ones lost. Each is the daily mystery of its own day."""
    won = winnable.solution(Record("noir", deal=deal)) if deal % 2 else None
    record = won or finished(deal, "noir")
    return replace(record, id=f"noir{deal}", bot_seed=deal, notes={"daily": f"2027-01-0{deal}"})


def position(deal, length):
    return replace(whole(deal), moves=whole(deal).moves[:length])


@cache
def backup_of(positions):
    elsewhere = Tab()
    for deal, length in positions:
        elsewhere.play(position(deal, length))
    return write_backup(elsewhere)


class Shared(FakeStorage):
    """One tab's way to the storage."""

    def __init__(self, data):
        super().__init__()
        self.data, self.around_write, self.late = data, None, None

    def set(self, key, value):
        self._write(lambda: FakeStorage.set(self, key, value))

    def remove(self, key):
        self._write(lambda: FakeStorage.remove(self, key))

    def _write(self, write):
        if self.late is not None:
            self.late.append(write)
            return
        write()
        if self.around_write:
            self.around_write()


class TwoTabs(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.data = {}
        self.apps = [App(FakeDevice(Shared(self.data))) for _ in range(2)]
        #: By deal: the most moves that a tab has been trusted with.
        self.reached = {}
        self.counted, self.deleted = set(), set()

    def acting(self, tab, wakings, act):
        at, is_late = wakings
        app, other = self.apps[tab], self.apps[1 - tab]
        writes, late = iter(range(10**6)), []

        def wake():
            if next(writes) in at:
                other.device.storage.late = late if is_late else None
                other.library.storage_changed()
                other.library.history.totals()
                other.library.current("noir")
                other.library.parked()
                other.device.storage.late = None

        app.device.storage.around_write = wake
        act(app)
        app.device.storage.around_write = None
        for write in late:
            write()
        for each in self.apps:
            each.device.now += 1
            each.device.timers.clear()

    def note(self, deal, length):
        if deal not in self.deleted:
            self.reached[deal] = max(self.reached.get(deal, 0), len(position(deal, length).moves))

    def on_table(self):
        return Tab(FakeDevice(FakeStorage(self.data))).in_progress("noir")

    @rule(tab=TABS, wakings=WAKINGS, deal=GAMES, length=LENGTHS.filter(bool))
    def open_a_link(self, tab, wakings, deal, length):
        self.acting(tab, wakings, lambda app: app.start(position(deal, length)))
        if self.on_table():
            self.note(self.on_table().deal, len(self.on_table().moves))

    @precondition(on_table)
    @rule(tab=TABS, wakings=WAKINGS, more=st.sampled_from([2, 9, 999]))
    def play(self, tab, wakings, more):
        deal, length = self.on_table().deal, len(self.on_table().moves) + more

        def act(app):
            record = replace(app.library.current("noir"), moves=whole(deal).moves[:length])
            assert app.library.save(record)
            if (state := replay(record)).over:
                app.library.finish(record, state)
                self.counted.add(deal)

        self.acting(tab, wakings, act)
        self.note(deal, length)

    @rule(tab=TABS, wakings=WAKINGS, deal=GAMES)
    def delete(self, tab, wakings, deal):
        if deal in self.counted:
            self.acting(tab, wakings, lambda app: app.library.delete_finished(f"noir{deal}"))
            self.reached.pop(deal, None)
            self.deleted.add(deal)

    @rule(tab=TABS, wakings=WAKINGS, deal=GAMES)
    def import_a_finished_game(self, tab, wakings, deal):
        def act(app):
            app.open_imported(whole(deal), keep=True)
            if app._dialog:
                app.on_answer("1")
                self.counted.add(deal)

        self.acting(tab, wakings, act)
        self.note(deal, None)

    @rule(tab=TABS, wakings=WAKINGS, games=st.dictionaries(GAMES, LENGTHS, max_size=3))
    def restore(self, tab, wakings, games):
        backup = backup_of(tuple(games.items()))
        self.acting(tab, wakings, lambda app: Tab.restore(app.library, backup))
        for deal, length in games.items():
            self.note(deal, length)
        self.counted |= {deal for deal, length in games.items() if length is None}

    @invariant()
    def the_totals_are_those_of_the_games(self):
        won = {deal for deal in self.counted if replay(whole(deal)).result == "won"}
        days = {
            whole(deal).notes.get("daily", ""): "won" if deal in won else "lost"
            for deal in self.counted
        }
        # A copy, so that looking mends nothing for the next step.
        library = Tab(FakeDevice(FakeStorage(self.data)))
        stats = library.history.totals().level_stats.get(StatsGroup("noir", "normal"), (0, 0))
        assert stats[:2] == (len(self.counted), len(won))
        assert daily.days(library.history.totals().lists) == days

    @invariant()
    def each_game_is_here_once_and_as_far_as_it_came(self):
        library = Tab(FakeDevice(FakeStorage(self.data)))
        kept = [entry.record for entry in (*library.parked(), *library.history.all())]
        here = [record for record in (*kept, library.in_progress("noir")) if record]
        for deal in DEALS:
            lengths = [len(record.moves) for record in here if record.deal == deal]
            assert len(lengths) <= 1
            assert max(lengths, default=0) >= self.reached.get(deal, 0)
        assert not any(record.assisted for record in here)


TestTwoTabs = TwoTabs.TestCase
TestTwoTabs.settings = settings(
    max_examples=60,
    stateful_step_count=12,
    deadline=None,
    derandomize=True,
    database=None,
    phases=[Phase.generate],  # Shrinking a failure takes minutes.
)

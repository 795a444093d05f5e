"""What the host refuses, and what a guest is never sent."""

import json
from dataclasses import replace

import pytest

from harness.positions import squad
from pygames.core.game import TABLE
from pygames.core.luck import Rng
from pygames.core.record import Record
from pygames.match.headless import play_out, replay
from pygames.match.match import frames_of
from pygames.match.protocol import Decided, Log, WantLog
from pygames.match.wire import Wire
from pygames.party.channel import Header, Packet
from pygames.party.guest import PACKETS_A_SECOND
from pygames.party.party import MOST_VISITORS
from pygames.party.protocol import Leaving, SeatRequest
from pygames.party.topics import MOST_BYTES_TO_GUEST, MOST_BYTES_TO_HOST
from pygames.terror.rules.moves import Challenge, Deal, Placement
from tests.party.network import GAME, GuestDevice, HostDevice, Network

CARDS = (0, 0, 1, 2, 3)


class Table:
    """A host and two guests, each of whom is asked for the first cards."""

    def __init__(self, seed=0):
        self.network = Network(seed)
        self.host = HostDevice(self.network, plays=False)
        self.ann, self.ben = (self.host.invite(name, plays=False) for name in ("Ann", "Ben"))
        self.host.hosting.start()
        self.network.run(1)

    def place(self, device, cards=CARDS):
        turn = device.update.turn
        device.send(Decided(turn.id, Placement(turn.seat, cards)))
        self.network.run(1)

    def goes_on(self):
        for device in (self.host, self.ann, self.ben):
            device.plays = True
            device.load()
        self.network.until(lambda: self.ann.history and self.ben.history)
        return replay(self.host.record).over


@pytest.fixture
def table():
    return Table()


def written(message):
    return json.dumps(Wire(GAME).write(message)).encode()


@pytest.mark.parametrize(
    "text",
    [
        b"not json",
        b"\xff\xfe",
        b"null",
        b"[" * 500 + b"]" * 500,
        b'{"@":"Update"}',
        b'{"@":["SeatRequest"]}',
        b'{"@":"Decided","turn":"TURN"}',
        written(Decided("TURN", Placement(True, CARDS))),
        b'{"@":"WantLog","moves":1e999}',
        b'{"@":"WantLog","moves":' + b"9" * 3000 + b"}",
        b'{"@":"SeatRequest","name":7,"role":""}',
        written(Decided("TURN", Placement(1, (9, 9, 9, 9, 9)))),
        written(Decided("TURN", Placement(1, ()))),
        written(Decided("TURN", Placement(2, CARDS))),
        written(Decided("TURN", Challenge(1, "both"))),
        written(Decided("TURN", Deal((), ()))),
        written(Decided("OTHERS", Placement(2, CARDS))),
        written(Decided("an old turn", Placement(1, CARDS))),
    ],
    ids=lambda text: ascii(text[:70]),
)
def test_a_bad_message_changes_nothing_and_the_next_one_counts(table, text):
    before, channel = table.host.record, table.ann.visiting._channel
    for word, device in ((b"TURN", table.ann), (b"OTHERS", table.ben)):
        text = text.replace(word, device.update.turn.id.encode())
    channel.unacknowledged.append(text)
    channel.flush()
    table.network.run(2)
    assert table.host.record == before
    assert not channel.unacknowledged
    table.place(table.ann)
    assert len(table.host.record.moves) == len(before.moves) + 1


def test_a_move_whose_sequel_is_refused_stands_and_the_game_goes_on(table):
    table.place(table.host)
    table.host.hosting.change(table.host.hosting.party.handed(2, "easy"))
    table.network.run(1)
    turn = table.ann.update.turn
    table.ann.send(Decided(turn.id, Placement(1, CARDS), (Challenge(1, "both"),)))
    table.network.run(1)
    assert table.ann.update.turn.id != turn.id
    assert table.ann.update.view.waiting == (0, 1)


@pytest.mark.parametrize("head", [b"", b"[]", b'{"release":"one"}', b"\xff" * 100])
def test_a_packet_with_a_bad_header_is_dropped(table, head):
    table.ann.visiting._outbox.send(head + b"\n" + written(Leaving()))
    table.network.run(1)
    assert table.ann.id in table.host.storage.party.visitors
    assert table.goes_on()


@pytest.mark.parametrize(
    ("size", "counts"), [(MOST_BYTES_TO_HOST - 400, True), (MOST_BYTES_TO_HOST, False)]
)
def test_a_packet_over_the_limit_is_dropped(table, size, counts):
    channel = table.ann.visiting._channel
    header = Header("one", 1, channel.peer.sender, 10**6, channel._taken, channel._first)
    table.ann.visiting._outbox.send(
        Packet(header, [written(SeatRequest("x" * size, ""))]).written()
    )
    table.network.run(0.1)
    assert table.host.storage.party.visitors[table.ann.id] == ("x" * 16 if counts else "Ann")


def test_a_flood_is_answered_no_faster_than_the_limit_and_holds_up_nobody(table):
    logs, hear = [], table.ann.visiting._hear
    table.ann.visiting._hear = lambda news: (logs.append(isinstance(news, Log)), hear(news))
    for _ in range(500):
        table.ann.send(WantLog(1))
    table.place(table.ben)
    assert table.ben.update.turn is None
    table.network.run(4)
    assert 4 <= sum(logs) <= 1 + (2 + 5) * PACKETS_A_SECOND / 10


def test_copies_of_all_that_was_ever_sent_change_nothing(table):
    table.ann.send(SeatRequest("Anne", ""))
    for device in (table.host, table.ann, table.ben):
        table.place(device)
    table.ann.send(SeatRequest("Ann", ""))
    table.network.run(1)
    before, recorded = (
        (table.host.record, table.host.storage.party.visitors),
        list(table.network.traffic),
    )
    for reload in (lambda: None, table.host.load, table.ann.load):
        reload()
        for _, topic, data in recorded:
            table.network.publish(topic, data)
        table.network.run(3)
        assert (table.host.record, table.host.storage.party.visitors) == before
    assert table.goes_on()


def test_no_key_that_a_guest_holds_opens_or_seals_anothers_mail(table):
    ann, ben, cipher = table.ann.visiting, table.ben.visiting, table.network.cipher
    keys = [box._key for box in (ann._door, ann._outbox, ann._inbox)]
    topics = {ben._outbox._topic, ben._inbox._topic}
    mail = [data for _, topic, data in table.network.traffic if topic in topics]
    assert len(mail) > 4
    assert not [1 for key in keys for data in mail if cipher.unseal(key, data)]

    header = Header("one", 10**18, ben._channel.peer.sender, 1, refusal="closed")
    for key in keys:
        for topic in topics:
            table.network.publish(topic, cipher.seal(key, Packet(header, []).written()))
    table.place(table.ben)
    assert ben.status == "in"
    assert table.ben.update.view.me.first == CARDS


def heard_by(device):
    """Every byte that the host has sealed for this device."""
    box = device.visiting._inbox
    sealed = (data for _, topic, data in device.network.traffic if topic == box._topic)
    return [device.network.cipher.unseal(box._key, data) for data in sealed]


def twin(first, second, watches):
    """What a device has heard just before Ben's cards are shown, and just after."""
    table = Table()
    device = table.host.invite(plays=False) if watches else table.ann
    table.place(table.ben, first)
    table.place(table.ann)
    device.send(WantLog(99))
    device.load()
    table.network.run(3)
    if second:
        table.place(table.host)
        table.place(table.ben, second)
        table.place(table.ann, (3, 4, 5, 6, 10))
    before = heard_by(device)
    table.place(table.host, (3, 4, 5, 6, 10) if second else CARDS)
    return before, heard_by(device)


@pytest.mark.parametrize("watches", [False, True])
@pytest.mark.parametrize(
    "secrets",
    [
        [(CARDS, None), ((10, 6, 5, 4, 3), None)],
        [(CARDS, (3, 4, 5, 6, 10)), (CARDS, (10, 6, 5, 4, 3))],
    ],
)
def test_games_that_differ_in_anothers_secrets_send_a_guest_the_same_bytes(secrets, watches):
    (one, one_revealed), (other, other_revealed) = (twin(*s, watches) for s in secrets)
    assert len(one) > 5
    assert one == other
    assert one_revealed != other_revealed


@pytest.mark.parametrize("seed", range(5))
def test_a_guest_gets_its_own_views_and_no_number_of_the_deal_until_the_end(seed):
    network = Network(seed)
    host = HostDevice(network, sits=False)
    devices = [host.invite("Ann"), host.invite("Ben"), host.invite("Cy"), host.invite()]
    views = {device: set() for device in [host, *devices]}
    host.hosting.start()

    def note():
        for device, seats in views.items():
            if device.update:
                seats |= {view.seat for _, view in device.update.frames or ()}
                seats.add(device.update.view.seat)
        return host.storage.party.filed

    network.until(note)
    assert list(views.values()) == [{TABLE}, {0}, {1}, {2}, {TABLE}]
    numbers = [str(host.record.deal).encode(), str(host.record.bot_seed).encode()]
    assert host.record.deal > 10**9
    for device in devices:
        *during, last = heard_by(device)
        assert all(n in last and not any(n in packet for packet in during) for n in numbers)


def test_a_move_is_saved_before_anybody_hears_of_it(table):
    save, sent = table.host.storage.save, []
    table.host.storage.save = lambda record: (
        sent.append(table.network.traffic[-1][0]),
        save(record),
    )[1]
    table.place(table.ann)
    assert sent == [table.ann.relay]


def test_a_move_that_cannot_be_saved_is_told_to_nobody(table):
    table.host.storage.save = lambda record: False
    table.place(table.ann)
    assert table.host.hosting.stopped
    assert table.ben.update.moves == 1


def test_a_table_takes_so_many_visitors_and_one_who_has_gone_makes_room():
    network = Network()
    host = HostDevice(network)
    seated = host.invite("Ann")
    watchers = [host.invite() for _ in range(MOST_VISITORS - 1)]
    late = host.invite()
    seated.relay.close()
    network.run(10)
    assert (late.visiting.status, late.lobby_state) == ("full", None)
    watchers[0].relay.close()
    network.run(10)
    assert late.visiting.status == "in"
    assert seated.id in host.storage.party.visitors


def test_a_lock_or_a_new_link_keeps_out_newcomers_and_nobody_else(table):
    hosting, old = table.host.hosting, table.host.hosting.invitation
    hosting.lock(True)
    late = table.host.invite()
    assert late.visiting.status == "locked"
    hosting.lock(False)
    table.network.until(lambda: late.lobby_state)
    hosting.renew_link()
    stranger = GuestDevice(table.network, old)
    table.network.run(3)
    assert (stranger.visiting.status, stranger.lobby_state) == ("renewed", None)
    assert table.host.invite().lobby_state
    hosting.lock(True)
    assert table.goes_on()


def test_a_lock_also_keeps_out_a_newcomer_who_has_knocked_and_is_not_yet_in(table):
    hosting = table.host.hosting
    late = GuestDevice(table.network, hosting.invitation)
    hosting._admission._answer_knock(False, bytes.fromhex(late.id))
    hosting.lock(True)
    table.network.run(10)
    assert late.visiting.status == "locked"
    assert late.id not in hosting.party.visitors


def test_what_a_guest_sends_in_the_same_packet_after_leaving_is_ignored(table):
    channel = table.ann.visiting._channel
    channel.unacknowledged += [written(Leaving()), written(SeatRequest("Ghost", ""))]
    channel.flush()
    table.network.run(0.5)
    assert "Ghost" not in table.host.hosting.party.visitors.values()
    assert table.host.record.seats[1].bot


def test_a_seat_is_handed_only_to_its_owner_a_watcher_or_a_bot(table):
    party = table.host.hosting.party
    assert party.handed(1, table.ben.id) == party
    assert party.handed(1, "somebody who has left") == party


def test_a_removed_guest_hears_no_more_and_cannot_come_back(table):
    table.host.hosting.remove(table.ann.id)
    table.network.run(1)
    table.host.load()
    table.ann.load()
    last = table.ann.update
    table.place(table.ben)
    table.network.run(5)
    assert table.ann.visiting.status == "removed"
    assert table.ann.update is last
    assert table.host.record.seats[1].bot == "normal"


def test_two_releases_know_of_each_other_and_exchange_nothing_else(table):
    guest = table.host.invite(release="two")
    guest.send(SeatRequest("New", "lloyd"))
    table.network.run(3)
    assert (guest.visiting.status, guest.lobby_state) == ("foreign", None)
    assert table.host.hosting.has_guest_of_other_release
    assert len(table.host.storage.party.visitors) == 2
    guest.load()
    table.network.run(3)
    assert guest.lobby_state
    assert not table.host.hosting.has_guest_of_other_release


def test_a_knock_that_holds_no_key_is_ignored(table):
    for knock in (b"", b"short", bytes(32), b"x" * 33):
        table.ann.visiting._door.send(knock)
    table.network.run(1)
    assert len(table.host.hosting._admission.guests) == 2


@pytest.mark.parametrize("seed", range(30))
def test_whatever_happens_in_a_lobby_its_game_can_be_played(seed):
    rng, party = Rng(seed), HostDevice(Network()).hosting.party
    for _ in range(40):
        who, role = rng.choice("abcdefg"), rng.choice([*GAME.roles, "nobody"])
        dummies = {"dummies": rng.below(3)}
        people = sum(bool(lobby_seat.owner) for lobby_seat in party.lobby_seats)
        fits = people <= replace(party, rules=dummies).sizes[-1]
        party = rng.choice(
            [
                party.sat_down(who, who, role),
                party.sat_down(who, who, role),
                party.stood_up(who),
                party.with_bot(),
                party.with_level(role, ""),
                party.with_rules(dummies, "") if fits else party,
            ]
        )
        record = GAME.seated(party.filled().record())
        GAME.start(record)
        assert len(record.people) == len(
            {lobby_seat.owner for lobby_seat in party.lobby_seats} - {""}
        )


def test_the_log_of_a_whole_game_of_five_is_far_from_filling_a_packet():
    start = Record(GAME.id, {"damage_limit": 4}, squad(5), deal=1, bot_seed=1)
    five, _ = play_out(start, ["random"] * 5)
    assert len(written(Log(frames_of(five, 0)))) < MOST_BYTES_TO_GUEST / 2

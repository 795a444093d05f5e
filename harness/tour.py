"""Every screen of the app, and how to reach it: for screenshots and accessibility checks."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import cache
from typing import Any, NamedTuple

from harness.driver import DOUBLE_TAP_MS, Tab, act
from harness.positions import crowded_table, eventful_game, position, squad
from harness.scribe import entered_until
from pygames.core.bots import finish
from pygames.core.days import DAILY
from pygames.core.record import Record
from pygames.kit.rule_sets import RuleSet
from pygames.lab.link import route_of
from pygames.lab.study import Study, Variant
from pygames.lab.tuning import link as tuning_link
from pygames.lab.tuning.goal import Goal
from pygames.match.headless import play_out
from pygames.match.stand_in import play_for_person
from pygames.noir.casebook.book import book
from pygames.noir.decks.built_in import FIRST_DECK
from pygames.noir.decks.own_deck import OwnDeck
from pygames.noir.decks.winnable import daily
from pygames.noir.rules.steps import ADVANCE_IN, Step
from pygames.noir.ui.deck_routes import cover_route
from pygames.party.invitation import Invitation
from pygames.playtests.feedback import Feedback, Flag
from pygames.playtests.received_game import ReceivedGame
from pygames.playtests.reply import reply_route
from pygames.playtests.request import Request
from pygames.records import record_json
from pygames.terror.game import GAME
from pygames.terror.manifest import MANIFEST
from pygames.terror.options import BOTS, PAR
from pygames.terror.ui.daily_deal import OWN_SEAT, PAR_LEVEL, deal_of
from pygames.terror.ui.rival_styles import with_styles

#: Holds back the page's long timers, so that an event stays on the screen until it is skipped.
_HOLD = """held => {
    window.realTimeout ??= setTimeout;
    window.setTimeout = (run, ms, ...rest) => held && ms > 400 ? 0 : realTimeout(run, ms, ...rest);
}"""
_SMALL_BUTTONS = """() => [...document.querySelectorAll("button[data-play]:not([inert] *)")]
    .filter(button => button.offsetWidth && Math.min(button.offsetWidth, button.offsetHeight) < 44)
    .map(button => `under 44 px: ${button.dataset.act}`)"""

_SMALL_TEXT = """() => [...document.querySelectorAll("#app *:not(.sr-only, .sr-only *)")]
    .filter(element => !element.closest(".print-page, .print-samples"))  // Pictures of paper.
    .filter(element => element.checkVisibility()
        && [...element.childNodes].some(node => node.nodeType === 3 && node.data.trim()))
    .map(element => [element, parseFloat(getComputedStyle(element).fontSize)
        * (element instanceof SVGElement ? Math.hypot(element.getCTM().a, element.getCTM().b) : 1)])
    .filter(([, size]) => size < 11.95)
    .map(([element, size]) => `${size.toFixed(1)} px: ${element.outerHTML.slice(0, 80)}`)"""


#: As wide as a draft gets: the highest numbers, and the most wounds to draw.
_DRAFT = RuleSet(
    "Draft 15",
    {
        "suit_values": "2 3 3 5 9",
        "action_cards": "0 1 2 3 4 5 7 8 9 H",
        "die_faces": 12,
        "damage_limit": 4,
        "martyr_bonus": "none",
        "first_season": 2,
        "dummies": 1,
        "wolf_leads": 1,
        "lloyd_insight": 1,
        "lloyd_insight_from": 1,
    },
)
_PLAYTEST = Request("terror", _DRAFT.name, _DRAFT.rules, "Is it fair?", ("Was it too long?",))
_OWN_DECK = OwnDeck(
    FIRST_DECK.rows, {"title": "Edo Ghosts", "author": "お菊", "tint": "green", "emblem": "oni"}
)
_COPY = "copy bell"
_SEND = 'a[href$="/send"]'


class Stop(NamedTuple):
    name: str
    route: str
    save: Callable[[], Record] | None = None
    #: Actions to tap; any other entry is a selector.
    taps: tuple[str, ...] = ()
    #: After the last tap, events are skipped one by one until this selector matches.
    event: str = ""
    #: A selector to wait for at the end.
    until: str = ""


def _terror(size: int, wanted: Callable[[Any], bool], people: int = 1) -> Callable[[], Record]:
    start = with_styles(Record("terror", seats=squad(size, people)), 1)
    return cache(lambda: position(start, wanted))


def _drafted(wanted: Callable[[Any], bool]) -> Callable[[], Record]:
    start = Record("terror", dict(_DRAFT.rules), squad(5))
    return lambda: position(GAME.seated(start), wanted)


def _playtested() -> Record:
    return replace(_drafted(_asks("second", 3))(), rules_name=_PLAYTEST.rules_name)


def _reply_route() -> str:
    start = Record("terror", seats=squad(4, people=4), deal=1, bot_seed=1)
    record, _ = play_out(start, ["easy"] * 4)
    feedback = Feedback("tour", 1500, 1, {"fun": 4}, (("Too long?", "No."),), (Flag(20, "Why?"),))
    return reply_route([ReceivedGame(record, (feedback,))])


def _followed(spot: str) -> Callable[[], Record]:
    return lambda: entered_until(eventful_game(), spot)


def _asks(phase: str, season: int, also: Callable[[Any], bool] = bool) -> Callable[[Any], bool]:
    return lambda s: (s.phase.value, s.season) == (phase, season) and 0 in s.deciders() and also(s)


def _noir(wanted: Callable[[Any], bool], level: str = "normal") -> Callable[[], Record]:
    return cache(lambda: position(Record("noir"), wanted, level))


def _unset(count: int) -> Callable[[Any], bool]:
    return lambda state: len(set(state.detectives[0].unset)) >= count


def _dies(state: Any) -> bool:
    return bool(state.detectives[0].flipped) and _unset(2)(state)


def _lost_narrowly(state: Any) -> bool:
    scores = GAME.outcome(state).scores if state.over else [0]
    return 0 < max(scores) - scores[0] <= 3


def _may_close(state: Any) -> bool:
    has_a_puzzle = (case.closable and case.best_puzzles(state.big_picture) for case in state.cases)
    return state.step is Step.ACTION and state.turn > 20 and state.expert and any(has_a_puzzle)


def _lost_daily() -> Record:
    today = date.today().isoformat()
    start = Record("noir", deal=daily(today), bot_seed=1, notes={DAILY: today})
    return play_out(start, ["random"])[0]


def _played_deal_of_the_day() -> Record:
    today = date.today().isoformat()
    start = deal_of(today)
    par = GAME.outcome(finish(play_for_person(start, PAR_LEVEL)).state).scores[OWN_SEAT]
    notes = {DAILY: today, PAR: str(par), BOTS: str(MANIFEST.bots_version)}
    return finish(play_for_person(replace(start, notes=notes), "easy")).record


def _episode(number: int) -> Callable[[], Record]:
    return lambda: book()[str(number)].solution()


_REEL = cache(
    lambda: position(Record("noir", deck="reel"), lambda s: s.step in ADVANCE_IN and s.turn > 9)
)
_FIRST_CARDS = _terror(4, _asks("first", 1))
_CHALLENGE = _terror(5, _asks("challenge", 2, lambda state: state.incident == 3))
_FINISHED = _terror(4, lambda state: state.over)
_NEARLY_WON = _terror(4, _lost_narrowly)
_HOT_SEAT = _terror(5, _asks("second", 2), people=5)
_OPEN_TO_ALL = _terror(4, _asks("challenge", 1), people=4)
_LAST_STYLE = _terror(4, _asks("style", 1, lambda state: len(state.waiting) == 1), people=4)
_LAST_CHALLENGE = _terror(5, _asks("challenge", 3, lambda state: state.incident == 5))
_CLOSABLE = _noir(_may_close)
_OPENING = _noir(lambda state: state.deciders())
_MAD = _noir(lambda state: state.result == "madness", "easy")
_STUDY = Study("terror", (Variant(), Variant({"assist_value": 1})), (("mixed:easy",) * 4,), 60)
_SHORT_SEARCH = Goal.of(replace(_STUDY, variants=(Variant(),)), ["wolf", "lloyd"], 100)
_REVIEW = "a[href^='#/review']"
_JUDGED = ".review[data-judged=true]"
_MOVES = "a[href$='/moves']"
_LEARN = "a[href$='/learn']"
_COSTLIEST = ".review-errors [data-act]"
_FOLDED = "details:not([open]) summary"
_ALL_PLACED = (*(f"card {index}" for index in range(5)), "confirm")
_SLIP_FOUND = ".n-turning-point:not(:has(.is-searching))"

_TO_SHEET = ("menu", "explain to_sheet", "confirm to_sheet")

STOPS = (
    Stop("home", "/"),
    Stop("terror-setup", "/terror/new"),
    Stop("terror-setup-rival", "/terror/new", taps=("pick lloyd", "preset fair", "edit wolf")),
    Stop("terror-setup-friends", "/terror/new", taps=("mode friends", "count 3", "count 2")),
    Stop("terror-setup-more", "/terror/new", taps=("more",)),
    Stop("terror-real-setup", "/terror/companion/new", taps=("preset fair",)),
    Stop("terror-real-deal", "/terror", _followed("2.3 bottom")),
    Stop("terror-real-bids", "/terror", _followed("2.3 wolf second"), ("correct 2.4 wolf first",)),
    Stop("terror-real-throw", "/terror", _followed("2.3 scotch throw"), ("confirm dice both",)),
    Stop("terror-real-result", "/terror", _followed("2.5 hibachi stand")),
    Stop("terror-real-entries", "/terror", _followed("2.5 hibachi stand"), ("explain entries",)),
    Stop("terror-real-sheet", "/terror", _followed("3.4 scotch second"), _TO_SHEET),
    Stop("terror-rules", "/terror/rules"),
    Stop("terror-print", "/terror/print", taps=("paper backs duplex", "[class~=folded] summary")),
    Stop("terror-tutorial", "/terror/tutorial", taps=("next", "card 4")),
    Stop("terror-first", "/terror", _FIRST_CARDS, ("card 4", "card 0")),
    Stop("terror-second", "/terror", _terror(5, _asks("second", 2)), ("card 1", "card 3")),
    Stop("terror-challenge", "/terror", _CHALLENGE),
    Stop("terror-attack", "/terror", _CHALLENGE, ("explain board", "explain incident 4")),
    Stop("terror-odds", "/terror", _CHALLENGE, ("explain odds 0",)),
    Stop("terror-board", "/terror", _CHALLENGE, ("explain board",)),
    Stop("terror-dice", "/terror", _CHALLENGE, ("confirm option both",), event=".landed"),
    Stop(
        "terror-prize",
        "/terror",
        _CHALLENGE,
        ("confirm option pass",),
        event=".t-tower-top .t-card",
    ),
    Stop("terror-hint", "/terror", _terror(3, _asks("second", 3)), ("hint", "answer 0")),
    Stop("terror-discard", "/terror", _terror(4, _asks("discard", 2, _unset(2)))),
    Stop(
        "terror-martyr",
        "/terror",
        _terror(3, _asks("discard", 3, _dies)),
        ("confirm option 0",),
        event=".t-overlay.martyr",
    ),
    Stop(
        "terror-style",
        "/terror",
        _terror(3, _asks("style", 2, _unset(4))),
        ("style 0 stand",),
    ),
    Stop("terror-detective", "/terror", _CHALLENGE, ("explain detective 1",)),
    Stop("terror-dossier-empty", "/terror", _FIRST_CARDS, ("explain detective 1",)),
    Stop("terror-dossier-full", "/terror", _LAST_CHALLENGE, ("explain detective 2",)),
    Stop("terror-dossier-styles", "/terror", _CHALLENGE, ("explain detective 1", _FOLDED)),
    Stop("terror-dossier-tip", "/terror", _terror(5, _asks("first", 2))),
    Stop("terror-rivals-line", "/terror", _FIRST_CARDS, _ALL_PLACED, event=".t-speech"),
    Stop("terror-log", "/terror", _CHALLENGE, ("log",)),
    Stop("terror-menu", "/terror", _CHALLENGE, ("menu",)),
    Stop("terror-curtain", "/terror", _HOT_SEAT),
    Stop("terror-seats", "/terror", _HOT_SEAT, ("menu", "seats")),
    Stop("terror-reveal", "/terror", _LAST_STYLE, ("lift", "confirm")),
    Stop("terror-look", "/terror", _OPEN_TO_ALL, ("peek",)),
    Stop(
        "terror-count",
        "/terror",
        _LAST_CHALLENGE,
        ("confirm option pass",),
        event=".t-counted span",
    ),
    Stop("terror-standings", "/terror", eventful_game),
    Stop("terror-ending", "/terror", _FINISHED),
    Stop("terror-dossier-over", "/terror", _FINISHED, (".t-unmasked [data-act]",)),
    Stop("terror-lost", "/terror", _NEARLY_WON),
    Stop("terror-verdict", "/terror", _FINISHED, (_REVIEW,), until=_JUDGED),
    Stop("terror-figures", "/terror", _FINISHED, (_REVIEW, "figures")),
    Stop("terror-review", "/terror", _FINISHED, (_REVIEW, _MOVES, "step 1"), until=_JUDGED),
    Stop(
        "terror-dossier-replay",
        "/terror",
        _FINISHED,
        (_REVIEW, _MOVES, "decision 1", "step 1", "explain detective 1"),
    ),
    Stop("terror-finding", "/terror", _FINISHED, (_REVIEW, _COSTLIEST)),
    Stop("terror-chances", "/terror", _FINISHED, (_REVIEW, _COSTLIEST, "figures")),
    Stop("terror-practice", "/terror", _FINISHED, (_REVIEW, _LEARN)),
    Stop("terror-practice-answer", "/terror", _FINISHED, (_REVIEW, _LEARN, "show_answer")),
    Stop("terror-daily", "/terror/daily"),
    Stop("terror-daily-link", "/terror/daily/2020-02-29/1"),
    Stop("terror-daily-ending", "/terror", _played_deal_of_the_day),
    Stop("terror-daily-played", "/terror/daily"),
    Stop("noir-setup", "/noir/new"),
    Stop("noir-decks", "/noir/decks"),
    Stop("noir-deck-cover", cover_route(_OWN_DECK)),
    Stop("noir-studio-card", "/noir/studio", taps=(_COPY, "card c01", "card_part effects")),
    Stop("noir-studio-counts", "/noir/studio", taps=("fresh", "counts")),
    Stop("noir-studio-story", "/noir/studio", taps=("fresh", "tab story")),
    Stop("noir-studio-test", "/noir/studio", taps=("fresh", "tab test")),
    Stop("noir-studio-share", "/noir/studio", taps=(_COPY, "tab share")),
    Stop("noir-studio", "/noir/studio"),
    Stop("noir-print", "/noir/print"),
    Stop("noir-daily", "/noir/daily"),
    Stop("noir-rules", "/noir/rules"),
    Stop("noir-tutorial", "/noir/tutorial"),
    Stop("noir-tutorial-won", "/noir/tutorial", taps=("show_me", "confirm") * 5),
    Stop("noir-opening", "/noir", _OPENING),
    Stop("noir-crowded", "/noir", crowded_table),
    Stop("noir-crowded-look", "/noir", crowded_table, (".n-queue [data-act]",)),
    Stop("noir-crowded-hint", "/noir", crowded_table, ("hint", "answer 0")),
    Stop("noir-crowded-expert", "/noir", crowded_table, ("swap",)),
    Stop("noir-hint", "/noir", _OPENING, ("hint", "answer 0")),
    Stop("noir-plan", "/noir", _OPENING, ("hint", "answer 0", "plan")),
    Stop("noir-plan-steps", "/noir", _OPENING, ("hint", "answer 0", "plan", "explain plan")),
    Stop("noir-overfull", "/noir", _OPENING, ("just take", "confirm")),
    Stop("noir-question", "/noir", _CLOSABLE, ("hint",)),
    Stop("noir-turn", "/noir", _CLOSABLE, ("hint", "answer 0")),
    Stop("noir-clue", "/noir", _CLOSABLE, (".n-hand [data-act]:nth-of-type(2)",)),
    Stop("noir-closing", "/noir", _CLOSABLE, ("close",)),
    Stop("noir-closed", "/noir", _CLOSABLE, ("close", "confirm"), event=".n-overlay"),
    Stop("noir-expert", "/noir", _CLOSABLE, ("swap",)),
    Stop("noir-card", "/noir", _CLOSABLE, (".n-summary[data-act]",)),
    Stop("noir-won", "/noir", _noir(lambda state: state.result == "won")),
    Stop("noir-lost", "/noir", _MAD, until=_SLIP_FOUND),
    Stop("noir-lost-more", "/noir", _MAD, ("more",)),
    Stop("noir-daily-lost", "/noir", _lost_daily, until=_SLIP_FOUND),
    Stop("noir-solution", "/noir", _lost_daily, ("more", "solution"), until=_JUDGED),
    Stop("noir-verdict", "/noir", _MAD, ("more", _REVIEW), until=_JUDGED),
    Stop("noir-review", "/noir", _MAD, ("more", _REVIEW, _MOVES, "decision 1"), until=_JUDGED),
    Stop("noir-finding", "/noir", _MAD, ("more", _REVIEW, _COSTLIEST)),
    Stop("noir-practice", "/noir", _MAD, ("more", _REVIEW, _LEARN)),
    Stop("noir-practice-try", "/noir", _MAD, ("more", _REVIEW, _LEARN, "just pass", "confirm")),
    Stop("noir-casebook-new", "/noir/casebook"),
    Stop("noir-episode-won", "/noir", _episode(20)),
    Stop("noir-episode", "/noir/casebook/21"),
    Stop("noir-episode-menu", "/noir/casebook/21", taps=("start", "menu")),
    Stop("noir-reel", "/noir", _REEL),
    Stop("noir-casebook", "/noir/casebook"),
    Stop("noir-puzzles", "/noir/puzzle", taps=(_FOLDED,)),
    Stop("noir-puzzle-wrong", "/noir/puzzle/2", taps=("just pass", "confirm")),
    Stop("noir-starter", "/noir/puzzle/241"),
    Stop("noir-puzzle-solved", "/noir/puzzle/241", taps=("close", "confirm")),
    Stop("home-in-progress", "/", _CHALLENGE),
    Stop("history", "/history"),
    Stop("settings", "/settings"),
    Stop("about", "/about"),
    Stop("bad-link", "/import/broken"),
    Stop("terror-editor", f"/terror/draft/{_DRAFT.packed()}", taps=("card suit_values 1 4",)),
    Stop("playtest-ask", f"/terror/ask/{_DRAFT.packed()}"),
    Stop("playtest-welcome", _PLAYTEST.route),
    Stop("playtest-form", _PLAYTEST.route, _playtested, (_SEND, "questions playtestform")),
    Stop("playtest-send", _PLAYTEST.route, _playtested, (_SEND,)),
    Stop("terror-draft-cards", "/terror", _drafted(_asks("second", 3))),
    Stop("terror-draft-dice", "/terror", _drafted(_asks("challenge", 3))),
    # The tap on the code scrolls back to the top, where a host spends the time.
    Stop("terror-lobby", "/terror/host", taps=("add_bot", ".qr-code[role=img]")),
    Stop("terror-primer", "/terror/host", taps=("open_primer", "primer_card 1")),
    Stop("terror-lobby-more", "/terror/host", taps=("more",)),
    # The save takes the place of any game that this stop has started before.
    Stop("terror-reactions", "/terror/host", _FINISHED, ("start", "reactions")),
    Stop("terror-invited", Invitation(bytes(16), bytes(32)).route("terror")),
    Stop("lab", "/lab"),
    Stop(
        "lab-sweep",
        route_of(_STUDY.with_sweep("scotch_clash")),
        taps=("run", "details", "topic wins"),
    ),
    Stop("lab-form", route_of(_STUDY)),
    Stop("lab-rule-set", route_of(_STUDY), taps=("edit 1",)),
    Stop("lab-first-seat", route_of(_STUDY), taps=("choose_guest",)),
    Stop("lab-results", route_of(_STUDY), taps=("run",)),
    Stop("lab-tune", "/lab/tune"),
    Stop("lab-tune-results", tuning_link.route_of(_SHORT_SEARCH), taps=("run",)),
    Stop("lab-playtests", "/lab/playtests"),
    Stop("lab-playtest", _reply_route(), taps=("a[class=playtest-sample]", "list")),
    Stop("lab-next-step", f"/terror/draft/{RuleSet().packed()}/wolf_leads/wolf_stand_points"),
)


def show(tab: Tab, stop: Stop) -> None:
    tab.page.evaluate(_HOLD, False)
    tab.go("/about" if stop.route != "/about" else "/")
    if stop.save:
        # An id of its own leaves another stop's half-made move behind.
        record = replace(stop.save(), id=stop.name.replace("-", ""))
        tab.page.evaluate(
            "([key, text]) => localStorage.setItem(key, text)",
            [f"pygames:{record.game}", record_json(record)],
        )
    tab.go(stop.route)
    selectors = [tap if "[" in tap else act(tap) for tap in stop.taps]
    for selector in selectors[: -1 if stop.event else None]:
        address = tab.page.url
        tab.tap(selector)
        if tab.page.url != address:  # The next page may have a button in the same place.
            tab.page.wait_for_timeout(DOUBLE_TAP_MS)
    if stop.event:
        tab.page.evaluate(_HOLD, True)
        tab.page.click(selectors[-1])
        while not tab.page.locator(stop.event).count():
            tab.page.locator(".stage[data-act=skip]").dispatch_event("click")
    if stop.until:
        tab.page.wait_for_selector(stop.until)


def small_text(tab: Tab) -> list[str]:
    """Whatever is written in less than 12 px."""
    return list(tab.page.evaluate(_SMALL_TEXT))


def faults(tab: Tab, *, axe: bool = True) -> list[str]:
    """What stands between this screen and a player, as far as a program can tell."""
    sideways = ["scrolls sideways"] if tab.scrolls_sideways() else []
    return [*sideways, *tab.page.evaluate(_SMALL_BUTTONS), *(tab.axe() if axe else ())]

"""The print kits, measured in the PDFs that a browser makes of them.

The page is asked only which face lies where, and what text it shows. Sizes and counts are
written here or come from the engines, so that no mistake in the layout code can cancel out.
"""

from collections import Counter, defaultdict
from itertools import combinations, cycle, product
from random import Random
from typing import NamedTuple

import pytest
from pytest import approx

from e2e.offline import clear_http_cache, install
from e2e.pdf_pages import Box, box_of, read_pages, squeezed, text_of
from harness.driver import act, serving
from pygames.core.messages import Translator
from pygames.kit.decks import DECK
from pygames.kit.rule_sets import RuleSet
from pygames.noir.decks.built_in import DECKS
from pygames.noir.decks.rows import clean_rows, deck_from_rows
from pygames.noir.decks.story import written
from pygames.noir.rules.cards import EFFECTS, MARKS, TYPES, VICTIM
from pygames.noir.ui.deck_routes import own_print_route
from pygames.playtests.request import LONGEST_MESSAGE, LONGEST_QUESTION, MOST_QUESTIONS
from pygames.terror.options import Rules
from pygames.terror.rules.cards import action_name, incident_cards
from pygames.terror.rules.dice import dice_of
from pygames.terror.rules.names import detective_name, suit_name
from pygames.terror.rules.skills import DETECTIVES
from tests.fakes import Player

#: All lengths are in millimetres.
TOLERANCE = 0.3
PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
CARD_SIZES = {"poker": (63, 88), "bridge": (58, 89), "business": (55, 91)}
CREDITS = {"terror": "ash.jp/~md", "noir": "Yves Tourigny"}
UNOFFICIAL = {"en": "unofficial", "ja": "非公式"}
#: A name that is too long for its card may be cut short, but not to less than this many letters.
SHORTEST_NAME = 20

LARGEST_DRAFT = RuleSet(
    "WWWWWWWW <b>&草案 Mammoth wide WWWWWWWWWWW",
    {
        "suit_values": "1 5 7 8 9",
        "action_cards": "0 1 2 5 6 7 8 9 9 H",
        "die_faces": 12,
        "green_power": 5,
        "red_power": 5,
        "critical_bonus": 3,
        "green_damage": 3,
        "red_damage": 3,
        "damage_limit": 4,
        "set_size": 5,
        "set_points": 3,
        "last_death_bonus": False,
        "first_season": 2,
        "skills_from": 3,
        "dummies": 2,
        "scotch_clash": 9,
        "wolf_leads": 2,
        "wolf_stand_points": 2,
        "hibachi_wins_ties": True,
        "lloyd_insight": 3,
        "lloyd_insight_from": 2,
        "dokaben_toughness": 3,
        "assist_value": 6,
        "martyr_bonus": "double_minus_players",
        "hero_leads": True,
        "stand_cover": "best_suit",
        "dead_heat": "both_lost",
        "finale": "as_written",
    },
    note="長いメモです。" * 85,
)
SMALLEST_DRAFT = RuleSet(
    "0",
    {
        "suit_values": "1 1 1 1 2",
        "action_cards": "0 0 0 0 0 0 0 0 0 0",
        "die_faces": 6,
        "critical_bonus": 0,
        "green_damage": 0,
        "red_damage": 0,
        "set_points": 0,
        "first_season": 3,
        "skills": False,
        "assist_value": 0,
        "finale": "as_written",
    },
)
OWN_DECK_NAME = "<i>二百枚 & “Wide” WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW"
LONG_NAMES = (
    "The Extraordinarily Well-Mannered Widow of Marrowbone Wharf, Who Waits",
    "霧の波止場で十三番目の鐘を待ちつづける、とても礼儀正しい未亡人のアルバムと、その持ち主の長い長い話",
    "W" * 80,
    "Donaudampfschifffahrtsgesellschaftskapitänsmütze",
    '</text><script>alert("&amp;")</script>{name}<b>',
)

#: The lab's figures may arrive at any time, so the page is read at the moment of printing.
READ_PREVIEW_WHEN_PRINTED = """() => {
    const texts = root => {
        const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
        const found = [];
        while (walker.nextNode()) found.push(walker.currentNode);
        return found.filter(text => text.parentNode.checkVisibility()).map(text => text.data);
    };
    const read = page => {
        const {x, y, width} = page.getBoundingClientRect();
        const faces = [...page.querySelectorAll("[data-face]")].map(face => {
            const {left, top, right, bottom} = face.getBoundingClientRect();
            const place = [left - x, top - y, right - x, bottom - y].map(side => side / width);
            return {name: face.dataset.face, place, text: texts(face).join("")};
        });
        return {faces, texts: texts(page)};
    };
    const readAll = () => window.preview = [...document.querySelectorAll(".print-page")].map(read);
    addEventListener("beforeprint", readAll, {once: true});
}"""
#: It counts the calls of print, and reaches Python through the function that Python hands over.
WATCH_THE_PAGE = """{
    window.printCalls = 0;
    window.print = () => printCalls++;
    Object.defineProperty(window, "pygamesPage", {configurable: true, set(page) {
        const {connect} = page;
        page.connect = receiver => {
            const evaluate = receiver.__func__.__builtins__.get("eval");
            const names = receiver.__func__.__globals__;
            window.modules = () => evaluate("' '.join(__import__('sys').modules)", names);
            connect(receiver);
        };
        Object.defineProperty(window, "pygamesPage", {value: page});
    }});
}"""


class Choices(NamedTuple):
    """What is chosen on the screen. Only what differs from these defaults is tapped."""

    language: str = "en"
    sheet: str = "a4"
    card: str = "poker"
    backs: str = "none"
    bleed: int = 0
    saves_ink: bool = False
    #: How far the backs are moved right and down.
    offset: tuple[float, float] = (0, 0)

    def taps(self):
        for name in ("sheet", "card", "backs"):
            if getattr(self, name) != self._field_defaults[name]:
                yield f"paper {name} {getattr(self, name)}"
        if self.bleed:
            yield "paper bleed on"
        if self.saves_ink:
            yield "paper ink on"
        for way, length in zip(("right", "down"), self.offset, strict=True):
            step = 5 if length > 0 else -5
            for tenths in range(step, round(length * 10) + step, step):
                yield f"paper {way} {tenths}"


class Side(NamedTuple):
    """What one side of a card must be."""

    #: Its ``data-face``.
    name: str
    #: Lines that it has, each at least as often as here.
    lines: tuple[str, ...] = ()
    #: A name that may be wrapped, or cut short.
    title: str = ""

    @property
    def is_needed_in_play(self):
        return not self.name.startswith("back ")


class Kit(NamedTuple):
    game: str
    name: str
    #: The front and the back of each copy.
    cards: list[tuple[Side, Side]]


def draft_kit(name, rules, t, damage_cards):
    """List a draft's cards, with the 14 assists and 3 sets of markers that a box has at first."""
    cards = []
    for card in incident_cards(rules):
        suit, value = card
        lines = (t(suit_name(suit)), value, value)
        cards.append((Side(f"incident {card}", lines), Side("back incident", ("24",))))
    for role in DETECTIVES:
        who = t(detective_name(role))
        for value in map(action_name, rules.action_cards):
            front = Side(f"action {role} {value}", (who, value, value))
            cards.append((front, Side(f"back action {role}", (who,))))
        back = Side(f"back detective {role}", (who,))
        if rules.has_damage:
            back = Side(f"casualty {role}", (who, t("terror.names.casualty")))
        cards.append((Side(f"detective {role}", (who,)), back))
    assist, value = t("terror.names.assist"), str(rules.assist_value)
    cards += [(Side("assist", (assist, value, value)), Side("back assist", (assist,)))] * 14
    cards += [(Side("damage 1", ("1", "1")), Side("damage 2", ("2", "2")))] * damage_cards
    for die in dice_of(rules, "both"):
        front, back = (
            Side(f"marker {die.name} {power}", (t(f"terror.names.die_{die.name}"), f"+{power}"))
            for power in (die.power, die.power + die.critical)
        )
        cards += [(front, back if die.critical else Side("back marker", ("+",)))] * 3
    return Kit("terror", name, cards)


def deck_kit(name, deck, t):
    cards = [
        (
            Side(f"{kind} {card.id}", title=(t.language == "ja" and card.name_ja) or card.name),
            Side(f"back {kind}"),
        )
        for kind, pile in (("clue", deck.clues), ("victim", deck.victims))
        for card in pile
    ]
    expert = Side("expert", (t("noir.explain.expert_title"),))
    cards.append((expert, Side("back expert", (t("noir.print.used"),))))
    cards.append((Side("signs", (t("noir.print.signs"),)), Side("signs back")))
    return Kit("noir", name, cards)


def largest_deck():
    """Make 200 clues with long names. Some also have every mark, many effects or a long story."""
    rows = [dict(row) for row in DECKS["bell"].rows if row["type"] == VICTIM]
    for number, name, kind in zip(range(200), cycle(LONG_NAMES), cycle(TYPES)):
        rows.append(
            {
                "id": f"c{number}",
                "name": f"{number} {name}",
                "type": kind,
                "left": "any",
                "right": "interview research",
                "marks": " ".join(MARKS[: number % (len(MARKS) + 1)]),
                "effects": "" if number % 7 else " ".join(EFFECTS[: number // 7]),
                "flavour": "" if number % 11 else name * 4,
            }
        )
    return clean_rows(rows)


class Printout:
    """The PDF of the kit that a tab shows, and what the preview said of each page."""

    def __init__(self, tab, choices):
        self.choices = choices
        tab.evaluate(READ_PREVIEW_WHEN_PRINTED)
        pdf = tab.page.pdf(prefer_css_page_size=True)
        self.preview = tab.evaluate("() => preview")
        tab.go("/about")  # This stops the lab's games for the box list.
        count = sum(bool(page["faces"]) for page in self.preview)
        self.pages = read_pages(pdf, count)
        self.sheets = self.pages[:count]

    def cut(self, card):
        return card.box.grown(-self.choices.bleed)

    def faces(self, number):
        """Pair each face of the preview's page with the card that the PDF has at its place."""
        faces, cards = self.preview[number]["faces"], self.pages[number].cards
        assert len(cards) == len(faces), f"Page {number + 1} has other cards than its preview."
        width = PAPERS[self.choices.sheet][0]
        for face in faces:
            place = Box(*(side * width for side in face["place"]))
            found = [card for card in cards if self.cut(card) == approx(place, abs=TOLERANCE)]
            assert len(found) == 1, f"No card is cut where the preview has {face['name']}."
            yield face, found[0]

    def all_faces(self):
        return [pair for number in range(len(self.sheets)) for pair in self.faces(number)]

    def named_cards(self, number):
        return [(face["name"], card) for face, card in self.faces(number)]


def print_kit(warm, route, choices, storage=None):
    tab = warm(route, language=choices.language, storage=storage)
    for action in choices.taps():
        tab.tap(act(action))
    return Printout(tab, choices)


def check_pages(printout, kit):
    choices = printout.choices
    assert len(printout.pages) == len(printout.preview)
    for number, page in enumerate(printout.pages, 1):
        assert page.box.size == approx(PAPERS[choices.sheet], abs=TOLERANCE)
        for words in (CREDITS[kit.game], "game-icons.net", UNOFFICIAL[choices.language]):
            assert squeezed(words) in page.text, f"Page {number} lacks the credit."
        # The credit and the kit's name take three lines at most.
        assert page.cards or len(page.lines) > 3, f"Page {number} is blank."


def check_card_sizes(printout):
    width, height = CARD_SIZES[printout.choices.card]
    for page in printout.sheets:
        for card in page.cards:
            size = (width, height) if card.up[0] == 0 else (height, width)
            assert printout.cut(card).size == approx(size, abs=TOLERANCE)
            assert card.right == (-card.up[1], card.up[0]), "A card is drawn in mirror image."
        for one, other in combinations(page.cards, 2):
            assert not one.box.grown(-TOLERANCE).overlaps(other.box), "Two cards overlap."


def check_margins(printout):
    for page in printout.sheets:
        ruler, marks = ruler_and_marks(page)
        assert max(max(line.size) for line in ruler) == approx(100, abs=TOLERANCE)
        for box in (*ruler, *marks, *(letter.box for letter in page.letters)):
            # A line has no width, and so would overlap nothing.
            ink = box.grown(0.1)
            assert page.box.holds(ink), "A mark or a letter is off the page."
            assert not any(ink.overlaps(card.box) for card in page.cards), "A mark is on a card."
        for card in page.cards:
            check_crop_marks(printout.cut(card), marks)


def ruler_and_marks(page):
    ruler, marks = [], []
    for lines in page.strokes:
        is_long = any(max(line.size) > 20 for line in lines)
        (ruler if is_long else marks).extend(lines)
    return ruler, marks


def check_crop_marks(cut, marks):
    """Each side of a card has a mark in line with it, beyond either end."""
    for across, along in ((0, 1), (1, 0)):
        for side in (cut[across], cut[across + 2]):
            in_line = [
                mark.middle[along]
                for mark in marks
                if (mark[across], mark[across + 2]) == approx((side, side), abs=TOLERANCE)
            ]
            assert any(at < cut[along] for at in in_line), "A cut has no mark before it."
            assert any(at > cut[along + 2] for at in in_line), "A cut has no mark after it."


def check_counts(printout, kit):
    has_backs = printout.choices.backs != "none"
    sides = [side for card in kit.cards for side in card if has_backs or side.is_needed_in_play]
    printed = Counter(face["name"] for face, _ in printout.all_faces())
    assert printed == Counter(side.name for side in sides)


def check_faces(printout, kit):
    """The PDF's own text confirms each ``data-face``, and its shapes do where there is no text."""
    sides = {side.name: side for card in kit.cards for side in card}
    drawings = defaultdict(set)
    for face, card in printout.all_faces():
        side = sides[face["name"]]
        lines = list(map(text_of, card.lines))
        assert Counter(map(squeezed, side.lines)) <= Counter(lines), side.name
        assert shows(card.text, side.title), side.name
        if side.is_needed_in_play:
            assert shows(lines[-1], kit.name), f"{side.name} lacks the small print."
            assert card.lines[-1][0].forward == card.right
        else:
            assert squeezed(kit.name) not in lines, "A back tells which kit it is from."
            drawings[side.name].add((card.text, *card.shapes))
    assert all(len(ways) == 1 for ways in drawings.values()), "Backs of one kind differ."
    if "back clue" in drawings:
        assert drawings["back clue"] != drawings["back victim"]


def shows(text, name):
    name = squeezed(name)
    starts = (name[:length] for length in range(SHORTEST_NAME, len(name)))
    return name in text or any(squeezed(f"{start}…") in text for start in starts)


def check_backs(printout, kit):
    if printout.choices.backs == "none":
        return
    pairs = []
    for fronts, backs, axis, (right, down) in two_sides(printout):
        for front_name, front in fronts:
            x, y = front.box.middle
            behind = approx((2 * axis - x + right, y + down), abs=TOLERANCE)
            found = [(name, back) for name, back in backs if back.box.middle == behind]
            assert found, f"No back lies behind {front_name}."
            ((back_name, back),) = found
            assert back.up == (-front.up[0], front.up[1]), f"{back_name} is the wrong way up."
            pairs.append((front_name, back_name))
    assert Counter(pairs) == Counter((front.name, back.name) for front, back in kit.cards)


def two_sides(printout):
    """Yield each sheet's fronts, its backs, the line that it turns about, and the backs' offset."""
    for number, page in enumerate(printout.sheets):
        cards = printout.named_cards(number)
        if printout.choices.backs == "fold":
            (fold,) = page.dashed_lines
            axis = fold.middle[0]
            fronts = [(name, card) for name, card in cards if card.box.middle[0] < axis]
            yield fronts, cards, axis, (0, 0)
        elif number % 2 == 0:
            backs = printout.named_cards(number + 1)
            yield cards, backs, page.box.middle[0], printout.choices.offset


def check_nothing_is_clipped(printout):
    for number, page in enumerate(printout.pages, 1):
        for letter in page.all_letters:
            # The clip of any letter is the page at most.
            assert letter.clip.holds(letter.box), f"{letter.text} is cut off on page {number}."
        for card in page.cards:
            cut = printout.cut(card)
            outside = [letter for letter in card.letters if not cut.holds(letter.box)]
            assert text_of(outside) == "", f"Letters lie outside the cut of {card.text}."


def check_no_lines_overlap(printout):
    for page in printout.sheets:
        for card in page.cards:
            lines = [(box_of(line), line) for line in card.lines]
            for (box, line), (other_box, other) in combinations(lines, 2):
                pairs = product(line, other) if box.overlaps(other_box) else ()
                touch = any(one.box.overlaps(two.box) for one, two in pairs)
                assert not touch, f"{text_of(line)} overlaps {text_of(other)} on page {page.text}."


def check_all_text_is_printed(printout):
    for face, card in printout.all_faces():
        assert card.text == squeezed(face["text"])
    for page, shown in zip(printout.pages, printout.preview, strict=True):
        printed = text_of(page.all_letters)
        for text, count in Counter(map(squeezed, shown["texts"])).items():
            assert not text or printed.count(text) >= count, text


def check(printout, kit):
    check_pages(printout, kit)
    check_card_sizes(printout)
    check_margins(printout)
    check_counts(printout, kit)
    check_faces(printout, kit)
    check_backs(printout, kit)
    check_nothing_is_clipped(printout)
    check_no_lines_overlap(printout)
    check_all_text_is_printed(printout)


def test_draft_14_is_printed_with_no_choice_made(warm):
    kit = draft_kit("Draft 14", Rules.of({}), Translator("en"), damage_cards=5)
    assert len(kit.cards) == 110
    check(print_kit(warm, "/terror/print", Choices()), kit)


def with_longest_request(draft):
    """The storage of a designer who has filled every field with letters that pack badly."""
    designer = Player(f"/terror/ask/{draft.packed()}")
    kanji = [chr(code) for code in range(0x4E00, 0x9FA0)]
    rng = Random(0)
    designer.enter("message", "".join(rng.sample(kanji, LONGEST_MESSAGE)))
    for index in range(MOST_QUESTIONS):
        designer.enter(f"question {index}", "".join(rng.sample(kanji, LONGEST_QUESTION)))
    return designer.device.storage.data


@pytest.mark.parametrize(
    ("draft", "damage_cards", "choices"),
    [
        (LARGEST_DRAFT, 11, Choices("ja", "letter", "business", "duplex", offset=(-1, 0.5))),
        (SMALLEST_DRAFT, 0, Choices(card="bridge", backs="fold", bleed=3, saves_ink=True)),
    ],
    ids=["largest", "smallest"],
)
def test_an_extreme_draft_is_printed(warm, draft, damage_cards, choices):
    kit = draft_kit(draft.name, Rules.of(draft.rules), Translator(choices.language), damage_cards)
    route = f"/terror/print/{draft.packed()}"
    check(print_kit(warm, route, choices, with_longest_request(draft)), kit)


@pytest.mark.parametrize(
    ("deck_id", "choices"),
    [
        ("bell", Choices(backs="duplex", bleed=3, offset=(0.5, -0.5))),
        ("reel", Choices("ja", "letter", "bridge", "fold", saves_ink=True)),
    ],
    ids=["bell", "reel"],
)
def test_a_built_in_deck_is_printed(warm, deck_id, choices):
    deck, language = DECKS[deck_id], choices.language
    kit = deck_kit(written(deck.story, "title", language), deck.cards, Translator(language))
    check(print_kit(warm, f"/noir/print/{deck_id}", choices), kit)


def test_200_clues_with_long_names_are_printed_on_perforated_sheets(warm):
    rows, file_name = largest_deck(), f"{OWN_DECK_NAME}.csv"
    player = Player()
    player.app.storage("noir").keep(DECK, file_name, rows)
    storage = player.device.storage.data
    printout = print_kit(warm, own_print_route(file_name), Choices(card="business"), storage)
    kit = deck_kit(OWN_DECK_NAME, deck_from_rows(rows), Translator("en"))
    kit.cards.append((Side("cover", ("A homemade deck",)), Side("cover back")))
    check(printout, kit)

    perforations = [
        approx((left, top, left + 91, top + 55), abs=TOLERANCE)
        for top in range(11, 286, 55)
        for left in (14, 105)
    ]
    for page in printout.sheets:
        assert [card.box for card in page.cards] == perforations[: len(page.cards)]
    assert len(printout.sheets[0].cards) == 10


def test_a_kit_is_loaded_only_when_it_is_opened_and_prints_without_the_server(visit, site):
    with serving(site) as server:
        tab = install(visit, server.url("127.0.0.1"), script=WATCH_THE_PAGE)
    clear_http_cache(tab)
    requests = []
    tab.page.on("request", lambda request: requests.append(request.url))
    tab.reload()

    def loaded():
        return {name for name in tab.evaluate("() => modules()").split() if ".printing" in name}

    for route in ("/terror/rules", "/terror/draft", "/noir/new"):
        tab.go(route)
        assert tab.page.locator("[href*='/print'], [data-act*=print]").count(), route
    assert loaded() == set()

    for calls, game in enumerate(("terror", "noir"), 1):
        assert f"pygames.{game}.printing" not in loaded()
        tab.go(f"/{game}/print").tap(act("print"))
        assert {"pygames.printing.screen", f"pygames.{game}.printing"} <= loaded()
        assert tab.evaluate("() => new Promise(setTimeout).then(() => printCalls)") == calls

    tab.tap("summary:has(+ * .print-files)")
    assert [url for url in requests if "zip-writer" in url] == []
    with tab.page.expect_response("**/zip-writer.js") as script:
        tab.page.click(act("save_files sheets"))
    assert script.value.ok

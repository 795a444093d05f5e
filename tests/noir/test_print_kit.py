"""The cards that are drawn for paper, and the addresses of their kits."""

import re
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree

import pytest

from pygames.core.errors import PygamesError
from pygames.core.messages import LANGUAGES, Translator
from pygames.core.packing import pack_text
from pygames.kit.decks import DECK
from pygames.kit.printed_cards import BLEED, FOOT, CardFormat, CardSet
from pygames.noir.decks.built_in import DECKS
from pygames.noir.decks.files import read_deck, write_deck
from pygames.noir.decks.rows import cards_of
from pygames.noir.manifest import MANIFEST
from pygames.noir.printing.colours import TECHNIQUE_COLOURS
from pygames.noir.printing.fronts import clue_card, victim_card
from pygames.noir.printing.signs_card import signs_card
from pygames.noir.rules.cards import ANY, EFFECTS, MARKS, MUST_EFFECTS, TECHNIQUES, TYPES
from pygames.noir.ui.card_faces import term
from pygames.noir.ui.deck_routes import own_print_route
from pygames.noir.ui.glyphs import outline
from pygames.shell.routes import path_of
from tests.fakes import Player

POKER, NARROW = CardFormat(63, 88), CardFormat(55, 91)
FORMATS = [POKER, CardFormat(58, 89), NARROW, CardFormat(63, 88, saves_ink=True)]
ENGLISH = Translator("en")
BELL_ROWS = DECKS["bell"].rows
HOSTILE = '<script>"&</text>{name}'


def kit_at(route, language="en", saved=None):
    player = Player()
    if language != "en":
        player.tap(f"setting language {language}")
    for name, rows in (saved or {}).items():
        player.app.storage("noir").keep(DECK, name, rows)
    return MANIFEST.print_kit(player.app, path_of(route)[2:])


def made(card_format=POKER, t=ENGLISH, **cells):
    """Draw the front of a card that has these cells."""
    row = {"id": "x", "name": "X", "type": "person", "left": "any", "right": "any"}
    card = cards_of([row | {"marks": "", "effects": ""} | cells]).by_id["x"]
    draw = victim_card if card.type == "victim" else clue_card
    return draw(card, card_format, t).front


def tree(face):
    return ElementTree.fromstring(f"<svg>{face.art}</svg>")


def lines(face):
    return [text.text for text in tree(face).iter("text")]


def letters(face):
    return "".join(lines(face)).replace(" ", "")


def signs(face, words):
    """The outlines of those of these signs that a face shows, in the order of drawing."""
    wanted = {outline(word) for word in words}
    return [path.get("d") for path in tree(face).iter("path") if path.get("d") in wanted]


def tabs(face):
    """Each tab of a face's edges, as its colour, its outer end and its top."""
    return {
        (path.get("fill"), *map(float, re.match(r"M(\S+) ([\d.]+)", path.get("d")).groups()))
        for path in tree(face).iter("path")
        if path.get("fill") in TECHNIQUE_COLOURS.values()
    }


@pytest.mark.parametrize("deck_id", DECKS)
def test_a_kit_has_each_card_of_the_deck_once_with_the_expert_and_the_signs(deck_id):
    deck = DECKS[deck_id].cards
    cards = kit_at(f"/noir/print/{deck_id}").cards(POKER)
    clues = [f"clue {card.id}" for card in deck.clues]
    victims = [f"victim {card.id}" for card in deck.victims]
    printed = [card.front.name for card in cards for _ in range(card.copies)]
    assert printed == [*clues, *victims, "expert", "signs"]
    assert [card.back.name for card in cards if card.is_two_sided] == ["signs back"]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("card_format", FORMATS)
@pytest.mark.parametrize("deck_id", DECKS)
def test_every_built_in_card_shows_all_its_words(deck_id, card_format, language):
    t = Translator(language)
    cards = kit_at(f"/noir/print/{deck_id}", language).cards(card_format)
    faces = {card.front.name.split()[-1]: card.front for card in cards}
    for card in DECKS[deck_id].cards.by_id.values():
        story = (card.name, card.flavour) if language == "en" else (card.name_ja, card.flavour_ja)
        effects = [t(term(word)) for word in card.effects]
        for words in (*story, *effects, t(term(card.type)).upper()):
            assert words.replace(" ", "") in letters(faces[card.id]), card
    assert "…" not in letters(faces["expert"])


@pytest.mark.parametrize("deck_id", DECKS)
def test_every_built_in_clue_shows_its_type_its_emblem_and_just_its_marks(deck_id):
    for card in DECKS[deck_id].cards.clues:
        face = clue_card(card, POKER, ENGLISH).front
        marks = {*card.marks, *(["lock"] if card.puzzle else [])}
        assert Counter(signs(face, MARKS)) == Counter(map(outline, marks))
        assert signs(face, TYPES) == [outline(card.type)]
        assert tree(face).find("use").get("href") == f"#i-{card.emblem}"


def test_a_clue_can_show_every_mark_at_once():
    assert len(set(signs(made(NARROW, marks=" ".join(MARKS)), MARKS))) == len(MARKS)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("word", EFFECTS)
def test_an_effect_is_named_and_counted_and_says_whether_it_must_happen(word, language):
    t = Translator(language)
    face = made(NARROW, t, effects=" ".join([word] * 12))
    duty = t("noir.print.must" if word in MUST_EFFECTS else "noir.print.may")
    assert f"12 × {t(term(word))}" in lines(face)
    assert duty.upper() in lines(face)
    assert "…" not in letters(face)


@pytest.mark.parametrize("count", [1, 2, 3, 4, 12, 60])
def test_effects_are_shown_in_their_order_however_many(count):
    effects = (EFFECTS[::-1] * 5)[:count]
    face = made(NARROW, effects=" ".join(effects))
    assert signs(face, EFFECTS) == [outline(word) for word in effects]


@pytest.mark.parametrize("card_format", FORMATS)
def test_where_effects_have_no_words_those_that_must_happen_are_square(card_format):
    face = made(card_format, effects=" ".join(EFFECTS))
    grounds = list(tree(face).iter("rect"))[-len(EFFECTS) :]
    are_square = [float(ground.get("rx")) == 0 for ground in grounds]
    assert are_square == [word in MUST_EFFECTS for word in EFFECTS]


@pytest.mark.parametrize("card_format", FORMATS)
def test_each_technique_has_its_own_height_on_both_edges_and_on_victims(card_format):
    left, right = -BLEED, card_format.width + BLEED
    places = set()
    for word, colour in TECHNIQUE_COLOURS.items():
        victim = made(card_format, type="victim", left="", right=word)
        ((_, _, top),) = tabs(victim)
        both = {(colour, left, top), (colour, right, top)}
        clue = made(card_format, left=word, right=word)
        assert tabs(clue) == both
        assert tabs(victim) == {(colour, right, top)}
        assert signs(clue, TECHNIQUES) == [outline(word)] * 2
        places |= both
    assert len({top for _, _, top in places}) == len(TECHNIQUES)
    assert tabs(made(card_format, left=ANY, right=f"research {ANY}")) == places


def test_the_techniques_have_the_colours_of_the_table():
    styles = (Path(__file__).parents[2] / "web/styles/noir/playing-cards.css").read_text("utf-8")
    on_table = dict(re.findall(r"\.n-(\w+) \{\s+background: (#\w+);", styles))
    assert {word: on_table[word] for word in TECHNIQUES} == TECHNIQUE_COLOURS


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("card_format", FORMATS)
def test_one_card_explains_every_sign_in_full(card_format, language):
    t = Translator(language)
    card = signs_card(card_format, t)
    both_sides = lines(card.front) + lines(card.back)
    assert {t(term(word)) for word in (*TYPES, *TECHNIQUES, ANY, *MARKS, *EFFECTS)} <= {*both_sides}
    assert "…" not in "".join(both_sides)


@pytest.mark.parametrize("card_format", FORMATS)
def test_backs_give_nothing_away_and_are_small(card_format):
    cards = [
        card
        for deck_id, language in zip(DECKS, LANGUAGES, strict=True)
        for card in kit_at(f"/noir/print/{deck_id}", language).cards(card_format)
    ]
    for kind in ("clue", "victim"):
        (back,) = {card.back for card in cards if card.front.name.startswith(kind)}
        assert back.name == f"back {kind}"
        assert not back.small_print
        assert len(back.art) < 2500


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_card_bears_the_published_title(language):
    template = {"arkham-noir-deck (1).csv": BELL_ROWS}
    kits = kit_at("/noir/print", language, template).versions()
    printed = [Translator(language)("noir.print.credit"), *(kit.name for kit in kits)]
    for card in (card for kit in kits for card in kit.cards(POKER)):
        printed += [letters(card.front), letters(card.back)]
    assert not re.findall(r"(?i)noir|case ?file|ノワール|事件簿", " ".join(printed))


@pytest.mark.parametrize("deck_id", DECKS)
def test_a_deck_made_from_a_template_differs_only_in_the_changed_card_and_a_cover(deck_id):
    rows = [dict(row) for row in read_deck(write_deck(DECKS[deck_id].rows))[0].rows]
    changed = rows.pop(20) | {"effects": "search search check"}
    own = kit_at(own_print_route("mine.csv"), saved={"mine.csv": (changed, *rows)})
    built_in = kit_at(f"/noir/print/{deck_id}")
    different = set(own.cards(POKER)) - set(built_in.cards(POKER))
    assert sorted(card.front.name for card in different) == [f"clue {changed['id']}", "cover"]


def test_names_stay_text():
    rows = [row | {"name": HOSTILE, "flavour": HOSTILE, "emblem": '"><b>'} for row in BELL_ROWS]
    kit = kit_at(own_print_route(HOSTILE), saved={HOSTILE: rows})
    cards = kit.cards(POKER)
    drawn = ElementTree.fromstring(CardSet(kit.name, "", POKER, cards).svg(cards[0].front, 0))
    assert "".join(drawn.itertext()).count(HOSTILE) == 3
    assert {each.tag for each in drawn.iter()} == {
        "svg",
        "g",
        "rect",
        "path",
        "circle",
        "use",
        "text",
    }


@pytest.mark.parametrize("card_format", FORMATS)
@pytest.mark.parametrize("name", ["W" * 60, "深" * 60, "Long words " * 5 + "again"])
@pytest.mark.parametrize("count", [0, 1, 3, 40])
def test_a_long_name_is_whole_and_a_long_flavour_leaves_the_foot_free(name, count, card_format):
    effects = " ".join((EFFECTS * 4)[:count])
    face = made(card_format, name=name, effects=effects, flavour="A tale. " * 999)
    assert name.replace(" ", "") in letters(face)
    assert "Atale." in letters(face)
    assert max(float(text.get("y")) for text in tree(face).iter("text")) < card_format.height - FOOT


def test_the_address_without_a_choice_is_the_first_deck():
    kit = kit_at("/noir/print")
    assert (kit.name, kit.route) == ("The Thirteenth Bell", "/noir/print/bell")


@pytest.mark.parametrize(
    ("file_name", "name"),
    [
        ("reel", "reel"),
        (".csv", ".csv"),
        ("draft 1.2", "draft 1.2"),
        ("a/b?c&d #100%!.CSV", "a/b?c&d #100%!"),
        ("私の　デッキ（１）.tsv", "私の　デッキ（１）"),
    ],
)
def test_an_own_deck_has_an_address_whatever_its_file_is_called(file_name, name):
    saved = {"other.csv": BELL_ROWS, file_name: DECKS["reel"].rows}
    versions = kit_at("/noir/print", saved=saved).versions()
    assert [kit.route for kit in versions[:2]] == ["/noir/print/bell", "/noir/print/reel"]
    (listed,) = (kit for kit in versions if kit.name == name)
    assert kit_at(f"{listed.route}.", saved=saved).name == name


@pytest.mark.parametrize(
    "route",
    [
        own_print_route("gone.csv"),
        *(f"/noir/print/{end}" for end in ("x", "own", "own/x", "bell/x")),
    ],
)
def test_an_address_that_names_no_deck_says_so(route):
    with pytest.raises(PygamesError, match="names no deck"):
        kit_at(route, saved={"mine.csv": BELL_ROWS})


def test_the_set_up_links_to_the_kit_of_the_chosen_deck():
    player = Player()
    player.app.storage("noir").keep(DECK, "mine.csv", BELL_ROWS)
    player.go("/noir/new")
    player.tap("built_in reel")
    assert re.findall('href="#(/noir/print.*?)"', player.html) == ["/noir/print/reel"]
    player.tap(f"own_deck {pack_text('mine.csv')}")
    assert re.findall('href="#(/noir/print.*?)"', player.html) == [own_print_route("mine.csv")]

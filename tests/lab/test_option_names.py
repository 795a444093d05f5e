"""The page calls an option by its label. Only the command line spells its name."""

import re

import pytest

from pygames import registry
from pygames.core.errors import RecordError
from pygames.core.messages import LANGUAGES, PLACEHOLDER, Translator
from pygames.lab import report
from pygames.lab.labels import Labels
from pygames.lab.link import route_of
from pygames.lab.study import Study, Variant, new_study
from tests.core.test_messages import ENTRIES
from tests.fakes import Dom, Player
from tests.lab.test_figures import figures_of

OPTIONS = [(game, option) for game in registry.GAMES for option in registry.game(game).options.all]
EVERY_OPTION = pytest.mark.parametrize(
    ("game", "option"), OPTIONS, ids=[option.name for _, option in OPTIONS]
)
SPELLINGS = {str(word) for _, option in OPTIONS for word in (option.name, *option.choices)}
#: A name such as "skills" is also an English word, so only Japanese text can give it away.
INTERNAL = {
    "en": {word for word in SPELLINGS if "_" in word},
    "ja": {word for word in SPELLINGS if re.fullmatch("[a-z_]+", word)},
}


def internal_names(text, language):
    return set(re.findall("[A-Za-z_]+", text)) & INTERNAL[language]


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_text_of_the_page_spells_an_option(language):
    texts = {key: entry[LANGUAGES.index(language)] for key, entry in ENTRIES.items()}
    spelt = [
        key for key, text in texts.items() if internal_names(PLACEHOLDER.sub("", text), language)
    ]
    assert [key for key in spelt if not key.startswith("cli.")] == []


@EVERY_OPTION
def test_a_refusal_has_the_label_in_the_page_and_the_name_in_a_command(game, option):
    options = registry.game(game).options
    for attempt in (
        lambda: option.parse("-7"),
        lambda: option.check(-7),
        lambda: options.named("?"),
    ):
        with pytest.raises(RecordError) as raised:
            attempt()
        assert option.name in str(raised.value)
        for t in map(Translator, LANGUAGES):
            assert t(f"{game}.options.{option.name}") in t(raised.value.message)
            assert not internal_names(t(raised.value.message), t.language)


@EVERY_OPTION
def test_the_report_of_a_sweep_spells_no_option(game, option):
    study = new_study(game, 1)
    study = study.with_tables([len(study.tables[0])], ["random"]).with_sweep(option.name)
    page = report.to_html(Labels(figures_of(study), Translator("ja")))
    assert not internal_names(" ".join(Dom(page.partition("<body>")[2]).words), "ja")


def test_the_form_refuses_in_the_players_words():
    study = Study("terror", (Variant({"dummies": 1}),), (("random",) * 3,), 1)
    player = Player(route_of(study), languages=["ja"])
    player.tap("edit 0")
    player.enter("rule 0 suit_values", "1 2")
    assert "各スートのカード に「1 2」は指定できません" in player.text
    player.tap("rule 0 dummies 2")
    assert "ダミーを2人は置けません" in player.text
    assert "<select" not in player.html

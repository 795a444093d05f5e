import re
from pathlib import Path

from pygames.noir.rules.steps import Step

RULES = Path(__file__).parents[3] / "docs" / "noir.md"


def test_the_steps_are_in_the_order_and_the_words_of_the_rules():
    text = RULES.read_text("utf-8")
    section = text[text.index("## Set-up") : text.index("## Options and levels")]
    in_bold = re.findall(r"\*\*(.+?)\*\*", section)
    names = ["_".join(re.findall("[A-Z]+", words.upper())) for words in in_bold]
    assert [name for name in names if name != "RULING"] == [step.name for step in Step]


def test_the_steps_keep_the_spelling_that_decks_and_saved_plans_hold():
    assert " ".join(sorted(Step)) == (
        "advance_lead begin_turn bonus check clear_time deck_victim discard_hand discard_lead"
        " draw_check draw_hand draw_lead end_turn first_victim hand_limit haunting idle_victim"
        " long_case new_deck refill reshuffle return_time reverse_leads search take_closed"
        " take_discard take_lead take_madness take_time time_victim turn"
    )

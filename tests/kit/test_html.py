from pygames.kit.html import fragment, h


def test_text_and_attributes_are_escaped_and_elements_are_not():
    name = '<b onload="x">&'
    safe = "&lt;b onload=&quot;x&quot;&gt;&amp;"
    assert (
        h("p", h("i", name), title=name, cls=name)
        == f'<p class="{safe}" title="{safe}"><i>{safe}</i></p>'
    )


def test_markup_joined_as_a_string_is_text_again():
    assert h("p", h("br") + "<x>") == "<p>&lt;br&gt;&lt;x&gt;</p>"


def test_nothing_is_drawn_for_none_and_false_but_0_is():
    assert fragment(None, False, [0, (h("br"),)]) == "0<br>"


def test_booleans_are_spelt_out_for_aria_alone():
    html = h(
        "button.a", cls={"b": True, "c": False}, disabled=True, inert=False, aria_pressed=False
    )
    assert html == '<button class="a b" disabled aria-pressed="false"></button>'

import pytest

from pygames.core.file_names import safe_file_name


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Draft 14", "Draft-14"),
        ("../../a/b\\c.exe", "a-b-c-exe"),
        ('<a>: "b" | c?*\n\0', "a-b-c"),
        ("photo\u202egnp.exe", "photognp-exe"),
        ("第１４稿（ﾃｽﾄ）ルール", "第14稿-テスト-ルール"),
        ("Cafe\u0301 \U0001f3b2\ufe0f night\ud800", "Café-night"),
        ("हिन्दी", "हिन्दी"),
        ("nul", "nul_"),
        ("COM¹.", "COM1_"),
        ("Conrad", "Conrad"),
        ("", "untitled"),
        (" ... \U0001f3b2\u3164", "untitled"),
        ("a" * 49 + " b", "a" * 49),
    ],
)
def test_any_text_gives_a_plain_name(text, name):
    assert safe_file_name(text) == name


def test_a_long_name_leaves_room_for_an_ending():
    assert len(safe_file_name("\U00020bb7" * 300).encode()) == 200

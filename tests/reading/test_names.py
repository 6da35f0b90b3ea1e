import pytest

from bot.reading import names_in

NAMES = {
    1: ["Изольда", "Ysolde"],
    2: ["Брам", "Bram"],
    3: ["Sir Brannoc the Red"],
    4: ["Will"],
    5: ["Goblin"],
    6: ["Goblin 2"],
    7: ["Чёрный Рыцарь"],
    8: ["Павел"],
}


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("Бью Изольду.", [1]),
        ("целюсь браму в ногу", [2]),
        ("Стреляю в Павла.", [8]),
        ("Рублю Черного Рыцаря.", [7]),
        ("I slash at Ysolde's arm.", [1]),
        ("I punch Brannoc.", [3]),
        ("I will hit the red door.", []),
        ("I hit Will.", [4]),
        ("I shoot goblin 2.", [6]),
        ("> Bram swings\nI duck. ((hi Ysolde))", []),
    ],
)
def test_names_are_found_in_any_form(text, found):
    assert names_in(text, NAMES) == found


@pytest.mark.parametrize(
    "text",
    [
        "I stab Bram while Ysolde watches.",
        "Ysolde lunges at Bram.",
        '"Run, Ysolde!" I kick Bram.',
        "Бью Брама и смотрю на Изольду.",
    ],
)
def test_the_one_attacked_comes_first(text):
    assert names_in(text, NAMES) == [2, 1]

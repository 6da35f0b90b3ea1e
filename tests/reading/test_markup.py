import pytest

from bot.reading import is_in_character


@pytest.mark.parametrize(
    "text",
    [
        "",
        " \n",
        "((brb))",
        "((sorry (really) late))",
        "((never closed",
        "// back in five",
        "OOC: is it my turn?",
        "(ooc: is it my turn?)",
        "оффтоп: завтра не смогу",
        "https://example.com/cat.gif",
        "<@123> <:wave:456> 👋",
        "> I swing at you\n((nice one))",
    ],
)
def test_out_of_character(text):
    assert not is_in_character(text)


@pytest.mark.parametrize("text", ["I swing. ((brb))", '"Yield!"', "— Сдавайся!", "*бьёт*", "> you swing\nI duck."])
def test_in_character(text):
    assert is_in_character(text)

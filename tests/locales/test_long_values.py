import pytest

from bot.locales import words_in


@pytest.fixture(params=["en", "ru"])
def words(request):
    return words_in(request.param)


@pytest.mark.parametrize("length", [100, 101, 2_501, 10_000])
def test_a_long_value_is_shown_whole_and_escaped(words, length):
    text = "*" + "я" * (length - 1)
    assert words.plain("quote", words=text) == words.plain("quote", words="@").replace("@", text)
    assert words("quote", words=text) == words("quote", words="@").replace("@", "\\" + text)


def test_a_very_long_list_is_shown_whole_inside_a_variant(words):
    names = [f"Ronin {number}" for number in range(5_000)]
    assert ", ".join(names) in words("refusal-unknown", what="character", name="Oda", known=names)


@pytest.mark.parametrize("name", ["\0known\0", "\0", "\0name\0" * 50])
def test_a_value_is_never_taken_for_a_stand_in(words, name):
    def refusal(name):
        return words.plain("refusal-unknown", what="character", name=name, known=["Ronin"] * 100)

    assert refusal(name) == refusal("@").replace("@", name)


@pytest.mark.parametrize(
    ("number", "shown"), [(10**30, "1.00e+30"), (-(10**400), "-1.00e+400"), (2.5e300, "2.50e+300")]
)
def test_a_huge_number_is_shown_as_a_power_of_ten(words, number, shown):
    assert shown in words("refusal-out-of-bounds", what="number", least=0, most=9, value=number)

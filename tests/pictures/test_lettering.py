import pytest

from bot.pictures.lettering import Pen, printable

PEN = Pen(25, "white")


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("Алёша Ґонта, Éowyn", "Алёша Ґонта, Éowyn"),
        ("Але\u0308ша", "Алёша"),
        ("🐻 Bram ⚔️ the\nBold 👨‍👩‍👧", "Bram the Bold"),
        ("𝓜𝓸𝓻𝓰𝓪𝓷𝓪", "Morgana"),
        ("\u202eBram\0", "Bram"),
        ("幸村", ""),
    ],
)
def test_nothing_shows_as_a_box(typed, shown):
    assert printable(typed) == shown


def test_a_name_shrinks_before_it_is_cut():
    pen, text = PEN.fit("Добрыня Никитич", PEN.width("Добрыня Никитич") - 1)
    assert (text, pen.size < PEN.size) == ("Добрыня Никитич", True)


@pytest.mark.parametrize("room", range(80, 280, 25))
def test_a_cut_name_fits_and_keeps_its_number(room):
    pen, text = PEN.fit("Guard of the Northern Gate of the Old Town 12", room)
    assert pen.width(text) <= room
    assert text.startswith("Gu")
    assert text.endswith("… 12")


def test_a_long_name_leaves_room_for_the_other():
    line = PEN.join("Sir Percival of the Seven Weeping Willows", " — ", "Bram", 300)
    assert line.endswith("… — Bram")
    assert PEN.fit(line, 300)[1] == line

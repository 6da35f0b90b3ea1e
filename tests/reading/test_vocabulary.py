"""A slip in a word list would otherwise be silent."""

import re
from pathlib import Path

import pytest

import bot.reading
from bot.reading.grammar import vocabulary
from bot.reading.grammar.words import ZONE_TAGS

SOURCE = "".join(file.read_text(encoding="utf-8") for file in Path(bot.reading.__file__).parent.rglob("*.py"))


def entries(entry):
    yield entry
    for longer in entry.longer.values():
        yield from entries(longer)


@pytest.mark.parametrize("language", ["en", "ru"])
def test_every_heading_means_something_to_the_reader(language):
    tags = {
        tag for entry in entries(vocabulary.load(language).root) for tag in entry.marks.union(*entry.senses.values())
    }
    assert {
        tag for tag in tags - ZONE_TAGS if not tag.isdigit() and not re.search(rf'"{tag}"|{tag.upper()} = auto', SOURCE)
    } == set()


@pytest.mark.parametrize(("language", "letters"), [("en", "[a-z0-9'_-]+"), ("ru", "[а-я0-9_-]+")])
def test_no_word_has_letters_of_the_other_alphabet(language, letters):
    words = {entry.word for entry in entries(vocabulary.load(language).root)} - {""}
    assert {word for word in words if not re.fullmatch(letters, word)} == set()


@pytest.mark.parametrize("language", ["en", "ru"])
def test_no_word_is_in_two_zones(language):
    senses = [(entry.word, tags) for entry in entries(vocabulary.load(language).root) for tags in entry.senses.values()]
    assert [word for word, tags in senses if len(tags & {"head", "torso", "arms", "legs"}) > 1] == []

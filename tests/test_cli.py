import json

from typer.testing import CliRunner

from bot.cli import app


def kubik(*arguments):
    return CliRunner().invoke(app, arguments)


def test_read_shows_the_zone_and_the_words_that_chose_it():
    shown = kubik("read", "Бью его мечом по колену.").stdout.splitlines()
    assert shown[0].startswith("zone:    legs") and "колену" in shown[0]


def test_read_answers_each_line_of_a_file(tmp_path):
    posts = [
        {"id": 7, "text": "I stab him in the chest.", "zone": "head"},
        {"id": "b", "text": "Ухожу в глухую оборону."},
    ]
    path = tmp_path / "posts.jsonl"
    path.write_text("\r\n\r\n".join(json.dumps(each, ensure_ascii=False) for each in posts), encoding="utf-8-sig")
    assert list(map(json.loads, kubik("read", "--jsonl", str(path)).stdout.splitlines())) == [
        {"id": 7, "zone": "torso", "actions": 1, "special": None},
        {"id": "b", "zone": None, "actions": 1, "special": "defend"},
    ]


def test_read_names_a_bad_line(tmp_path):
    path = tmp_path / "posts.jsonl"
    path.write_text('{"id": 1, "text": "a"}\n{"id": 2}\n')
    refused = kubik("read", "--jsonl", str(path))
    assert (refused.exit_code, refused.stdout) == (2, "") and "line 2" in refused.stderr

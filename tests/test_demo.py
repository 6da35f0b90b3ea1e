import subprocess
import sys

import pytest

SIGHTS = {
    "en": ["heavy wound to the legs", "Chance 31%", "round 1", "by standing order", "is the champion", "(bracket.png)"],
    "ru": ["тяжёлая рана в ногу", "Шанс 31%", "раунд 1", "Юкимура", "Победитель", "(bracket.png)"],
}


@pytest.mark.parametrize("language", SIGHTS)
def test_the_demo_plays_its_whole_story_and_leaves_nothing_behind(language, tmp_path, monkeypatch):
    monkeypatch.setenv("DATABASE_URL", f"sqlite:///{tmp_path}/real.db")
    command = [
        sys.executable,
        "-X",
        "utf8",
        "-c",
        "from bot.cli import app; app()",
        "demo",
        "--once",
        "--language",
        language,
    ]
    played = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8", check=True)
    assert [sight for sight in SIGHTS[language] if sight not in played.stdout] == []
    assert "#21" in played.stdout, "a step was refused"
    assert played.stderr == "" and list(tmp_path.iterdir()) == []

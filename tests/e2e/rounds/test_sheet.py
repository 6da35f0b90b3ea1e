"""The round sheet: what it proposes, and changing that."""

from bot.reading import Context, Member, read
from tests.e2e.rounds.steps import ambush, digest_text, digests, journal, lines_on, options, pick, sheet
from tests.e2e.scenes.steps import downtime, inbox, table_without_intent, tracker
from tests.table import chosen_on, controls_of, text_of

HEAD, LEG = "I strike at Guard 1's head.", "I shoot Guard 2 in the leg."
MARGINAL = (
    *("I wave my sword at him.", "My sword finds him.", "I flick the blade towards him.", "I press him hard."),
    *("I raise my axe over him.", "I swing.", "My fist is coming his way.", "I try my luck with the spear."),
    *("I shove past him.", "I step in with the axe.", "I grab at his sleeve.", "I bump Masamune."),
)


async def test_a_round_takes_two_presses(table):
    await ambush(table)
    await table.post(table.ann, "I strike at Guard 1's head. Then I stab Guard 2 in the leg.")
    await table.post(table.bob, "I spend the whole round in full defence.")
    await table.post(table.gm, "The guards strike at Masamune's arm.")
    panel = (await table.press(tracker(table), "Round sheet")).panel
    assert lines_on(panel) == [
        "⚔️ Yukimura → Guard 1 · head",
        "⚔️ Yukimura → Guard 2 · legs",
        "🛡️ Masamune takes full defence",
        *(f"⚔️ Guard {number} → Masamune · arms" for number in (1, 2, 3)),
    ]
    assert "stab Guard 2 in the leg" in text_of(panel)
    table.faces += [6, 1, 2, 1, 6, 4, 3, 4, 3, 5, 3, 4]
    rolled = await table.press(panel, "Roll all")
    [digest] = rolled.public
    assert not rolled.private and await inbox(table) == []
    assert sorted(digest.content.split()) == sorted([table.ann.mention, table.bob.mention])
    for part in (
        "Yukimura → Guard 1: light wound to the head**\nattack 🎲 **6** · defence 🎲 **1** · damage 🎲 **2**",
        "Yukimura → Guard 2: dodged",
        "Guard 1 → Masamune: dodged**\nattack 🎲 **4** · defence 🎲 **3** +1 full defence = **4**",
        "**Masamune**: Standing · −2 to rolls",
    ):
        assert part in text_of(digest)
    second = (await journal(table, "attack"))[1]["post"]
    assert second["text"].endswith("in the leg.") and second["reading"]["zone"] == "legs"


async def test_any_field_is_two_presses_away_and_stays_after_a_restart(table):
    await table.do("character ability", character="Yukimura", text="Tiger's heart", attack=1)
    await ambush(table)
    await table.post(table.ann, HEAD)
    await table.post(table.bob, "I look around.")
    changes = [
        ("edit", 1, "Target: Guard 3", "Yukimura → Guard 3 · head"),
        ("edit", 1, "Ranged: legs", "🏹 Yukimura → Guard 3 · legs"),
        ("tune", 1, "Modifier: +2", "legs · +2"),
        ("tune", 1, "Defence modifier: −1", "defence −1"),
        ("tune", 1, "3 actions", "· 3 actions"),
        ("tune", 1, "Ability: attacker", "✨ ability"),
        ("tune", 1, "Hide", "🙈 hidden"),
        ("edit", 2, "Stance: aim", "Masamune takes aim"),
        ("edit", 2, "Check: Fencing", "Masamune · Fencing against 5"),
        ("tune", 2, "Difficulty: 7", "Fencing against 7"),
        ("tune", 2, "Kind: gift", "against 7 · gift"),
        ("edit", 2, "Character: Yukimura", "🎲 Yukimura · Fencing"),
    ]
    for menu, number, label, shown in changes:
        panel = await sheet(table)
        await pick(table, panel, menu, number)
        assert shown in (await table.press(panel, label)).panel.embeds[0].description
    await table.restart()
    table.faces += [6, 1, 2, 20]
    rolled = await table.press(panel, "Roll all")
    assert "🏹 Yukimura → Guard 3: light wound to the legs" in rolled.shown and "Fencing: success" in rolled.shown
    assert "attack 🎲" not in rolled.shown and "ability" not in rolled.shown
    assert "attack 🎲 **6** −3 actions +2 from the GM +1 ability = **6** · defence 🎲 **1** −1" in rolled.said


async def test_lines_are_added_and_struck_out(table):
    await ambush(table)
    await table.do("wound", character="Guard 2", zone="torso", severity="knockout")
    await table.post(table.ann, HEAD)
    panel = await sheet(table)
    await pick(table, panel, "fix", 1)
    await table.press(panel, "Guard 1, Guard 3")
    assert "Character: Guard 3" in chosen_on(panel)
    await table.press(panel, "Target: Masamune")
    assert lines_on(panel) == [
        "✖️ ⚔️ Yukimura → Guard 1 · head",
        "⚔️ Guard 1 → Masamune · the die decides",
        "⚔️ Guard 3 → Masamune · the die decides",
    ]
    await table.press(panel, "Roll all")
    assert [each["report"]["declared"]["attacker"] for each in await journal(table, "attack")] == ["Guard 1", "Guard 3"]
    assert await inbox(table) == [] and lines_on(await sheet(table)) == []


async def test_a_line_without_a_target_stays_while_the_rest_is_rolled(table):
    await ambush(table)
    await table.post(table.ann, "I strike at his head.")
    await table.post(table.bob, LEG)
    panel = await sheet(table)
    assert "not rolled: choose a target" in text_of(panel)
    await table.press(panel, "Roll all")
    assert lines_on(panel) == ["⛔ ⚔️ Yukimura → ❓ · head"] and "Yukimura" not in digest_text(table)
    assert next(each for each in controls_of(panel) if ":roll:" in each["custom_id"])["disabled"]
    await pick(table, panel, "edit", 1)
    await table.press(panel, "Target: Masamune")
    assert "the target is an ally" in text_of(panel)
    await table.press(panel, "Roll all")
    assert len(digests(table)) == 2 and len(await journal(table, "attack")) == 2


async def test_the_last_opponent_is_a_marked_guess_and_never_an_ally(table):
    await ambush(table)
    await table.do("attack", attacker="Guard 2", target="Yukimura", dice="1 6")
    await table.do("attack", attacker="Guard 3", target="Guard 1", dice="1 6")
    await table.post(table.ann, "I strike at his head.")
    panel = await sheet(table)
    await table.press(panel, "Guard 3")
    assert lines_on(panel) == ["⚔️ Yukimura → Guard 2 · head", "⛔ ⚔️ Guard 3 → ❓ · the die decides"]
    assert "no target named, so the last opponent" in text_of(panel)


async def test_an_edited_post_is_shown_again_before_it_is_rolled(table):
    await ambush(table)
    post, other = await table.post(table.ann, HEAD), await table.post(table.bob, LEG)
    panel = await sheet(table)
    for number in (1, 2):
        await pick(table, panel, "tune", number)
        await table.press(panel, "Modifier: +1")
        await table.press(panel, "Back")
    await pick(table, panel, "edit", 1)
    await table.press(panel, "Target: Guard 3")
    await table.press(panel, "Back")
    await table.ann.edit(post, "I strike at Guard 1's leg.")
    again = await table.press(panel, "Roll all")
    assert not again.public and "Nothing was rolled" in again.said
    assert "Guard 1 · legs · +1" in again.said and "Guard 3 ·" not in again.said and "read afresh" in again.said
    async with downtime(table):
        await table.bob.edit(other, f"It rains. {LEG}")
    again = await table.press(panel, "Roll all")
    assert not again.public and "Guard 2 · legs · +1" in again.said and again.said.count("Edited") == 2
    assert (await table.press(panel, "Roll all")).public


async def test_a_single_command_takes_its_own_line_off_the_sheet(table):
    await ambush(table)
    post = await table.post(table.ann, "I strike at Guard 1's head. Then I stab Guard 2 in the leg.")
    card = (await table.do("attack", attacker="Yukimura", target="Guard 2", dice="1 6")).public[0]
    await table.press((await table.press(card, "Correct")).panel, "Torso")
    assert lines_on(await sheet(table)) == ["⚔️ Yukimura → Guard 1 · head"]
    assert await inbox(table) == [post.id]
    await table.do("undo")
    assert len(lines_on(await sheet(table))) == 2


async def test_twenty_posts_and_forty_blows_fit_one_sheet(table):
    players = [table.member(f"player{number}") for number in range(20)]
    names = [f"Сэр {first}{second}ольд Великолепный" for first in "БВГД" for second in "аеиоу"]
    await table.do("character create", name="Стражник", lives=9)
    await table.do("character copy", character="Стражник", count=20)
    for name, player in zip(names, players, strict=True):
        await table.do("character create", name=name, player=player, attack=2)
    await table.do("scene start", name="Gate", characters=", ".join(names), against="Стражник*")
    for number, player in enumerate(players, 1):
        blow = f"изо всех оставшихся сил бью Стражника {number} тяжёлым дедовским мечом"
        await table.post(player, f"Я {blow} по голове. Потом я стреляю в Стражника {number} из лука, прямо в ногу.")
    table.speaks(table.gm, "ru")
    panel = await sheet(table)
    assert len(options(panel, "edit")) == len(options(panel, "tune")) == 40
    assert not panel.attachments and "**40.**" in text_of(panel) and text_of(panel).count("«") >= 40
    await pick(table, panel, "edit", 40)
    await table.press(panel, "Дальний бой: руки")
    await table.press(panel, "Бросить всё")
    assert len(digests(table)) == 2 and not any(each.attachments for each in digests(table))
    assert [len(each.content.split()) for each in digests(table)] == [20, 0]
    assert sum(len(options_of) for options_of in _menus(digests(table))) == len(await journal(table, "attack")) == 40


def _menus(messages):
    return [each["options"] for message in messages for each in controls_of(message) if "options" in each]


async def test_without_the_content_intent_the_gm_writes_the_lines(database_url):
    async with table_without_intent(database_url) as table:
        await ambush(table)
        await table.post(table.ann, HEAD)
        panel = await sheet(table)
        assert "I cannot read this post" in text_of(panel)
        await pick(table, panel, "edit", 1)
        await table.press(panel, "Target: Guard 1")
        assert "Yukimura → Guard 1" in (await table.press(panel, "Roll all")).shown


async def test_only_a_gm_opens_or_presses_the_sheet(table):
    await table.do("campaign gm", member=(second := table.member("second")))
    await ambush(table)
    await table.post(table.ann, HEAD)
    panel, editor = await sheet(table, by=second), await sheet(table, by=second)
    await pick(table, editor, "edit", 1, by=second)
    await table.do("campaign gm", member=second, dismiss=True)
    before = await table.export()
    answers = [await pick(table, panel, each, 1, by=second) for each in ("edit", "tune", "fix")]
    answers += [await table.press(panel, each, by=second) for each in ("Roll all", "Refresh", "Guard 1–3")]
    answers += [await table.press(editor, each, by=second) for each in ("Target: Guard 2", "Strike out")]
    answers += [await table.do("round", by=table.ann), await table.press(tracker(table), "Round sheet", by=table.ann)]
    assert all("Only a GM" in each.said for each in answers) and await table.export() == before


async def test_the_gms_reminder_leads_to_the_sheet(table):
    await table.do("reminders", after=1)
    await table.do("scene start", characters="Yukimura, Masamune")
    await table.post(table.ann, "I strike at his head.")
    await table.post(table.bob, "I strike at his leg.")
    await table.wait(hours=2)
    reminder = table.messages()[-1]
    assert reminder.content == table.gm.mention
    assert len(lines_on((await table.press(reminder, "Round sheet")).panel)) == 2


async def test_a_reply_is_proposed_at_the_foe_that_it_answers(table):
    await ambush(table)
    taunt = await table.post(table.gm, "Guard 2 strikes at Masamune's arm.")
    post = await table.post(table.ann, "I strike at his head.", reply_to=taunt)
    assert lines_on(await sheet(table))[1] == "⚔️ Yukimura → Guard 2 · head"
    assert "Target: Guard 2" in chosen_on((await table.right_click(post, "Resolve attack")).panel)


async def test_a_reply_is_not_proposed_at_a_foe_whom_its_words_rule_out(table):
    await ambush(table)
    taunt = await table.post(table.gm, "Guard 2 strikes at Masamune's arm.")
    await table.post(table.ann, "I duck past Guard 2 and stab the other guard in the leg.", reply_to=taunt)
    assert lines_on(await sheet(table))[1] == "⛔ ⚔️ Yukimura → ❓ · legs"


async def test_a_turn_that_is_written_as_labelled_lines_reaches_the_sheet(table):
    await ambush(table)
    await table.post(table.ann, "**Spell:** Fire Bolt\n**Target:** Guard 3\n**Move:** 10 ft back")
    assert lines_on(await sheet(table)) == ["🏹 Yukimura → Guard 3 · the die decides"]


async def test_a_likely_fix_takes_one_press_and_changes_a_crowds_blow_as_one(table):
    await ambush(table)
    await table.post(table.ann, "I slash at one of them.")
    await table.post(table.bob, "I look around.")
    await table.post(table.gm, "The guards strike at Masamune's arm.")
    panel = await sheet(table)
    for label in ("1. ⚔️ Yukimura → Guard 3", "2. 🎯 Masamune takes aim", "3, 4, 5. 🏹 Guard 1–3 → Masamune · arms"):
        await table.press(panel, label)
    assert lines_on(panel) == [
        "⚔️ Yukimura → Guard 3 · the die decides",
        "🎯 Masamune takes aim",
        *(f"🏹 Guard {number} → Masamune · arms" for number in (1, 2, 3)),
    ]
    await table.press(panel, "3, 4, 5. ✖️")
    await table.press(panel, "Roll all")
    assert [each["report"]["declared"]["attacker"] for each in await journal(table, "attack")] == ["Yukimura"]


async def test_the_readers_second_choice_of_target_is_a_likely_fix_and_a_foe_it_never_thought_of_is_not(table):
    await ambush(table, guards=8)
    await table.post(table.ann, "Guard 2 and I have met before. Guard 5 steps up. I stab him in the leg.")
    panel = await sheet(table)
    offered = " ".join(option["label"] for _, option in options(panel, "fix"))
    assert lines_on(panel) == ["⚔️ Yukimura → Guard 5 · legs"]
    assert "Guard 2" in offered and "Guard 7" not in offered


async def test_what_may_be_a_blow_is_quoted_and_rolled_only_if_the_gm_adds_it(table):
    await table.do("scene start", characters="Yukimura, Masamune")
    post = await table.post(table.ann, "I look around.")
    for text in MARGINAL:  # which of them the reader doubts moves with its weights
        await table.ann.edit(post, text)
        panel = await sheet(table)
        if "Not counted as a blow" in text_of(panel) and "⚔️" not in lines_on(panel)[0]:
            break
    await table.press(panel, "➕ ⚔️ Yukimura → Masamune")
    [line] = lines_on(panel)
    assert line.startswith("⚔️ Yukimura → Masamune") and "Not counted" not in text_of(panel)
    table.faces += [1, 6]
    assert "Yukimura → Masamune: dodged" in (await table.press(panel, "Roll all")).shown
    assert await inbox(table) == []


async def test_a_round_spent_aiming_at_a_part_is_the_stance_and_no_attack(table):
    await ambush(table)
    await table.post(table.ann, "I spend the whole round aiming at Guard 2's head.")
    assert lines_on(await sheet(table)) == ["🎯 Yukimura takes aim"]


async def test_a_doubtful_blow_that_gets_a_line_keeps_its_target_and_is_not_offered_again(table):
    await ambush(table)
    fight = Context(cast=(Member("Yukimura", side="a"), Member("Guard 2", side="b")), speakers=("Yukimura",))
    deeds = ("wave my sword at", "point at", "level my spear at", "cast a light on", "toss a coin at")
    texts = [f"I wait. I {deed} Guard 2's {part} and say nothing." for deed in deeds for part in ("head", "leg")]
    text = next(each for each in texts if (found := read(each, fight)).zone and not (found.blows or found.stance))
    await table.post(table.ann, text)
    panel = await sheet(table)
    [line] = lines_on(panel)
    assert "Yukimura → Guard 2 · " in line and "Not counted" not in text_of(panel)

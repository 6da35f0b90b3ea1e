## The game's own words

zone-head = head
zone-torso = torso
zone-arms = arms
zone-legs = legs
zone-by_die = the die decides

severity-scratch = scratch
severity-light = light wound
severity-heavy = heavy wound
severity-paralysed = limb paralysed
severity-knockout = knockout
severity-mortal = mortal wound

wound = { $severity ->
    [paralysed] { $zone ->
        [arms] arm paralysed
       *[legs] leg paralysed
    }
    [knockout] knockout blow to the { WORD("zone", $zone) }
    [scratch] scratch on the { WORD("zone", $zone) }
   *[other] { WORD("severity", $severity) } to the { WORD("zone", $zone) }
}

state-up = Standing
state-knocked_out = Knocked out
state-dead = Dead

stance-aim = aim
stance-defend = full defence
stance-concentrate = concentration

kind-other = general
kind-melee = melee
kind-ranged = ranged
kind-gift = gift

difficulty-below_average = below average
difficulty-average = average
difficulty-above_average = above average
difficulty-below_extraordinary = below extraordinary
difficulty-extraordinary = extraordinary

calling-knight = knight
calling-minstrel = minstrel
calling-merchant = merchant
calling-mage = mage

source-attack = attack
source-defence = defence
source-weapon = weapon
source-armour = armour
source-wounds = wounds
source-actions = actions
source-aim = aim
source-defend = full defence
source-concentrate = concentration
source-gm = from the GM
source-secret = ability

purpose-attack = attack
purpose-defence = defence
purpose-damage = damage
purpose-zone = zone
purpose-check = check
purpose-first = first side's
purpose-second = second side's
purpose-flight = runner's
purpose-pursuit = pursuer's
purpose-initiative = first strike
purpose-seeding = seeding
purpose-free = free

coins = { $money } { $money ->
    [one] coin
   *[other] coins
}
actions-count = { $actions } { $actions ->
    [one] action
   *[other] actions
}

## Discord's words

permission-view_channel = View Channel
permission-send_messages = Send Messages
permission-send_messages_in_threads = Send Messages in Threads
permission-embed_links = Embed Links
permission-attach_files = Attach Files
permission-read_message_history = Read Message History
permission-manage_threads = Manage Threads (this thread is locked)

## Shared pieces

quote = “{ $words }”
somebody = somebody
whole-server = the whole server
menu-back = ← Page { $page } of { $pages }
menu-more = Page { $page } of { $pages } →
button-back = ← Back
button-next = Next →
cut-short = This is too long for one message; the file has all of it.
cut-short-without-file = This is too long for one message. With the **Attach Files** permission I would send all of it.
without-attach-files = -# No picture: I lack the **Attach Files** permission here.
posted-later = The result is saved, but Discord would not take its card. I will post it as soon as I can; do not roll again.
no-content-intent = I cannot read this channel's posts, because the message content intent is off. Right-click a post, or paste its text into `post`.
unforeseen = Something went wrong on my side. Look at `/log` before you try again, and give this to whoever hosts me: `{ $reference }`.

## /help

help =
    Kubik reads a post, rolls the dice and remembers the wounds. Three commands start a game:

    { "" }**1.** `/campaign create name:Sengoku` makes you the GM (it needs Manage Server).
    { "" }**2.** `/character create name:Yukimura player:@player attack:2 defence:1`, once for each fighter. Without a player it is an NPC.
    { "" }**3.** `/attack attacker:Yukimura target:Masamune` reads the attacker's latest post and rolls.

    On a phone, hold a post and choose **Apps → Resolve attack** or **Resolve check**.
    .title = How to play
help-players = `/character submit` · `/sheet` · `/secret`, or send me any DM · `/roll 2d6+1` · `/odds` · `/log` · `/away` · `/notify` · `/privacy`
    .title = For players
help-gm = `/check` · `/oppose` · `/stance` · `/heal` · `/wound` · `/undo` · `/scene start` · `/inbox` · `/reminders` · `/reveal`
    .title = For the GM
help-more = `/duel start` · `/tournament open` · `/houses` · `/rules show` explains the rules in force
    .title = Duels and rules

## Bounds

refusal-out-of-bounds = { WORD("bound", $what) } must be from { $least } to { $most }, not { $value }.
bound-bonus = A bonus or modifier
bound-skill = A skill
bound-difficulty = A difficulty
bound-lives = Lives
bound-money = A purse
bound-actions = The number of actions
bound-uses = The number of uses
bound-sides = A die's sides
bound-copies = The number of copies
refusal-too-many = The limit is { $most } { WORD("many", $what) }.
many-characters = characters in play; retire some first
many-skills = skills on a sheet
many-aliases = aliases for a character
many-submitted = characters awaiting the GM from one player
many-campaigns = campaigns on a server
many-bindings = channels for a campaign; bind a category instead
many-gms = GMs; appoint a role instead
many-words = words of a campaign's own

## Authority and place

refusal-gm-only = Only a GM of **{ $campaign }** can do that.
refusal-not-yours = { $name } is not your character.
refusal-managers-only = Only someone with the **Manage Server** permission can start a campaign.
refusal-gm-options = Only a GM can enter dice, hide a roll, set a count, value or modifier, or invoke another's ability.
refusal-server-only = That works only on a server.
refusal-no-campaign = No campaign is played in this channel. Start one with `/campaign create`, or give this channel to one with `/campaign bind`.
refusal-campaign-gone = That campaign no longer exists.
refusal-already-done = That has already been done.
refusal-missing-permission = I lack the **{ WORD("permission", $permission) }** permission in that channel, so I did nothing. Someone who manages the server can grant it.
refusal-bad-option = I could not use one of those options. If it names a channel, check that I can see it.
refusal-stale-command = That command or button is out of date. Reload Discord and try again.
refusal-bound-elsewhere = That belongs to **{ $campaign }**. Its GM, or someone with Manage Server, can move it.
refusal-not-bound = That is not bound to **{ $campaign }**.
refusal-name-one-gm = Name either a member or a role.
refusal-everyone-as-gm = Everyone cannot be a GM: there would be no secrets left.
refusal-already-gm = They are a GM already.
refusal-not-a-gm = They were not appointed a GM, so there is nobody to dismiss.
refusal-last-gm = Appoint another GM before dismissing the last one.
refusal-word-and-zone = Give a `word` with its `zone`, or a `word` with `forget`.

## Names and sheets

refusal-blank-name = A name cannot be empty.
refusal-name-too-long = A name can have at most { $most } characters.
refusal-comma-in-name = “{ $name }” holds a comma, and commas separate names in lists.
refusal-name-taken = “{ $name }” is the same as “{ $taken }”, or looks the same. Choose another name.
refusal-unknown = I found no { WORD("thing", $what) } called “{ $name }”.{ $known-count ->
    [0] { "" }
   *[other] { " " }I know: { $known }.
}
thing-character = character
thing-campaign = campaign of yours
thing-word = word
thing-secret = secret that you may see for a character
refusal-ambiguous = Which do you mean by “{ $name }”: { $candidates }?
refusal-character-gone = That character is no longer in the game.
refusal-not-accepted = { $name } still awaits the GM's acceptance: `/character accept`.
refusal-already-accepted = { $name } is in the game already.
refusal-no-own-character = You have no character here. Name one, or send in your own with `/character submit`.
refusal-no-characters = There are no characters yet. Add them with `/character create`.
refusal-no-such-skill = { $name } has no skill called “{ $skill }”. { $known-count ->
    [0] The sheet has no skills.
   *[other] The sheet has: { $known }.
} The GM can give a `value` instead.
refusal-not-a-skill = I cannot read “{ $text }” as a skill and a whole number. Write them like `Fencing 6, Archery 4`.
refusal-skill-twice = The skill “{ $skill }” is given twice.
refusal-own-heir = { $name } cannot be their own heir.
refusal-nothing-to-change = That changes nothing on the sheet.
refusal-not-a-number = “{ $text }” is not a whole number.

## Abilities

refusal-ability-too-long = An ability can have at most { $most } characters.
refusal-no-ability = { $name } has no secret ability. The GM gives one with `/character ability` and its `text`.
refusal-ability-spent = { $name }'s ability has no uses left.
refusal-ability-has-no-effect = { $name }'s ability does not change any roll. Tell your GM when you use it.
refusal-already-revealed = { $name }'s ability is already known to the table.

## Fighting

refusal-cannot-act = { $name } is { $state ->
    [dead] dead and cannot act.
   *[other] knocked out and cannot act until woken with `/heal`.
}
refusal-target-is-dead = { $name } is already dead.
refusal-self-target = { $name } cannot be their own opponent.
refusal-dead-cannot-heal = { $name } is dead, and healing restores no life. Give them one with `/character edit` and `lives`.
refusal-no-such-wound = { $name } has no such wound.
refusal-limbs-only = Only an arm or a leg can be paralysed.
refusal-nothing-to-heal = There is nothing to heal: { $names }.
refusal-target-needs-kind = A check has a target only if its `kind` is melee or ranged.
refusal-chances-crossed = `min_chance` ({ $least }) cannot be above `max_chance` ({ $most }).

## Posts

refusal-not-a-message-link = That is not a link to a Discord message. Use **Copy Message Link**, or paste the post's text.
refusal-post-out-of-reach = That post is outside this campaign, or in a channel that you or I cannot read.
refusal-post-gone = That post has been deleted.
refusal-empty-post = That message has no text to read.
refusal-no-content-intent = I cannot fetch a post's text, because the message content intent is off. Right-click the post, or paste its text.
refusal-panel-outdated = The sheet or the post has changed since this panel opened. Right-click the post again.

## Dice

refusal-not-dice = I cannot read “{ $text }” as dice. Try `2d6+1`, `d%`, `4d6kh3`, `1d6!` or `2d6r1`.
refusal-expression-too-long = A dice expression can have at most { $most } characters.
refusal-nested-too-deep = Brackets can go at most { $most } deep.
refusal-endless-die = { $notation } would be rolled again for ever.
refusal-too-many-dice = That takes more than { $most } dice.
refusal-divided-by-zero = That divides by zero.
refusal-total-too-large = The total is beyond { $most }.
refusal-comment-too-long = A roll's comment can have at most { $most } characters.
refusal-not-faces = I cannot read “{ $text }” as dice. Give up to { $most } faces, like `5 2 6`.
refusal-impossible-face = The { WORD("purpose", $purpose) } die is a d{ $sides }, so it cannot show { $face }.
refusal-too-many-outcomes = That question is too large to answer exactly: the dice can fall in too many ways. Exploding dice and big brawls do that.

## The journal

refusal-no-such-entry = There is no entry #{ $number }.
refusal-nothing-to-undo = You have no entry in this channel to undo. `/log` shows the numbers of the others.
refusal-already-undone = Entry #{ $number } has already been undone.
refusal-cannot-undo = Entry #{ $number } is of a kind that cannot be undone. Give the command that you want instead.
refusal-too-much-to-undo = More than { $most } later entries rest on #{ $number }. Change the sheets directly instead.
refusal-cannot-correct = Entry #{ $number } cannot be corrected in that way.
refusal-nothing-hidden = There is no hidden roll in this channel.
refusal-not-hidden = Entry #{ $number } is not hidden.
refusal-last-is-final = Your last entry here, #{ $number }, cannot be undone. To take back the one before it, use `/undo entry:{ $earlier }`.

## Bounds

bound-points = An item's points
bound-value = An item's value
bound-payment = A payment
bound-fighters = The number of fighters on a side
bound-tears = The number of tears
bound-entrants = The number of entrants
bound-fee = The fee
bound-stake = A stake

## Belongings

refusal-not-enough-money = { $name } has only { $has } in the purse, and that takes { $needs }.
refusal-not-owned = { $name } no longer has that item.
refusal-too-many-items = { $name } cannot be given more than { $most } items.
refusal-belongings-at-stake = { $name } is in a fight, and cannot pay, give or stake anything until it ends.

## Duels

refusal-listed-twice = { $name } is named twice.
refusal-wrong-gear = “{ $item }” is not { $wanted ->
    [weapon] a weapon.
   *[armour] armour.
}
refusal-not-in-play = { $name } { $standing ->
    [retired] has left the game.
   *[submitted] still awaits the GM's acceptance.
}
refusal-already-fighting = { $name } is already in a duel or bout, and can be in only one at a time.
refusal-not-a-fighter = { $name } is not in this fight.
refusal-fight-is-over = That fight is over.
refusal-no-blow-can-wound = No blow in this fight can wound, so it needs the GM's ruling: change a bonus, heal someone, or end it with `/duel stop`.
refusal-no-chance-to-flee = { $name } cannot flee now. A fighter has one try, just after taking or parrying a blow.

## Tournaments

refusal-wrong-stage = **{ $tournament }** { $stage ->
    [open] has not started yet: `/tournament start`.
    [running] has already started.
    [finished] is over.
   *[cancelled] was cancelled.
}
refusal-calling-barred = { $name } may not enter: the calling “{ $calling }” is barred from tournaments.
refusal-burgomaster-cannot-enter = { $name } is this tournament's burgomaster, and so cannot enter it.
refusal-already-entered = { $name } has already entered.
refusal-not-entered = { $name } has not entered this tournament.
refusal-already-out = { $name } is already out of this tournament.
refusal-no-stake = { $name } must stake something to enter: give `money`, an `item`, or both.
refusal-tournament-full = A tournament can have at most { $most } entrants.
refusal-fund-too-rich = The items in one fund can be worth at most { $most } together. Stake money instead.
refusal-no-quorum = A tournament needs at least { $needed } knights or minstrels among its entrants, and this one has { $present }.
refusal-bouts-remain = The prizes must wait. Bouts still to fight: { $count }.
refusal-no-such-bout = There is no bout { $number } in this bracket.
refusal-bout-not-ready = Bout { $number } must wait for an earlier one to decide its fighters.
refusal-bout-is-decided = Bout { $number } is already decided.
refusal-not-in-bout = That character does not fight in bout { $number }.
refusal-not-in-fund = One of those items is not in the fund.
refusal-less-than-half = That would give the winner { $offered } in value, even with all the coins, and half the fund is { $due }.
refusal-too-few-keepsakes = The winner is due { $due } of the items that have no value, and that gives { $offered }.

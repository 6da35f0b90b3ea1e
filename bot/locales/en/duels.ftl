## What happened

goods-nothing = nothing
duel-title = ⚔️ { $first } against { $second }
bout-title = 🏇 Bout { $number }: { $first } against { $second }
duel-initiative = 🎲 { $throws }, so { $name } strikes first.
duel-attack-sum = { $name } strikes: { $terms }
duel-defence-sum = { $name } defends: { $terms }
duel-exchange = { $striker } → { $defender } **{ $attack }:{ $defence }** { $outcome ->
    [tear] a tear { $tears }
    [wound] a wound 🟥
   *[parry] parried
}
duel-skipped = -# { $blows } earlier { $blows ->
    [one] blow is
   *[other] blows are
} left out here; the export has every die.
duel-flight = 🏃 { $runner } runs{ $by_order ->
    [yes] , by standing order
   *[no] { "" }
}: 🎲 **{ $ours }:{ $theirs }**, { $escaped ->
    [yes] and gets away.
   *[no] and is caught.
}
duel-ban = No pursuit for { $seconds } { $seconds ->
    [one] second.
   *[other] seconds.
}
duel-felled = { $lives ->
    [0] 💀 **{ $name }** falls, and is dead for good.
    [one] 🩸 **{ $name }** falls with a mortal wound, and has { $lives } life left.
   *[other] 🩸 **{ $name }** falls with a mortal wound, and has { $lives } lives left.
}
duel-loot = 💰 { $name } takes { $loot }.
duel-kill-card = 🃏 { $name } gains a kill card: { $victim }.
duel-withdrawal = { $name } { $fate ->
    [died] is dead, and out of the fight.
    [knocked_out] is knocked out, and out of the fight.
    [retired] has left the game, and the fight.
   *[forfeited] forfeits.
}
duel-verdict = 🏁 { $how ->
    [stopped] The GM ends the fight.{ " " }
   *[other] { "" }
}{ $winners-count ->
    [0] Nobody wins.
    [1] **{ $winners }** wins.
   *[other] **{ $winners }** win.
}
duel-deadlock-short = No blow can wound: the GM must rule.
entry-inherited = 🏆 { $cups-count ->
    [1] { $name }'s cup ({ $cups }) goes
   *[other] { $name }'s cups ({ $cups }) go
} { $heir ->
    [none] { $house ->
        [none] to nobody: there is no heir or house.
       *[other] to house { $house }.
    }
   *[other] to the heir, { $heir }.
}

## Refusals

refusal-pursuit-banned = { $runner } has just fled, and { $pursuer } may not pursue for another { $seconds } { $seconds ->
    [one] second.
   *[other] seconds.
}

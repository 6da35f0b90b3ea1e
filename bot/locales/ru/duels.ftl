## Что произошло

goods-nothing = ничего
duel-title = ⚔️ { $first } — { $second }
bout-title = 🏇 Поединок { $number }: { $first } — { $second }
duel-initiative = 🎲 { $throws }: первый удар наносит { $name }.
duel-attack-sum = { $name } бьёт: { $terms }
duel-defence-sum = { $name } защищается: { $terms }
duel-exchange = { $striker } → { $defender } **{ $attack }:{ $defence }** { $outcome ->
    [tear] надрыв { $tears }
    [wound] рана 🟥
   *[parry] отбито
}
duel-skipped = -# Начало боя опущено ({ $blows } { $blows ->
    [one] удар
    [few] удара
   *[many] ударов
}); все кости есть в экспорте.
duel-flight = 🏃 { $runner } бежит{ $by_order ->
    [yes] { " " }по приказу
   *[no] { "" }
}: 🎲 **{ $ours }:{ $theirs }** — { $escaped ->
    [yes] и уходит.
   *[no] но уйти не удаётся.
}
duel-ban = Преследовать нельзя { $seconds } { $seconds ->
    [one] секунду.
    [few] секунды.
   *[many] секунд.
}
duel-felled = { $lives ->
    [0] 💀 **{ $name }** падает замертво. Это окончательная смерть.
    [one] 🩸 **{ $name }** падает со смертельной раной; остаётся { $lives } жизнь.
    [few] 🩸 **{ $name }** падает со смертельной раной; остаётся { $lives } жизни.
   *[many] 🩸 **{ $name }** падает со смертельной раной; остаётся { $lives } жизней.
}
duel-loot = 💰 { $name } забирает добычу: { $loot }.
duel-kill-card = 🃏 { $name } получает карточку убитого: { $victim }.
duel-withdrawal = { $name } { $fate ->
    [died] погибает и выбывает из боя.
    [knocked_out] теряет сознание и выбывает из боя.
    [retired] покидает игру, а с ней и бой.
   *[forfeited] снимается с поединка.
}
duel-verdict = 🏁 { $how ->
    [stopped] Мастер прекращает бой.{ " " }
   *[other] { "" }
}{ $winners-count ->
    [0] Победителя нет.
    [1] Побеждает **{ $winners }**.
   *[other] Побеждают **{ $winners }**.
}
duel-deadlock-short = Ни один удар не может ранить: решает мастер.
entry-inherited = 🏆 { $name } оставляет { $cups-count ->
    [1] кубок
   *[other] кубки
} ({ $cups }){ $heir ->
    [none] { $house ->
        [none] , но ни наследника, ни дома нет.
       *[other] { " " }дому «{ $house }».
    }
   *[other] . Наследует { $heir }.
}

## Отказы

refusal-pursuit-banned = { $runner } спасается бегством, и { $pursuer } не может преследовать ещё { $seconds } { $seconds ->
    [one] секунду.
    [few] секунды.
   *[many] секунд.
}

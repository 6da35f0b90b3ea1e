## Пределы

bound-points = Очки предмета
bound-value = Цена предмета
bound-payment = Платёж
bound-fighters = Число бойцов на стороне
bound-tears = Число надрывов
bound-entrants = Число участников
bound-fee = Взнос
bound-stake = Ставка

## Имущество

refusal-not-enough-money = { $name }: в кошельке только { $has }, а нужно { $needs }.
refusal-not-owned = { $name }: этого предмета больше нет.
refusal-too-many-items = { $name }: больше предметов выдать нельзя, предел — { $most }.
refusal-belongings-at-stake = { $name } сейчас сражается и до конца боя не может ни платить, ни дарить, ни делать ставки.

## Дуэли

refusal-listed-twice = Имя { $name } указано дважды.
refusal-wrong-gear = «{ $item }» — не { $wanted ->
    [weapon] оружие.
   *[armour] доспех.
}
refusal-not-in-play = { $name } { $standing ->
    [retired] больше не в игре.
   *[submitted] ещё ждёт решения мастера.
}
refusal-already-fighting = { $name } уже сражается, а вести два боя сразу нельзя.
refusal-not-a-fighter = { $name } не участвует в этом бою.
refusal-fight-is-over = Этот бой окончен.
refusal-no-blow-can-wound = В этом бою ни один удар не может ранить. Нужно решение мастера: изменить бонус, вылечить бойца или прекратить бой командой `/дуэль остановить`.
refusal-no-chance-to-flee = { $name } сейчас не может бежать. Попытка одна — сразу после принятого или отбитого удара.

## Турниры

refusal-wrong-stage = Турнир **{ $tournament }** { $stage ->
    [open] ещё не начат: `/турнир начать`.
    [running] уже начался.
    [finished] окончен.
   *[cancelled] отменён.
}
refusal-calling-barred = { $name } не может участвовать: с призванием «{ $calling ->
    [merchant] купец
    [mage] маг
    [knight] рыцарь
    [minstrel] менестрель
   *[other] { $calling }
}» на турнир не допускают.
refusal-burgomaster-cannot-enter = { $name } — бургомистр этого турнира и участвовать в нём не может.
refusal-already-entered = { $name } уже участвует.
refusal-not-entered = { $name } не участвует в этом турнире.
refusal-already-out = { $name } уже вне борьбы.
refusal-no-stake = { $name }: для участия нужна ставка. Укажите `деньги`, `предмет` или и то и другое.
refusal-tournament-full = Участников турнира может быть не больше { $most }.
refusal-fund-too-rich = Общая цена предметов в фонде не может превышать { $most }. Поставьте деньги.
refusal-no-quorum = Рыцарей или менестрелей среди участников должно быть не меньше { $needed }, а сейчас их { $present }.
refusal-bouts-remain = Награждать рано. Осталось поединков: { $count }.
refusal-no-such-bout = Поединка { $number } в этой сетке нет.
refusal-bout-not-ready = Участники поединка { $number } ещё не определились.
refusal-bout-is-decided = Исход поединка { $number } уже известен.
refusal-not-in-bout = Этот персонаж не участвует в поединке { $number }.
refusal-not-in-fund = Одного из этих предметов нет в фонде.
refusal-less-than-half = Так доля победителя, даже со всеми монетами, составит { $offered }, а половина фонда — { $due }.
refusal-too-few-keepsakes = Предметов без цены победителю положено { $due }, а так выходит { $offered }.

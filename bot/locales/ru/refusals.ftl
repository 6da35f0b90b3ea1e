## Пределы

refusal-out-of-bounds = { WORD("bound", $what) }: нужно число от { $least } до { $most }, а не { $value }.
bound-bonus = Бонус или поправка
bound-skill = Навык
bound-difficulty = Сложность
bound-lives = Жизни
bound-money = Кошелёк
bound-actions = Число действий
bound-uses = Число применений
bound-sides = Число граней
bound-copies = Число копий
refusal-too-many = Предел — { $most } { WORD("many", $what) }.
many-characters = персонажей в игре; сначала уберите лишних
many-skills = навыков в анкете
many-aliases = прозвищ у персонажа
many-submitted = нерассмотренных заявок от одного игрока
many-campaigns = кампаний на сервере
many-bindings = каналов у кампании; привяжите лучше категорию
many-gms = мастеров; назначьте лучше роль
many-words = своих слов у кампании

## Права и место

refusal-gm-only = Это может только мастер кампании **{ $campaign }**.
refusal-not-yours = { $name } — не ваш персонаж.
refusal-managers-only = Чтобы начать кампанию, нужно право **Управлять сервером**.
refusal-gm-options = Вводить кости, скрывать бросок, задавать число действий, значение или поправку и применять чужую способность может только мастер.
refusal-server-only = Это работает только на сервере.
refusal-no-campaign = В этом канале не идёт ни одна кампания. Начните её командой `/кампания создать` или отдайте канал готовой: `/кампания привязать`.
refusal-campaign-gone = Этой кампании больше нет.
refusal-already-done = Это уже сделано.
refusal-missing-permission = В этом канале у меня нет права **{ WORD("permission", $permission) }**, поэтому я ничего не сделал. Выдать его может администратор сервера.
refusal-bad-option = Один из параметров мне не подошёл. Если это канал, проверьте, что я его вижу.
refusal-stale-command = Эта команда или кнопка устарела. Перезагрузите Discord и попробуйте снова.
refusal-bound-elsewhere = Это место занято кампанией **{ $campaign }**. Передать его может её мастер или тот, кто управляет сервером.
refusal-not-bound = Это место не привязано к кампании **{ $campaign }**.
refusal-name-one-gm = Укажите либо участника, либо роль.
refusal-everyone-as-gm = Нельзя сделать мастерами всех: тайн не останется.
refusal-already-gm = Такой мастер уже назначен.
refusal-not-a-gm = Такого мастера не назначали, снимать некого.
refusal-last-gm = Прежде чем снимать последнего мастера, назначьте другого.
refusal-word-and-zone = Укажите `слово` и его `зону` либо `слово` и `забыть`.

## Имена и анкеты

refusal-blank-name = Имя не может быть пустым.
refusal-name-too-long = В имени может быть не больше { $most } знаков.
refusal-comma-in-name = В имени «{ $name }» есть запятая, а запятыми разделяются имена в списках.
refusal-name-taken = «{ $name }» совпадает с именем «{ $taken }» или выглядит так же. Выберите другое.
refusal-unknown = Не нашёл { WORD("thing", $what) } «{ $name }».{ $known-count ->
    [0] { "" }
   *[other] { " " }Есть: { $known }.
}
thing-character = персонажа
thing-campaign = у вас кампанию
thing-word = слово
thing-secret = доступной вам тайны у персонажа
refusal-ambiguous = Под «{ $name }» подходит несколько вариантов: { $candidates }. Какой нужен?
refusal-character-gone = Этого персонажа больше нет в игре.
refusal-not-accepted = { $name } ещё ждёт решения мастера: `/персонаж принять`.
refusal-already-accepted = { $name } уже в игре.
refusal-no-own-character = Здесь у вас нет персонажа. Укажите чужого или предложите своего: `/персонаж заявка`.
refusal-no-characters = Персонажей пока нет. Добавьте их командой `/персонаж создать`.
refusal-no-such-skill = { $name }: навыка «{ $skill }» нет. { $known-count ->
    [0] В анкете вообще нет навыков.
   *[other] В анкете есть: { $known }.
} Мастер может указать `значение` вручную.
refusal-not-a-skill = Не могу прочесть «{ $text }» как навык и целое число. Пишите так: `Фехтование 6, Стрельба 4`.
refusal-skill-twice = Навык «{ $skill }» указан дважды.
refusal-own-heir = { $name } не может наследовать себе.
refusal-nothing-to-change = В анкете от этого ничего не меняется.
refusal-not-a-number = «{ $text }» — не целое число.

## Способности

refusal-ability-too-long = В описании способности может быть не больше { $most } знаков.
refusal-no-ability = { $name }: тайной способности нет. Мастер даёт её командой `/персонаж способность`, указав `текст`.
refusal-ability-spent = { $name }: применения способности закончились.
refusal-ability-has-no-effect = { $name }: эта способность не влияет на броски. Скажите мастеру, когда её применяете.
refusal-already-revealed = { $name }: способность уже раскрыта.

## Бой

refusal-cannot-act = { $name } { $state ->
    [dead] не может действовать: персонаж мёртв.
   *[other] без сознания и не может действовать. Привести в чувство: `/лечить`.
}
refusal-target-is-dead = { $name }: персонаж уже мёртв.
refusal-self-target = { $name } не может выступать против себя.
refusal-dead-cannot-heal = { $name }: персонаж мёртв, а лечение не возвращает жизни. Добавить жизнь: `/персонаж изменить`, параметр `жизни`.
refusal-no-such-wound = { $name }: такой раны нет.
refusal-limbs-only = Парализовать можно только руку или ногу.
refusal-nothing-to-heal = Лечить нечего: { $names }.
refusal-target-needs-kind = Цель бывает только у проверки, чей `вид` — ближний или дальний бой.
refusal-chances-crossed = `min_chance` ({ $least }) не может быть больше `max_chance` ({ $most }).

## Посты

refusal-not-a-message-link = Это не ссылка на сообщение Discord. Выберите **Копировать ссылку на сообщение** или вставьте сам текст поста.
refusal-post-out-of-reach = Этот пост вне кампании либо в канале, который вам или мне недоступен.
refusal-post-gone = Этот пост удалён.
refusal-empty-post = В этом сообщении нет текста.
refusal-no-content-intent = Я не могу получить текст поста: у бота выключен Message Content Intent. Нажмите на пост правой кнопкой или вставьте его текст.
refusal-panel-outdated = С тех пор как открылась панель, анкета или пост изменились. Откройте её заново.

## Кости

refusal-not-dice = Не могу прочесть «{ $text }» как бросок. Попробуйте `2к6+1`, `к%`, `4к6kh3`, `1к6!` или `2к6r1`.
refusal-expression-too-long = В формуле броска может быть не больше { $most } знаков.
refusal-nested-too-deep = Вложенность скобок — не больше { $most }.
refusal-endless-die = { $notation } пришлось бы перебрасывать вечно.
refusal-too-many-dice = Слишком много костей: предел — { $most }.
refusal-divided-by-zero = Получилось деление на ноль.
refusal-total-too-large = Итог выходит за предел { $most }.
refusal-comment-too-long = В комментарии к броску может быть не больше { $most } знаков.
refusal-not-faces = Не могу прочесть «{ $text }» как выпавшие грани. Укажите до { $most } чисел, например `5 2 6`.
refusal-impossible-face = Кость { WORD("purpose", $purpose) } — к{ $sides }, на ней не может выпасть { $face }.
refusal-too-many-outcomes = Для точного ответа вопрос слишком велик: исходов чересчур много. Так бывает со взрывающимися костями и большими свалками.

## Журнал

refusal-no-such-entry = Записи #{ $number } нет.
refusal-nothing-to-undo = В этом канале нет ваших записей, которые можно отменить. Номера остальных покажет `/журнал`.
refusal-already-undone = Запись #{ $number } уже отменена.
refusal-cannot-undo = Такую запись (#{ $number }) отменить нельзя. Просто дайте нужную команду заново.
refusal-too-much-to-undo = На запись #{ $number } опирается больше { $most } последующих. Проще поправить анкеты напрямую.
refusal-cannot-correct = Запись #{ $number } так исправить нельзя.
refusal-nothing-hidden = В этом канале нет скрытых бросков.
refusal-not-hidden = Запись #{ $number } не скрыта.
refusal-last-is-final = Вашу последнюю запись здесь (#{ $number }) отменить нельзя. Чтобы отменить предыдущую, введите `/отменить запись:{ $earlier }`.

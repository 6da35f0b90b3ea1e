## Слова игры

zone-head = голова
zone-torso = корпус
zone-arms = руки
zone-legs = ноги
zone-by_die = решит кубик

severity-scratch = царапина
severity-light = лёгкая рана
severity-heavy = тяжёлая рана
severity-paralysed = конечность парализована
severity-knockout = нокаут
severity-mortal = смертельная рана

wound = { $severity ->
    [paralysed] { $zone ->
        [arms] парализована рука
       *[legs] парализована нога
    }
    [knockout] нокаут ударом { $zone ->
        [head] в голову
        [torso] в корпус
        [arms] в руку
       *[legs] в ногу
    }
    [scratch] царапина { $zone ->
        [head] на голове
        [torso] на корпусе
        [arms] на руке
       *[legs] на ноге
    }
   *[other] { WORD("severity", $severity) } { $zone ->
        [head] в голову
        [torso] в корпус
        [arms] в руку
       *[legs] в ногу
    }
}

state-up = В строю
state-knocked_out = Без сознания
state-dead = Смерть

stance-aim = прицеливание
stance-defend = глухая оборона
stance-concentrate = концентрация

kind-other = обычная
kind-melee = ближний бой
kind-ranged = дальний бой
kind-gift = дар

difficulty-below_average = ниже средней
difficulty-average = средняя
difficulty-above_average = выше средней
difficulty-below_extraordinary = ниже исключительной
difficulty-extraordinary = исключительная

calling-knight = рыцарь
calling-minstrel = менестрель
calling-merchant = купец
calling-mage = маг

source-attack = атака
source-defence = защита
source-weapon = оружие
source-armour = доспех
source-wounds = раны
source-actions = за действия
source-aim = прицеливание
source-defend = глухая оборона
source-concentrate = концентрация
source-gm = от мастера
source-secret = способность

purpose-attack = атаки
purpose-defence = защиты
purpose-damage = урона
purpose-zone = зоны
purpose-check = проверки
purpose-first = первой стороны
purpose-second = второй стороны
purpose-flight = бегства
purpose-pursuit = погони
purpose-initiative = первого удара
purpose-seeding = жеребьёвки
purpose-free = свободного броска

coins = { $money } { $money ->
    [one] монета
    [few] монеты
   *[many] монет
}
actions-count = { $actions } { $actions ->
    [one] действие
    [few] действия
   *[many] действий
}

## Слова Discord

permission-view_channel = Просмотр канала
permission-send_messages = Отправлять сообщения
permission-send_messages_in_threads = Отправлять сообщения в ветках
permission-embed_links = Встраивать ссылки
permission-attach_files = Прикреплять файлы
permission-read_message_history = Читать историю сообщений
permission-manage_threads = Управление ветками (эта ветка закрыта)

## Общее

quote = «{ $words }»
somebody = кто-то
whole-server = весь сервер
menu-back = ← Страница { $page } из { $pages }
menu-more = Страница { $page } из { $pages } →
button-back = ← Назад
button-next = Дальше →
cut-short = В одно сообщение это не помещается; целиком — в файле.
cut-short-without-file = В одно сообщение это не помещается. С правом **Прикреплять файлы** я прислал бы всё целиком.
without-attach-files = -# Без картинки: здесь у меня нет права **Прикреплять файлы**.
posted-later = Результат сохранён, но Discord не принял карточку. Я опубликую её, как только смогу; перебрасывать не нужно.
no-content-intent = Я не вижу текст постов: у бота выключен Message Content Intent. Нажмите на пост правой кнопкой или вставьте его текст в параметр `пост`.
unforeseen = У меня что-то сломалось. Прежде чем повторять, загляните в `/журнал`, а тому, кто меня запускает, передайте код `{ $reference }`.

## /помощь

help =
    Кубик читает пост, бросает кости и помнит раны. Чтобы начать, хватит трёх команд:

    { "" }**1.** `/кампания создать название:Сэнгоку` — и вы мастер (нужно право «Управлять сервером»).
    { "" }**2.** `/персонаж создать имя:Юкимура игрок:@игрок атака:2 защита:1` — для каждого бойца. Без игрока получится NPC.
    { "" }**3.** `/атака атакующий:Юкимура цель:Масамунэ` — я прочту последний пост атакующего и брошу кости.

    С телефона: зажмите пост и выберите **Приложения → Рассудить атаку** или **Рассудить проверку**.
    .title = Как играть
help-players = `/персонаж заявка` · `/анкета` · `/секрет` или любое личное сообщение мне · `/бросок 2к6+1` · `/шансы` · `/журнал` · `/отлучка` · `/уведомления` · `/приватность`
    .title = Игрокам
help-gm = `/проверка` · `/состязание` · `/стойка` · `/лечить` · `/ранить` · `/отменить` · `/сцена начать` · `/входящие` · `/напоминания` · `/раскрыть`
    .title = Мастеру
help-more = `/дуэль начать` · `/турнир открыть` · `/дома` · `/правила показать` объяснит действующие правила
    .title = Дуэли и правила

refusal-upload-too-large = Файл «{ $name }» слишком велик: предел здесь — { $most_kilobytes } КБ.
refusal-upload-lost = Я не смог скачать файл «{ $name }» из Discord и ничего не изменил. Прикрепите его ещё раз.

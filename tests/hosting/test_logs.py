import logging

from bot.hosting.logs import DiscreetFormatter


def logged(message, error=None):
    record = logging.makeLogRecord({"msg": message, "exc_info": error and (type(error), error, error.__traceback__)})
    return DiscreetFormatter(["the.token", None, "hunter2"]).format(record)


def test_tokens_and_passwords_are_hidden():
    text = logged("the.token hunter2 /webhooks/12/aW50ZXJh-Y3R_pb24/messages /interactions/3/aW50/callback")
    assert text.endswith("[hidden] [hidden] /webhooks/12/[hidden]/messages /interactions/3/[hidden]/callback")


def test_an_error_shows_where_and_what_but_not_the_values():
    secret = "marker".upper()
    try:
        try:
            int(secret)
        except ValueError:
            {}[secret]
    except KeyError as error:
        text = logged("Error 1", error)
    assert all(part in text for part in ("int(secret)", "ValueError", "KeyError", "test_logs.py"))
    assert secret not in text

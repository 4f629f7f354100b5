"""A round of questions like "7 and what make ten?", with no cards to search."""

from typing import Literal, NotRequired, TypedDict

from edu_pyramid.errors import InputError, quoted, require_one_of
from edu_pyramid.solitaire.cards import TEENS, TOTALS, ranks_of
from edu_pyramid.solitaire.events import MAX_MS, is_time

MAX_ANSWERS, MAX_TAPS = 200, 20
_FLAGS: tuple[Literal["minus", "sum", "helped"], ...] = ("minus", "sum", "helped")


class Answer(TypedDict):
    """The first try at one question."""

    given: int
    answer: int
    ms: int
    #: Asked as "10 − 7".
    minus: NotRequired[bool]
    #: Asked as "8 + 5", where `given` is the 8 and the right answer is the total.
    sum: NotRequired[bool]
    #: Its ten frame was in sight, or the child had just been shown the answer.
    helped: NotRequired[bool]


def is_right(answer: Answer, total: int) -> bool:
    return answer["answer"] == (total if answer.get("sum") else total - answer["given"])


def parse_answers(items: object, total: object) -> list[Answer]:
    """Check a round's total and answers, and drop the fields that are not kept."""
    total = require_one_of("total", total, TOTALS)
    if not isinstance(items, list):
        raise InputError('"answers" must be a list')
    if len(items) > MAX_ANSWERS:
        raise InputError(f"a round holds at most {MAX_ANSWERS} answers")
    answers = []
    for index, item in enumerate(items):
        try:
            answers.append(_parse_answer(item, total))
        except InputError as error:
            raise InputError(f"answer {index}: {error}") from None
    return answers


def parse_taps(items: object) -> list[int]:
    """Check the milliseconds of a round's plain taps, in which the child taps a number shown."""
    if items is None:
        return []
    if not (isinstance(items, list) and all(map(is_time, items))):
        raise InputError(f'"taps" must list numbers from 0 to {MAX_MS}, not {quoted(items)}')
    if len(items) > MAX_TAPS:
        raise InputError(f"a round holds at most {MAX_TAPS} taps")
    return [round(ms) for ms in items]


def _parse_answer(fields: object, total: int) -> Answer:
    if not isinstance(fields, dict):
        raise InputError(f"an answer is an object, not {quoted(fields)}")
    # A teen is asked only with the numbers of its deck, and a wrong sum may be over its total.
    givens = ranks_of(total) if total in TEENS else range(total + 1)
    answers = range((max(TOTALS) if fields.get("sum") else total) + 1)
    for name, allowed in (("given", givens), ("answer", answers)):
        if type(value := fields.get(name)) is not int or value not in allowed:
            raise InputError(
                f'"{name}" must be a whole number from {allowed[0]} to {allowed[-1]}, '
                f"not {quoted(value)}"
            )
    if not is_time(fields.get("ms")):
        raise InputError(
            f'"ms" must be a number from 0 to {MAX_MS}, not {quoted(fields.get("ms"))}'
        )
    answer = Answer(given=fields["given"], answer=fields["answer"], ms=round(fields["ms"]))
    for name in _FLAGS:
        if not isinstance(flag := fields.get(name, False), bool):
            raise InputError(f'"{name}" must be true or false, not {quoted(flag)}')
        if flag:
            answer[name] = True
    if answer.get("minus") and answer.get("sum"):
        raise InputError('a question cannot be both "minus" and "sum"')
    return answer

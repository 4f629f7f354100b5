"""What a teacher has said about a class list. Each page sends back the earlier answers too."""

from flask import request

from edu_pyramid.roster import encodings, problems
from edu_pyramid.roster.problems import Fault, RosterError, Topic

_ABOUT_COLUMNS = (Topic.GIVEN, Topic.FAMILY, Topic.ORDER)


def earlier() -> dict[Topic, str]:
    return _sent("earlier-")


def latest() -> dict[Topic, str]:
    """The earlier answers, changed by the button that was pressed."""
    answers, form = earlier(), request.form
    rules = answers.get(Topic.LEAVE_OUT, "").splitlines()
    if "use-columns" in form:
        answers = {topic: said for topic, said in answers.items() if topic not in _ABOUT_COLUMNS}
        answers |= _sent("chosen-")
    if "add-rule" in form and form.get("value"):
        rules.append(form["value"].replace("=", form["add-rule"], 1))
    answers[Topic.LEAVE_OUT] = "\n".join(rule for rule in rules if rule != form.get("drop-rule"))
    return {topic: said for topic, said in (answers | _sent("")).items() if said}


def _sent(prefix: str) -> dict[Topic, str]:
    form = request.form
    answers = {topic: form[prefix + topic] for topic in Topic if prefix + topic in form}
    # Python has codecs, such as punycode, that would take minutes over a large file.
    if Topic.ENCODING in answers and answers[Topic.ENCODING] not in encodings.OFFERED:
        raise RosterError(Fault.UNKNOWN_ENCODING, name=answers[Topic.ENCODING])
    if answers.get(Topic.ORDER) not in problems.ORDERS:
        answers.pop(Topic.ORDER, None)
    return answers

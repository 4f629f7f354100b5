"""What a child is working on past ten, in words that fit after "is working on"."""

from flask_babel import gettext as _

from edu_pyramid.learning.current_work import CurrentWork, Focus, Skill


def working_on(work: CurrentWork) -> str:
    return with_example(work.focus) if work.focus else name_of(None)


def name_of(focus: Focus | None) -> str:
    """None stands for a child who has had every lesson."""
    if focus is None:
        return _("keeping up all the sums to 20")
    match focus.skill:
        case Skill.TEN_AND_MORE:
            return _("ten and some more")
        case Skill.THREE_NUMBERS:
            return _("adding three numbers")
        case Skill.MAKING_TEN:
            return _("making ten with %(high)d", high=focus.pair.high)
        case Skill.DOUBLES:
            return _("doubles")
        case Skill.TAKING_AWAY:
            return _("taking away through ten")
    return _("the pairs that make %(total)d", total=focus.pair.total)


def with_example(focus: Focus) -> str:
    skill, (low, high) = focus
    if skill is Skill.PAIRS:
        return name_of(focus)
    example = {
        Skill.THREE_NUMBERS: f"7 + {low} + 3",
        Skill.TAKING_AWAY: f"{low + high} − {low}",
    }.get(skill, f"{high} + {low}")
    unbroken = example.replace(" ", "\N{NO-BREAK SPACE}")
    return _("%(skill)s, as in %(example)s", skill=name_of(focus), example=unbroken)

"""A report's spreadsheet: a row for each piece of play, with all that its figures come from."""

from collections.abc import Iterable, Iterator

from flask_babel import gettext as _

from edu_pyramid.learning.evidence import Counts, Evidence, overall, tally
from edu_pyramid.learning.measures import right_and_tries, timed
from edu_pyramid.web.common.activity_list import ACTIVITIES, entry_for
from edu_pyramid.web.progress.report import Report


def rows_of(name: str, report: Report) -> Iterator[list[object]]:
    """New columns go at the end, since scripts may count on the order."""
    of_evidence = _evidence_headings()
    yield [
        *(_("Name"), _("Date"), _("Time"), _("Game"), _("Piles"), _("Cards left")),
        *(_("Usual score"), _("Par"), _("First tries"), _("Right first time"), _("Hints")),
        *(_("Notes"), _("Minutes"), _("Activity"), _("Finished"), _("With a partner")),
        _("Counted in"),
        *of_evidence,
    ]
    counted_in = _counted_in(report)
    for piece in report.played:
        entry, evidence = entry_for(piece, report.zone), piece.evidence
        about = entry.about
        yield [
            *(name, entry.day, entry.time and entry.time.replace(microsecond=0)),
            *(about.name, about.piles, about.score, about.usual, about.par),
            *(tally(evidence) if evidence else [None] * 3),
            *(", ".join(entry.notes), entry.minutes, str(ACTIVITIES[piece.kind].name)),
            *(int(piece.over), int(not piece.alone), counted_in.get(id(evidence))),
            *(_evidence_cells(evidence) if evidence else [None] * len(of_evidence)),
        ]


def _counted_in(report: Report) -> dict[int, str]:
    """Which of the report's sentences each piece is behind, by the identity of its evidence."""
    now, change = report.growth.now, report.growth.change_to_tell
    named = [(change.then, _("Then")), (change.now, _("Compared with then"))] if change else []
    named += [(now, _("Now"))] if now else []
    return {id(piece.evidence): name for measure, name in named for piece in measure.pieces}


def _evidence_headings() -> list[str]:
    return [
        *(_("Pairs that make"), _("Seconds played"), _("Cheat sheet")),
        *(_("Right with no help"), _("Tries with no help"), _("Seconds with no help")),
        *(_("Right with help in sight"), _("Tries with help in sight")),
        *(_("Seconds with help in sight"), _("Take-aways right"), _("Take-aways asked")),
        *(_("Right unaided, by pair"), _("Right with help, by pair"), _("Wrong, by pair")),
        *(_("Overlooked, by pair"), _("Wrong tries")),
    ]


def _evidence_cells(evidence: Evidence) -> Iterator[object]:
    yield from (evidence["total"], evidence["ms"] / 1000, int(evidence["sheet"]))
    for helped in (False, True):
        yield from right_and_tries(overall(evidence), helped=helped)
        yield _listed(ms / 1000 for _number, ms, _cards in timed(evidence, helped=helped))
    take_aways = evidence.get("take_aways", [])
    yield from (sum(each[1] for each in take_aways), len(take_aways))
    counts = [Counts(*row) for row in evidence["counts"]]
    yield _listed(each.right for each in counts)
    yield _listed(each.aided + each.asked for each in counts)
    yield _listed(each.mistakes for each in counts)
    yield _listed(each.overlooked for each in counts)
    yield _listed(f"{first}+{second}" for first, second in evidence["mix_ups"])


def _listed(values: Iterable[object]) -> object:
    """Several values in one cell. A single number stays a number."""
    items = list(values)
    return items[0] if len(items) == 1 else " | ".join(map(str, items)) or None

"""Later revisions work out, from a release's rows, whose access is which and who is next."""

from datetime import date, datetime
from functools import partial

from sqlalchemy import JSON, Boolean, Date, DateTime, Integer

from edu_pyramid.store.database import schema, startup

_FILLERS = {Boolean: False, Integer: 0, DateTime: datetime(2026, 1, 1), Date: date.min, JSON: []}  # noqa: DTZ001


def add_row(connection, tables, table, **given):
    needed = (column for column in tables[table].columns if not column.nullable)
    fillers = {
        column.name: next(
            (value for kind, value in _FILLERS.items() if isinstance(column.type, kind)),
            next(iter(given.values())),
        )
        for column in needed
    }
    connection.execute(tables[table].insert().values(fillers | given))


def test_teachers_letters_sign_ins_and_archived_classes(tmp_path, empty_database):
    with schema.migration_lock(startup.locate(tmp_path, empty_database)) as connection:
        schema.migrate(connection, "0017")
        tables = schema.tables(connection)

        add = partial(add_row, connection, tables)

        def rows(query):
            return {tuple(row) for row in connection.exec_driver_sql(query)}

        for adult in ("zoe", "amy", "mum"):
            add("adults", id=adult)
        for name in ("open", "archived"):
            add("classrooms", id=name, archived=name == "archived")
            add("children", id=name)
            add("pupils", id=name, classroom_id=name, child_id=name)
            add("invitations", id=name, kind="parent", adult_id="amy", classroom_id=name)
        for teacher in ("zoe", "amy"):
            add("teacher_links", adult_id=teacher, classroom_id="open")
        add("parent_links", adult_id="mum", child_id="open")
        add("substitute_passes", classroom_id="open")
        for adult, pupil in (("zoe", "open"), ("mum", "open"), ("amy", None)):
            add("sign_ins", token_hash=adult, adult_id=adult, pupil_id=pupil)

        schema.migrate(connection, "0018")
        assert rows("SELECT adult_id, arrival FROM teacher_links") == {("zoe", 0), ("amy", 1)}
        assert rows("SELECT invitation_id, adult_id FROM letter_bars") == {("archived", "amy")}
        assert rows("SELECT id, pass_number FROM pupils") == {("open", 1), ("archived", 2)}
        assert rows("SELECT pupil_id, number FROM ended_passes") == {("archived", 1)}
        assert rows("SELECT classroom_id, adult_id FROM substitute_passes") == {("open", None)}
        marks = "SELECT adult_id, lent_to_class, by_pictures_at IS NOT NULL FROM sign_ins"
        assert rows(marks) == {("zoe", True, True), ("mum", False, True), ("amy", False, False)}


def test_the_queue_the_summaries_and_the_routine(tmp_path, empty_database):
    with schema.migration_lock(startup.locate(tmp_path, empty_database)) as connection:
        schema.migrate(connection, "0017")
        add = partial(add_row, connection, schema.tables(connection))
        add("adults", id="zoe", time_zone="America/Chicago")
        add("classrooms", id="oak", routine={"activity": "groups", "stations": True})
        add("teacher_links", adult_id="zoe", classroom_id="oak")
        night = _FILLERS[DateTime]
        add("class_sessions", id="s", classroom_id="oak", stations=True, ended_at=night)
        for name, turns in (("ann", 1), ("ben", 0)):
            add("children", id=name)
            add("pupils", id=name, classroom_id="oak", child_id=name, name=name.title())
            add("presences", session_id="s", pupil_id=name, turns=turns)
        add("absences", pupil_id="ben", day=date(2025, 12, 31))

        schema.migrate(connection, "0022")
        run = connection.exec_driver_sql
        roll = run("SELECT name, was_absent FROM presences")
        assert set(map(tuple, roll)) == {("Ann", False), ("Ben", True)}
        assert run("SELECT id FROM pupils WHERE last_turn_at IS NULL").scalars().all() == ["ben"]
        [classroom] = connection.execute(schema.tables(connection)["classrooms"].select())
        assert classroom.routine == {"activity": "lesson", "stations": True}

"""Putting a database back as it was, so that one request cannot spoil the next."""

from sqlalchemy import event

from edu_pyramid.store.database import db


class Snapshot:
    def __init__(self, app):
        with app.app_context():
            self.engine = db.engine
        with self.engine.connect() as connection:
            self.rows = {
                table: [row._asdict() for row in connection.execute(table.select())]
                for table in db.metadata.sorted_tables
                if table.name != "throttles"
            }
        self.changed = False

    def __enter__(self):
        event.listen(self.engine, "before_cursor_execute", self._note)
        return self

    def __exit__(self, *_error):
        event.remove(self.engine, "before_cursor_execute", self._note)

    def _note(self, _connection, _cursor, statement, *_rest):
        self.changed |= not statement.startswith(("SELECT", "INSERT INTO throttles"))

    def restore(self):
        """Also forgets every count towards a rate."""
        with self.engine.begin() as connection:
            for table in reversed(db.metadata.sorted_tables):
                connection.execute(table.delete())
            for table, rows in self.rows.items():
                if rows:
                    # With RETURNING it is one statement, so rows may refer to each other.
                    connection.execute(table.insert().returning(*table.primary_key), rows).all()
        self.changed = False

"""SQLite blanks deleted rows in its file, but its log holds their old pages until it restarts."""

from sqlalchemy import Engine

from edu_pyramid.store.database import is_sqlite


def wipe_log(engine: Engine) -> None:
    """It waits for no reader. One such as a backup keeps the log, and housekeeping tries again.

    The checkpoint runs while another connection holds the write lock. Before SQLite 3.51.3, one
    that races a writer can lose that writer's commit.
    """
    if not is_sqlite(engine.url):
        return
    with engine.connect() as writer, engine.connect() as other:
        writer.exec_driver_sql("BEGIN IMMEDIATE")
        other.exec_driver_sql("PRAGMA wal_checkpoint(PASSIVE)").close()
        writer.rollback()
        # The first write after a whole checkpoint starts the log again, and cuts the rest off.
        writer.exec_driver_sql("PRAGMA user_version=0")

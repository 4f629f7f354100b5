"""The database: models, queries and migrations. Callers commit; nothing here does."""

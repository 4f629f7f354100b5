"""Class lists, as schools and spreadsheets write them, read into names."""

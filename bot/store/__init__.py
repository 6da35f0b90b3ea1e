"""The database: its tables, and the few statements that read and write them."""

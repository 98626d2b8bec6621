"""The SQLite file: its schema, checksums and backups."""

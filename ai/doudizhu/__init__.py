"""The opponents, hints and solver of Dou Dizhu. Import nothing here: every launch loads it."""

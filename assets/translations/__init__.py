"""Qt Linguist catalogues (`.ts`) and their compiled forms (`.qm`)."""

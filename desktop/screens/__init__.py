"""One package for each screen. None imports another: they ask the shell for a route."""

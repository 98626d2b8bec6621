"""From the command line to a window: start-up, one instance, and the self-test."""

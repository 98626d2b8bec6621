"""The figures of docs/coach.md."""

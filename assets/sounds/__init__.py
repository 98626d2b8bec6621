"""The sound effects, as NAME-TAKE.wav, and the script that makes them."""

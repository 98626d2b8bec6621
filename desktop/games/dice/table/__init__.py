"""The Liar's Dice table: its page, controls, frames and animations."""

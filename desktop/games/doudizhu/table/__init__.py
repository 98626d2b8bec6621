"""The Dou Dizhu table: its page, controls, frames and animations."""

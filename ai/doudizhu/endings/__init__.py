"""Dou Dizhu with every card face up, solved exactly."""

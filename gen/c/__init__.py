"""Spells C text, for the stages that make some."""

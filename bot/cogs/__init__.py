"""Slash commands, menus and buttons: take the input, call one use case, show its result.

Every module here is imported at start, and every `Cog` in it is added.
"""

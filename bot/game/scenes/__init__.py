"""Scenes: who is awaited in a channel, which turn each post and roll belongs to, and what the GM has yet to rule on.

A scene's progress is bookkeeping. None of it is journalled, so whose turn it is never stands in the way of an undo.
"""

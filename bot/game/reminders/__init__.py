"""Reminders and deadlines for whoever is awaited in a scene, a duel or a bout."""

"""A scene's tracker, the inbox, reminders and the chronicle."""

"""Plain values -> PNG bytes. Every word is passed in. Drawing blocks, so call it off the event loop."""

from bot.pictures.bracket import BracketWords, draw_bracket
from bot.pictures.faces import FaceCounts, draw_faces, fair_range
from bot.pictures.figure import draw_figure

__all__ = ["BracketWords", "FaceCounts", "draw_bracket", "draw_faces", "draw_figure", "fair_range"]

"""A campaign as a file: writing it, checking one that comes back, and settling it on a server."""

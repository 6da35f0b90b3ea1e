"""What every cog needs of Discord: taking a call, answering it, finding posts, and delivering cards."""

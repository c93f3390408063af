"""How games are stored and shared: as files, links and positions."""

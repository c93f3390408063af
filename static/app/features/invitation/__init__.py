"""Getting a game on separate phones together: the invitation, the lobby, and links."""

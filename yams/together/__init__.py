"""Games on separate phones, kept in step through Nostr relays. See docs/together.md.

A room is one such game as one phone knows it. Each seat's post holds all of its moves, the host's
setup says who plays, and the game is worked out from those.
"""

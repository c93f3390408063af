"""Games on separate phones, kept in step through Nostr relays. See docs/protocol.md.

A room is one such game as one phone knows it. Each seat's post holds all that the seat has done,
and the game is worked out from the latest post of each.
"""

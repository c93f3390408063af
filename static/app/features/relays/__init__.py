"""The setting of which relays new invitations name."""

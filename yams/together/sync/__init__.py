"""Keeping rooms in step through relays that are slow, strict or forgetful.

A `Pool` has one `Relay` for each address, which every room's `Session` shares.
"""

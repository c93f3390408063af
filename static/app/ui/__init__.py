"""Markup, and the widgets that several features use."""

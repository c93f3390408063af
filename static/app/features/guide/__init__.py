"""The guide: the rules, the controls, the tactics, and each box's own card."""

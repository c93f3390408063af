"""The guide: what it says of the rules, the controls and the tactics."""

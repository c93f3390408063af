"""The guide: the rules, the controls, frequent questions, and each box's own card."""

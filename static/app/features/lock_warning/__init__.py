"""The question asked before a reroll without a nomination, which locks the scorecard."""

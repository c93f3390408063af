"""What a scorecard is worth between turns: by a value table, a network or an estimate."""

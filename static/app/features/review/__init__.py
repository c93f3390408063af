"""A finished game gone over with the coach, and its positions played again as practice."""

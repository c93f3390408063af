"""The page: it turns taps into moves and positions into pictures, and knows no rule."""

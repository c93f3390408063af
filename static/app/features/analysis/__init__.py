"""Any position: setting it up, ranking its moves, and playing on from it."""

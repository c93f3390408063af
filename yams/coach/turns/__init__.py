"""The best play of a single turn, given what each way of ending it is worth."""

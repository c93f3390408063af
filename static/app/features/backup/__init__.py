"""Export and import, pasting a challenge, and the advice to install the game on iOS."""

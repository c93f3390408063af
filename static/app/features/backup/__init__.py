"""Export and import, pasting a challenge, and keeping the browser from evicting the games."""

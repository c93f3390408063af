"""The words that must be recognised whichever language wrote them. Only one catalogue is loaded.

Stored games keep the word of their day, so one that a catalogue drops stays here.
"""

GAME_TITLES = frozenset(
    {
        "Yams",
        "Professional Yamb",
        "Classic Yamb",
        "Yams in columns",
        "French Yams",
        "Triple Yams",
        "Yatzy",
        "Kniffel",
        "Profi-Yamb",
        "Klassisches Yamb",
        "Yams in Spalten",
        "Französisches Yams",
        "Dreifach-Kniffel",
        "Yamb professionnel",
        "Yamb classique",
        "Yams à colonnes",
        "Yams français",
        "Profesionalni jamb",
        "Klasični jamb",
        "Yams u stupcima",
        "Francuski Yams",
        "Trostruki Yams",
        "Yams u kolonama",
    }
)

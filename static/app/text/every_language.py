"""The words that must be recognised whichever language wrote them. Only one catalogue is loaded.

Stored games keep the word of their day, so one that a catalogue drops stays here.
"""

GAME_TITLES = {
    "yams": ("Yams", "Kniffel"),
    "yams-joker": (
        "Yams with jokers",
        "Kniffel mit Joker",
        "Yams à jokers",
        "Yams s džokerom",
        "Yams sa džokerom",
        "Yams con comodín",
    ),
    "yams-triple": ("Triple Yams", "Dreifach-Kniffel", "Trostruki Yams", "Yams triple"),
    "yams-french": (
        "French Yams",
        "Französisches Yams",
        "Yams français",
        "Francuski Yams",
        "Yams francés",
    ),
    "yams-columns": (
        "Yams in columns",
        "Yams in Spalten",
        "Yams à colonnes",
        "Yams u stupcima",
        "Yams u kolonama",
        "Yams en columnas",
    ),
    "yamb": (
        "Professional Yamb",
        "Profi-Yamb",
        "Yamb professionnel",
        "Profesionalni jamb",
        "Yamb profesional",
    ),
    "yamb-classic": (
        "Classic Yamb",
        "Klassisches Yamb",
        "Yamb classique",
        "Klasični jamb",
        "Yamb clásico",
    ),
    "yamb-long": ("Long Yamb", "Großes Yamb", "Grand Yamb", "Veliki jamb", "Yamb largo"),
    "yatzy": ("Yatzy",),
    "maxi-yatzy": ("Maxi Yatzy", "Maxi-Yatzy"),
    "yacht": ("Yacht",),
    "generala": ("Generala",),
}

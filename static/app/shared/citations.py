"""The line that names a principle and opens its lesson."""

from collections.abc import Callable
from typing import TypeAlias

from app.core.action import Action
from app.core.view import Node
from app.text.citations import describe_citation
from app.ui.markup import h
from app.ui.widgets import icon
from yams.coach.teach.citing import Citation

LessonOpener: TypeAlias = Callable[[str], Action]  # The course's `OpenLesson`.


def citation_link(citation: Citation | None, open_lesson: LessonOpener) -> Node | None:
    if not citation:
        return None
    name, words = citation.principle.name, h("span", describe_citation(citation))
    link = h("button.citation", words, icon("next"), type="button", data_citation=citation.verdict)
    return link.on_click(open_lesson(name))

"""A principle that was kept or missed, or has an exception, in a few words."""

from app.text.i18n import _
from app.text.principles import principle_title
from yams.coach.teach.citing import Citation, Verdict


def describe_citation(citation: Citation) -> str:
    title = principle_title(citation.principle)
    match citation.verdict:
        case Verdict.KEPT:
            return _("Principle: {title}", title=title)
        case Verdict.MISSED:
            return _("Missed principle: {title}", title=title)
        case Verdict.EXCEPTION:
            return _("An exception to “{title}”", title=title)

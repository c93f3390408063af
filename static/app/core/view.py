"""What views return: plain values, which compare equal when they would look and act the same."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple, TypeAlias

from app.core.action import Action
from yams.moves import Move
from yams.rules import Cell


class Node(NamedTuple):
    """An element. A child of None is an empty slot, so that its siblings keep their indexes."""

    tag: str
    attributes: dict[str, str]
    children: tuple["Child", ...]
    action: Action | None = None  # What a click sends.
    input_action: Callable[[Any], Action] | None = None  # Makes one of a field's text, or a file.
    touch_action: Action | None = None  # What a touch sends, if not `action`.

    def on_click(self, action: Action) -> "Node":
        """This element, sending `action` when it is clicked."""
        attributes = {**self.attributes, "data-action": action.data_action}
        if (arg := action.data_arg) is not None:
            attributes["data-arg"] = arg
        return Node(self.tag, attributes, self.children, action)

    def on_touch(self, action: Action) -> "Node":
        """This control, sending another action, with the same `data_arg`, when it is touched."""
        attributes = {**self.attributes, "data-touch": action.data_action}
        return self._replace(attributes=attributes, touch_action=action)

    def on_input(self, send: Callable[[Any], Action]) -> "Node":
        """This field, sending `send(value)` when its value is changed."""
        return self._replace(input_action=send)

    def walk(self) -> Iterator["Node"]:
        """This element and every one inside it, in document order."""
        waiting: list[Child] = [self]
        while waiting:
            if isinstance(node := waiting.pop(), Node):
                yield node
                waiting += node.children[::-1]


Child: TypeAlias = Node | str | None


class Dialog(NamedTuple):
    """A drawn screen."""

    screen: type  # The class of the screen, of which only one is open at a time.
    title: str
    size: str
    content: Node


class View(NamedTuple):
    """Everything on the page: the table, and the dialogs over it from the bottom up."""

    table: Node
    dialogs: tuple[Dialog, ...]
    game_over: bool


class Marks(NamedTuple):
    """The move that the coach hints at, with its cell, or the places of its dice."""

    move: Move | None = None
    hold: frozenset[int] = frozenset()
    release: frozenset[int] = frozenset()
    cell: Cell | None = None


class Offer(NamedTuple):
    """Something to do after a game."""

    action: Action
    label: str
    picture: Node | None = None
    detail: str = ""  # A second line, which only the main offer has the place for.
    hook: str | None = None  # Its `data-offer`.


class Decorations(NamedTuple):
    """What features add to the table."""

    notes: tuple[Node, ...] = ()
    title: Node | None = None  # In place of the game's name.
    banner: Node | None = None  # Above the table, for as long as the game is on it.
    marks: Marks = Marks()
    pointing: str | None = None  # Under a guide's tip, which of "roll fold bonus" are marked.
    ending: tuple[Node, ...] = ()  # Under the result of a finished game.
    outcome: str = ""  # How that game ended for the player, once it is known.
    main_offer: Offer | None = None  # In place of Rematch, which then joins the other `offers`.
    offers: tuple[Offer, ...] = ()
    waiting: tuple[Node, ...] = ()  # The rows of what is waiting, at a later launch.
    controls: tuple[Node, ...] = ()  # In place of the Roll and Hint buttons.
    side: Node | None = None  # In place of the Hint button alone.
    rematch: Action | None = None  # What Rematch does instead.
    headline: str = ""  # In place of the prompt's.
    face: Callable[[str], Node] | None = None  # Draws the face of a computer's level.
    away: frozenset[int] = frozenset()  # The seats whose players are not there.

    def with_note(self, note: Node) -> "Decorations":
        return self._replace(notes=(*self.notes, note))

    def with_ending(self, node: Node) -> "Decorations":
        return self._replace(ending=(*self.ending, node))

    def with_offer(self, offer: Offer) -> "Decorations":
        return self._replace(offers=(*self.offers, offer))

"""The controller. An intent becomes a move; the move is saved, and then it is shown."""

import traceback
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import js

from app import assets, focus
from app.dom import Element, Mount
from app.intents import Runner, handler_for
from app.markup import Node
from app.narration import tell_last_move
from app.scene import TIPS, Scene, must_choose
from app.settings import Settings
from app.views.parts import note
from app.views.table import table as draw
from app.words import explain, not_loaded
from yams.dice import new_seed
from yams.errors import Refusal
from yams.match import Match
from yams.moves import Nominate, Score
from yams.turn import Reroll

if TYPE_CHECKING:
    from app.companions import Companion
    from app.screens import Screen
    from app.storage import Store


class Table:
    """The game in play, and everyone who has a say in how it is shown."""

    store: "Store"
    scene: Scene

    def __init__(self, element: Element, settings: Settings) -> None:
        self.element = element
        self.settings = settings
        self.screens: list[Screen] = []
        self.companions: list[Companion] = []
        runner = Runner(self._failed)
        self.attempt, self.spawn = runner.attempt, runner.spawn
        self._mount = Mount(element)
        self._notes: dict[str, Node] = {}
        self._welcomed = self._crashing = False

    @property
    def match(self) -> Match:
        return self.scene.match

    # Changing what is shown

    def begin(self, match: Match) -> None:
        """Put another game on the table. The one that was there stays saved."""
        self._show(self.first_scene(match), before=None)

    def first_scene(self, match: Match) -> Scene:
        return Scene(
            match,
            unfolded=must_choose(match),
            sort_dice=self.settings.get("sort_dice", False),
            tips=TIPS.difference(tip for tip in TIPS if self.settings.get(f"knows_{tip}", False)),
        )

    def advance(self, match: Match) -> None:
        """Go on to a later state of the game in play, or back to an earlier one."""
        before = self.match
        if match.record.moves == before.record.moves:
            self.amend(match)
        elif self._show(self.scene.after(match), before):
            self.announce(tell_last_move(match, self.scene.order, undone=not self.scene.live))

    def amend(self, match: Match) -> None:
        """Change the game in play without a move being made: a hold, a note, a correction."""
        self._show(replace(self.scene, match=match), self.match)

    def look(self, **changes: Any) -> None:
        """Change how the same match is looked at: any other field of `Scene`."""
        self.scene = replace(self.scene, **changes)
        self.render()

    def say(self, *sentences: str, topic: str = "move") -> None:
        """Put a note on the table: until the next move or, with a `topic`, until dismissed."""
        text = " ".join(sentences)
        self._notes[topic] = note(text, dismiss="dismiss", arg=topic)
        self.announce(text)
        self.render()

    def announce(self, text: str) -> None:
        """Tell screen readers, once."""
        js.document.getElementById("news").replaceChildren(text)

    def render(self) -> None:
        if not hasattr(self, "scene"):  # The store may have news before there is a game.
            return
        scene = replace(self.scene, notes=tuple(self._notes.values()))
        for companion in self.companions:
            scene = companion.dress(scene)
        with focus.kept_within(self.element):
            self._mount.show(draw(scene))

    def _show(self, scene: Scene, before: Match | None) -> bool:
        """Save, then draw. False if another tab was quicker, and its game is shown instead."""
        previous, self.scene = getattr(self, "scene", scene), scene
        try:
            self.store.save(scene.match)
        except Exception:
            self.scene = previous
            raise
        if self.scene is not scene:
            return False
        self._notes.pop("move", None)
        for companion in self.companions:
            self.attempt(companion.moved, before)
        js.document.documentElement.toggleAttribute("data-over", scene.game.over)
        self.render()
        return True

    # Intents

    def act(self, action: str, *args: object) -> None:
        """Call `on_ACTION` of the top screen, the table or a companion: the first to have it."""
        if handler := handler_for(action, (*self.screens[-1:], self, *self.companions)):
            self.attempt(handler, *args)
        elif self._welcomed:
            self._failed(LookupError(f"nothing answers to {action}"))
        else:
            self.spawn(self.welcome_companions(then=(action, *args)))

    async def welcome_companions(self, then: tuple[Any, ...] = ()) -> None:
        """Fetch the rest of the page. If that fails, the next intent that needs it tries again."""
        try:
            await assets.load_rest()
        except OSError:
            if then:
                self.say(not_loaded())
            return
        if not self._welcomed:
            from app.companions.company import COMPANIONS

            self._welcomed = True
            newcomers = [kind(self) for kind in COMPANIONS]
            self.companions += newcomers
            for companion in newcomers:
                self.attempt(companion.moved, None)
            self.render()
        if then:
            self.act(*then)

    def on_roll(self) -> None:
        if not self.scene.persons_turn:
            return
        turn = self.match.game.turn
        if not turn.awaits_roll and turn.reroll is Reroll.LOCKS:
            self.act("warn-of-lock")
        elif self.scene.is_pad:
            self.act("enter-dice")
        else:
            self.advance(self.match.roll())

    on_shake = on_roll

    def on_hold(self, place: str) -> None:
        if self.scene.persons_turn:
            self.learn("hold")
            self.advance(self.match.hold(int(place)))

    def on_cell(self, name: str) -> None:
        game = self.match.game
        if self.scene.persons_turn:
            cell = game.rules.cells[name]
            move = Nominate(cell.box.name) if cell in game.turn.nominations else Score(name)
            self.advance(self.match.play(move))

    def on_undo(self) -> None:
        self.advance(self.match.undo())

    def on_rematch(self) -> None:
        self.begin(self.store.fresh(self.match.record.rematch(new_seed())))

    def on_fold(self) -> None:
        self.learn("swipe")
        self.look(unfolded=not self.scene.unfolded, live=False)

    def on_look(self, seat: str) -> None:
        another = int(seat) != self.match.game.seat or self.match.game.over
        unfolded = another or must_choose(self.match)
        self.look(looking_at=int(seat) if another else None, unfolded=unfolded, live=False)

    def on_dismiss(self, topic: str) -> None:
        self._notes.pop(topic, None)
        self.render()

    def learn(self, tip: str) -> None:
        """The player has done what a tip teaches, so it is never shown again."""
        if tip in self.scene.tips:
            self.settings.set(**{f"knows_{tip}": True})
            self.scene = replace(self.scene, tips=self.scene.tips - {tip})

    def _failed(self, error: BaseException) -> None:
        if isinstance(error, Refusal):
            (self.screens[-1] if self.screens else self).say(explain(error))
            return
        report = "".join(traceback.format_exception(error))
        js.console.error(report)
        if not self._crashing:  # Showing the error may be what fails.
            self._crashing = True
            self.act("crash", report)
            self._crashing = False

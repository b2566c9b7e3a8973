"""When a bot that sits in somebody's room moves, and what it sends. It has no clock of its own."""

from random import Random

from app.bots.player import decide, remark
from app.games.shapes import AnyOwn
from app.room.bot_seats import TALKED_OVER, until_next_look
from app.room.messages import Chat, Update, claims_in
from app.room.requests import Act, Say
from app.room.views import ChatLine

_AFTER_A_REFUSAL = 1
_SHORTEST_LOOK = 0.1
_SECOND_THOUGHTS = 2


class BotTurns:
    """It waits `delay` before each move, and looks at a day's votes again every so often."""

    def __init__(self, level: str, delay: float, rng: Random) -> None:
        self._level = level
        self._delay = delay
        self._rng = rng
        self._update: Update | None = None
        self._chat: list[ChatLine] = []
        self._prompt: str | None = None
        self._second_thoughts = 0
        self.due: float | None = None

    def see(self, update: Update, now: float) -> None:
        before, self._update = self._update, update
        prompt = update.game.seats[0].prompt if update.game else None
        asked = update.mine[0].prompt if update.room.clock.paused_at is None else None
        if asked != self._prompt:
            self._prompt, self.due, self._second_thoughts = asked, None, _SECOND_THOUGHTS
        if prompt is None or asked is None:
            return
        if prompt.awaited or prompt.kind == "day":
            self.due = self.due or now + self._delay
        elif before and before.game and update.game:
            self._reconsider(before.game.seats[0], update.game.seats[0], now)

    def _reconsider(self, was: AnyOwn, own: AnyOwn, now: float) -> None:
        """A wolf that has given its order looks again when a packmate proposes something."""
        if was.prompt != own.prompt:
            self.due = None
        elif was.now != own.now and self._second_thoughts and self.due is None:
            self._second_thoughts -= 1
            self.due = now + self._delay

    def hear(self, chat: Chat) -> None:
        self._chat = [*([] if chat.replace else self._chat), *chat.lines]

    def refused(self, now: float) -> None:
        if self._prompt and self.due is None:
            self.due = now + self._delay + _AFTER_A_REFUSAL

    def take(self, now: float) -> list[Act | Say]:
        """The requests that are due."""
        update = self._update
        if self.due is None or now < self.due or not (update and update.game and self._prompt):
            return []
        prompt, claims = update.game.seats[0].prompt, claims_in(self._chat)
        assert prompt is not None
        look = max(self._delay, _SHORTEST_LOOK, until_next_look(update.room.options, self._rng))
        self.due = now + look if prompt.kind == "day" else None
        requests: list[Act | Say] = []
        if prompt.kind in TALKED_OVER and (
            claim := remark(update.game, self._level, claims, self._rng)
        ):
            requests.append(Say(update.mine[0].id, claim=claim))
        answer = decide(update.game, self._level, claims, self._rng)
        if answer is not None and (prompt.awaited or answer != prompt.given):
            requests.append(Act(self._prompt, answer))
        return requests

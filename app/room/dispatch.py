"""Which handler answers which request."""

from collections.abc import Callable
from typing import Any

from app.games.facts import Refusal
from app.room import chat, controls, motions, requests, seating, turns
from app.room.call import Call, Events
from app.room.messages import AnyRequest
from app.room.moderation.handlers import moderate

_HANDLERS: dict[type, Callable[[Call, Any], Events]] = {
    requests.Join: seating.join,
    requests.Leave: seating.leave,
    requests.Recover: seating.recover,
    requests.Ready: seating.ready,
    requests.AddBot: seating.add_bot,
    requests.Configure: controls.configure,
    requests.SetDoor: controls.set_door,
    requests.Start: controls.start,
    requests.Reopen: controls.reopen,
    requests.Pause: controls.pause,
    requests.Skip: controls.skip,
    requests.TakeControls: controls.take_controls,
    requests.Act: turns.act,
    requests.Open: turns.open_seat,
    requests.Say: chat.speak,
    requests.Support: motions.support,
}


def handle(call: Call, request: AnyRequest) -> Events:
    return _HANDLERS.get(type(request), _as_moderator)(call, request)


def _as_moderator(call: Call, request: Any) -> Events:
    if call.device is None or call.device != call.state.all_seeing:
        raise Refusal("room.not_moderator")
    return moderate(call, request)

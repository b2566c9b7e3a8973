"""What a player would have known of an act, had they held a certain role."""

from app.bots.council.acts import Act
from app.bots.council.belief import Seats

Motive = tuple[str, ...]
"""Names of the inputs that the network is given beside the act's cues."""

LOYALIST: Motive = ("loyalist",)
EXILE: Motive = ("exile",)

_CLEAR_GAP = 0.2


def as_oracle(act: Act, seen: Seats) -> Motive:
    if act.subject is not None:
        return ("oracle", "oracle: foe" if act.subject in seen else "oracle: friend")
    proposal = act.scene.proposal
    foes = [seat for seat in proposal.team if seat in seen]
    team = "dirty" if len(foes) >= act.scene.moment.needed else "clean"
    leader = "foe" if proposal.leader in seen else "friend"
    return (
        "oracle",
        f"oracle: {team}",
        f"oracle: {min(len(foes), 2)} aboard",
        f"oracle: {leader} leads",
    )


def as_guardian(act: Act, oracle: int, decoy: int | None = None) -> Motive:
    """The Guardian may have worked out which is which, so the two are told apart."""
    scene = act.scene
    team, approvals = scene.proposal.team, scene.proposal.approvals
    role = "sure guardian" if decoy is None else "guardian"
    gap = 1 if decoy is None else scene.suspicion[decoy] - scene.suspicion[oracle]
    trusts = "oracle" if gap > _CLEAR_GAP else "decoy" if gap < -_CLEAR_GAP else "neither"
    always = ("any guardian", role, f"guardian: trusts {trusts}")
    advice = scene.last_team.get(oracle, ())
    if act.subject is None:
        leader = {oracle: "oracle", decoy: "decoy"}.get(scene.proposal.leader, "other")
        return (
            *always,
            f"guardian: oracle aboard {oracle in team}",
            f"guardian: oracle in favour {oracle in approvals}",
            f"guardian: decoy aboard {decoy in team}",
            f"guardian: decoy in favour {decoy in approvals}",
            f"guardian: {leader} leads",
        )
    if act.subject not in (oracle, decoy):
        return (*always, f"guardian: advised {act.subject in advice if advice else None}")
    if act.subject == decoy:
        return (*always, "guardian: decoy")
    return (*always, "guardian: oracle", f"guardian: decoy taken {decoy in team}")

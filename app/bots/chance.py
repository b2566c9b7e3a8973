"""The `random` level: any legal answer to any prompt."""

from random import Random

from app.games.prompt import Answer, Pick, Prompt, Question


def random_answer(prompt: Prompt, rng: Random) -> Answer:
    questions = prompt.questions
    if len(questions) == 1:
        return (_random_picks(questions[0], rng),)
    return tuple([_random_picks(question, rng) for question in questions])


def _random_picks(question: Question, rng: Random) -> tuple[Pick, ...]:
    # Indexing by `random()` costs a third of `choice` or `sample`, and simulations live here.
    offered = question.seats + question.words
    if question.count == 1:
        return (offered[int(rng.random() * len(offered))],)
    left = list(offered)
    return tuple([left.pop(int(rng.random() * len(left))) for _ in range(question.count)])

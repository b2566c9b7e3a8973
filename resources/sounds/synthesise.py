"""Writes the sound cues beside this file: `python resources/sounds/synthesise.py`.

Each cue is a few struck notes. A note is a sum of sine partials, the higher ones fading sooner.
"""

import math
import struct
import wave
from pathlib import Path

RATE = 22050
PEAK = 0.5
ATTACK = 0.008

Timbre = tuple[tuple[float, float], ...]
"""Each partial's frequency, as a multiple of the note's, and its strength."""

HARP: Timbre = ((1, 1), (2, 0.4), (3, 0.16), (4, 0.06))
BELL: Timbre = ((0.5, 0.4), (1, 1), (1.19, 0.45), (1.5, 0.25), (2, 0.5), (2.67, 0.2), (4.1, 0.1))
WOOD: Timbre = ((1, 1), (3.9, 0.25))

# A cue's timbre, the seconds that a note rings and between notes, and the MIDI notes.
CUES: dict[str, tuple[Timbre, float, float, tuple[int, ...]]] = {
    "dawn": (HARP, 1.3, 0.15, (67, 71, 74, 79, 81)),
    "dusk": (HARP, 1.4, 0.24, (69, 64, 60, 57)),
    "death": (BELL, 1.9, 0.6, (55, 55)),
    "vote": (WOOD, 0.25, 0.09, (72, 79)),
    "success": (HARP, 1.0, 0.1, (72, 76, 79, 84)),
    "failure": (HARP, 1.2, 0.2, (63, 62, 56)),
    "win": (HARP, 1.6, 0.12, (60, 64, 67, 72, 67, 72, 76, 79, 84)),
}


def strike(note: int, timbre: Timbre, seconds: float) -> list[float]:
    turn = math.tau * 440 * 2 ** ((note - 69) / 12)
    samples = []
    for index in range(int(seconds * RATE)):
        time = index / RATE
        tone = sum(
            strength * math.sin(turn * ratio * time) * math.exp(-(2 + ratio) * time / seconds)
            for ratio, strength in timbre
        )
        samples.append(tone * min(1, time / ATTACK) * (1 - time / seconds))
    return samples


def play(timbre: Timbre, ring: float, gap: float, notes: tuple[int, ...]) -> list[float]:
    step = int(gap * RATE)
    mix = [0.0] * (step * (len(notes) - 1) + int(ring * RATE))
    for place, note in enumerate(notes):
        for index, sample in enumerate(strike(note, timbre, ring), place * step):
            mix[index] += sample
    return mix


def write(path: Path, samples: list[float]) -> None:
    gain = PEAK * 32767 / max(map(abs, samples))
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(struct.pack(f"<{len(samples)}h", *(round(s * gain) for s in samples)))


if __name__ == "__main__":
    for name, cue in CUES.items():
        write(Path(__file__).with_name(f"{name}.wav"), play(*cue))

"""Words, art, sounds, the theme, the rule books and the phone page."""

from pathlib import Path

ROOT = Path(__file__).parent

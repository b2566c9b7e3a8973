"""The journal keeps hashes of tokens, PINs and passwords, never the things themselves."""

import hashlib
import hmac
import secrets

# Few, because the room's thread waits for them; guesses are limited by counting tries instead.
_ROUNDS = 10_000


def device_of(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()[:32]


def hash_secret(secret: str, salt: str | None = None) -> str:
    """As `SALT$HASH`. No secret hashes to nothing."""
    if not secret:
        return ""
    salt = salt or secrets.token_hex(8)
    typed = secret.encode(errors="replace")
    return f"{salt}${hashlib.pbkdf2_hmac('sha256', typed, salt.encode(), _ROUNDS, 16).hex()}"


def matches(secret: str, hashed: str) -> bool:
    return hmac.compare_digest(hash_secret(secret, hashed.partition("$")[0]), hashed)

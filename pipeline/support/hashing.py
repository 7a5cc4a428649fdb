import hashlib


def short_hash(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]

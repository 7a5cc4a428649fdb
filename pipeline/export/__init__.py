"""Packs as text, pictures and print."""

"""The pack format, and an archive of packs."""

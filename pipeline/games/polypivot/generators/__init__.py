"""One package a version. A released one never changes what it gives."""

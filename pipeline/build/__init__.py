"""The build: config -> plan -> generate and prove -> archive -> render."""

"""Editions as people write them: in a file, or in the card's editor."""

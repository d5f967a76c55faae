"""A party: its guests, their queue, and who did best. Like the rules, it does no I/O."""

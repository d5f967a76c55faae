"""A table's party in Home Assistant: its actions, entities, triggers and download."""

"""The table and what can be done at it, with no browser. docs/design/table.md follows a tap through it."""

"""Every sentence that a player reads or hears, made from typed facts. See docs/design/text.md."""

"""The dialogs. Each module has a `show(table)`."""

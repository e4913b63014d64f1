"""The data behind each sheet. The page asks for it with `Table.read`, which changes nothing."""

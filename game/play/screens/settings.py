"""The command behind the controls of the Settings sheet."""

from game.play.effects import Effects, Say, SetSetting
from game.play.state import Context


def change_setting(context: Context, name: str, value: str) -> Effects:
    """Switching the tips on or off starts them again, and switching peeking takes away the last answer."""
    if name == "tips":
        return [SetSetting(name, value), SetSetting("tips-seen", "")]
    return [SetSetting(name, value), Say(None)] if name == "peek" else [SetSetting(name, value)]

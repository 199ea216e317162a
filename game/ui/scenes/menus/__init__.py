"""The title, the menu, and the pages about the player: settings, statistics, rewards and unfinished boards."""

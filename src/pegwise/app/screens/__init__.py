"""The game's screens, grouped by what the player is doing. `wiring` joins them up."""

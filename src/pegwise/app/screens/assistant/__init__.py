"""The assistant, which helps with a game on another board. `assistant` has its main screen."""

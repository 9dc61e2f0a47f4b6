"""The way through the screens. A front end sends `events` to a `Flow`, and draws its `views`."""

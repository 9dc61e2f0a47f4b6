"""The frozen formats of challenge texts and links."""

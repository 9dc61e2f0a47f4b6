"""The methods of `Store`, by subject. Unless one says otherwise, it is about whoever is playing now."""

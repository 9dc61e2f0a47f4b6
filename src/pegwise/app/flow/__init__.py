"""The machinery that screens share. It knows no particular screen."""

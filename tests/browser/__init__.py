"""The web app in a real Chromium. Start with conftest.py, for the phones and desktops that tests play on."""

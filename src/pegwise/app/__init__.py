"""Decides what is on the screen, and what each event does. The front ends in `ui` only draw it."""

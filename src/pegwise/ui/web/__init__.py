"""The browser's front end: a view becomes HTML, and what is done to the page becomes events.

Start at `app`. `gestures` reads the input, and `screens` picks the module that writes each kind of view,
using the helpers in `markup`. The JavaScript in the checkout's web/ folder carries both to and from the page.
"""

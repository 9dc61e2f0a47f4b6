"""The course of lessons.

To change what a lesson says, edit `course` or `technique_lessons`, which are written in the types of `parts`.
`menu` lists the lessons, `navigation` opens each part, and `first_lesson` has that lesson's screens.
"""

"""The course of lessons.

To change what a lesson says, edit `course` or `technique_lessons`, which are written in the types of `parts`.
`navigation` lists the lessons and leads from part to part, and `part_screens` shows each kind of part.
"""

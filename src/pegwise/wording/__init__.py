"""Sentences and their translations. Each sentence is written in the module that uses it, not here.

A hint's words, for example, are in `coach.reasoning.sentences`.

sentence   a string that knows which of its words are pegs and marks
messages   `_` and `ngettext`, with which every sentence is written
languages  which catalogue the messages come from
numbers    fractions and rough counts
dates      dates and lengths of time
"""

"""The names that have been retired, in a table for each subject.

Each module here has a table `RETIRED`. A key is today's path of the module that had the name, a
colon, and the name, which may be `Class.member`. Its value says where to find the stand-in, in the
same form. A stand-in that needs code of its own is in `bot.compat.adapters`.

A module may also have a table `KEYWORDS`, from a function or class to its renamed parameters.
"""

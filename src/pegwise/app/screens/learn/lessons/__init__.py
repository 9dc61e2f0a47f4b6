"""The course: `course` is what it says, `running` leads through it, and `menu` lists it."""

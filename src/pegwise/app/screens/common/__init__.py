"""Text, form fields and screens that several groups of screens use."""

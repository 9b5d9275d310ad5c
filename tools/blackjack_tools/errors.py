class UserError(Exception):
    """Something that the user can mend. Its message is one line, naming the cause."""

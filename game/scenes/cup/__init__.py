"""The screens of the family cup."""

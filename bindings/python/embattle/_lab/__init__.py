"""Balance studies: many set-ups, and what they have in common."""

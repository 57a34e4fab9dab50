"""Reading what users type and save. Nothing is evaluated, and nothing is guessed."""

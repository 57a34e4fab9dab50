"""Real numbers whose signs are proved."""

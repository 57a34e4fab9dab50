from hypothesis import settings

# The same examples on every run, and no verdict that depends on the speed of the machine.
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

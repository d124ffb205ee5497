"""One module for each kind of errand, with a `run(errand, attendant)`. See app.services.errands."""

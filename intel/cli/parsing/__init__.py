"""`intel parse`: find the scenes, check the outputs, run the jobs, report."""

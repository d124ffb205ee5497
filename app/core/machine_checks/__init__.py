"""What a machine can decide without a grader: fresh values, tripwires and exact answers."""

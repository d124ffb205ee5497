"""The pipeline: scenarios in, results out."""

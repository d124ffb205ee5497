"""Getting better: comparisons, diagnoses, findings, regressions and calibration."""

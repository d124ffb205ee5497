"""Scripts for those who work on Proofdesk. They are not in the wheel."""

"""Database migrations. A file name starts with its revision, and revisions sort in order."""

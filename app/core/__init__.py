"""Pure logic: no network, no database, no Flask."""

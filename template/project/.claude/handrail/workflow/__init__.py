"""`/dev`: seven steps, each left only on evidence."""

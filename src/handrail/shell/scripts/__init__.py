"""Opening what a command names: a script file, or a task of package.json, Make, just or Task. Nothing is run."""

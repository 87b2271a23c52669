"""What a repository's code and history nearly always do: counted at install, stated in skills, and checked."""

"""What every part uses: the project, files, git, globs and state."""

"""`handrail doctor`: an audit of the Claude Code setup, whose faults the client mostly keeps quiet about."""

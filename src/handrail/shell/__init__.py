"""Reading a command line: `walk.calls_of` lists the programs that it would run, without running any."""

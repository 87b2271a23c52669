"""`python3 .claude/handrail <command>`."""

import sys

if __name__ == "__main__":
    import launcher

    launcher.load()
    from handrail.commands.cli import main

    sys.exit(main(sys.argv[1:]))

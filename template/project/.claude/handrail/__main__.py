"""`python3 .claude/handrail <command>`."""

import sys

if __name__ == "__main__":
    import launcher

    launcher.load()
    from handrail.clients import export_identity
    from handrail.commands.cli import main

    export_identity()
    sys.exit(main(sys.argv[1:]))

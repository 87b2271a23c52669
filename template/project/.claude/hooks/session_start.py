"""Opens a context: the session's brief, a subagent's start, and forgetting after compaction."""

import os
import sys

if __name__ == "__main__":
    sys.path.insert(0, os.path.join(os.path.dirname(os.path.dirname(os.path.abspath(__file__))), "handrail"))
    import launcher

    launcher.load()
    from handrail.clients.serving import serve

    serve()

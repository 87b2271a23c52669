"""Judges a tool call before it runs: the guard, the /dev gate and the skill gate."""

import os
import sys

if __name__ == "__main__":
    sys.path.insert(0, os.path.join(os.path.dirname(os.path.dirname(os.path.abspath(__file__))), "handrail"))
    import launcher

    launcher.load()
    from handrail.clients.serving import serve

    serve(is_guard=True)

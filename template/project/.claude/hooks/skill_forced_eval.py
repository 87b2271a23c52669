"""Routes each prompt to skills, and follows up each tool call: what it read, loaded or changed."""

import os
import sys

if __name__ == "__main__":
    sys.path.insert(0, os.path.join(os.path.dirname(os.path.dirname(os.path.abspath(__file__))), "handrail"))
    import launcher

    launcher.load()
    from handrail.clients.serving import serve

    serve()

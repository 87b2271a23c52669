"""Gets skills into the model's context: routes each prompt and notes what has been loaded."""

import os
import sys

if __name__ == "__main__":
    sys.path.insert(0, os.path.join(os.path.dirname(os.path.dirname(os.path.abspath(__file__))), "handrail"))
    import launcher

    launcher.load()
    from handrail.hooks import serve

    serve("prompt")

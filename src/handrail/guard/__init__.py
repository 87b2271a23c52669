"""The guard: stops a tool call that would destroy work. It catches mistakes; it is not a sandbox."""

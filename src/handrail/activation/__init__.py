"""Which skills a context has seen, and the gate that hands over the ones that it has not."""

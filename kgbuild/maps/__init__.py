"""Entity maps: who does what to an entity, with it, where, when and why (Trandabăț, section 3)."""

drivers: [drivers]

# The contracts that `reyn ask` may call. notes.clear is left out, so no sentence can reach it.
expose: [clock.now, notes.add, notes.find]

"""Why a graph concludes what it does, and what to check first."""

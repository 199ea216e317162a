"""These are the parts of tools/make_journey.py: the plan, the search for boards, and their proofs."""

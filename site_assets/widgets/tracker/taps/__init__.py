"""What each tap does outside a panel. `assembly.py` lists these modules."""

"""Steps that need finished pages: the security policy, the search index and the offline copy."""

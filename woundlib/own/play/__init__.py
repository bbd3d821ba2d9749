"""The one interpreter that plays every document of tables."""

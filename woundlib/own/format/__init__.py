"""What a rule document may say, and the checks that hold it to that."""

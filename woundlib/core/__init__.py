"""What every rule set is built on: fields, dice, questions, results and words."""

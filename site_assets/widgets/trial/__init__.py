"""Try this fight: a trial, on the odds page and in the tracker."""

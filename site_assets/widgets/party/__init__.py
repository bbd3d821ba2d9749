"""The party tracker."""

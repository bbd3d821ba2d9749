"""What one step of an event does to one member or setting."""
